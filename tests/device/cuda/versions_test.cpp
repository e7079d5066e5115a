// Drivers and runtimes that are older than the toolkit.

#include <cuda_runtime_api.h>
#include <link.h>

#include <cstddef>
#include <string_view>
#include <vector>

#include "aclnnop/aclnn_add.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"
#include "tests/support/models.h"
#include "tests/support/tensors.h"

namespace acl_test {
namespace {

// The structures that the module and the runtime exchange, as the headers of CUDA 12.0 have them.
#if CUDART_VERSION < 13000
static_assert(sizeof(cudaDeviceProp) == 1032 && offsetof(cudaDeviceProp, uuid) == 256 &&
              offsetof(cudaDeviceProp, totalGlobalMem) == 288 &&
              offsetof(cudaDeviceProp, warpSize) == 308 && offsetof(cudaDeviceProp, major) == 360 &&
              offsetof(cudaDeviceProp, minor) == 364 &&
              offsetof(cudaDeviceProp, multiProcessorCount) == 388 &&
              offsetof(cudaDeviceProp, l2CacheSize) == 616);
static_assert(sizeof(cudaFuncAttributes) == 144 && offsetof(cudaFuncAttributes, ptxVersion) == 32);
static_assert(sizeof(cudaPointerAttributes) == 24 &&
              offsetof(cudaPointerAttributes, devicePointer) == 8);
static_assert(sizeof(cudaGraphExecUpdateResultInfo) == 24);
#endif

bool has_loaded_gate_kernels() {
  const auto is_gates = [](dl_phdr_info* library, size_t /*size*/, void* /*data*/) {
    return std::string_view(library->dlpi_name).ends_with("libacl_shim_cuda_gates.so") ? 1 : 0;
  };
  return dl_iterate_phdr(is_gates, nullptr) != 0;
}

class Versions : public AclTest {
 protected:
  void double_it(aclrtStream stream) const {
    const Tensor tensor(value_.data(), ACL_INT64, {1});
    MUST(run_operator(aclnnAddGetWorkspaceSize, aclnnAdd, stream, tensor, tensor,
                      Scalar(int64_t{1}, ACL_INT64), tensor));
  }

  int64_t execute(aclmdlRI model) const {
    MUST(aclmdlRIExecuteAsync(model, stream_));
    synchronize();
    return read_device<int64_t>(value_.data());
  }

  const DeviceBuffer value_{std::vector<int64_t>{3}};
};

TEST_F(Versions, AStraightModelIsAGraph) {
  aclmdlRI model = capture([&](aclrtStream stream) { double_it(stream); });
  gpusim::reset_counters();
  EXPECT_EQ(execute(model), 6);
  EXPECT_EQ(gpusim::counters().graph_launches, 1);
}

TEST_F(Versions, AModelWithABranchIsAGraphOnlyWhereCudaCanRunOne) {
  int driver = 0;
  int runtime = 0;
  ASSERT_EQ(cudaDriverGetVersion(&driver), cudaSuccess);
  ASSERT_EQ(cudaRuntimeGetVersion(&runtime), cudaSuccess);
  const bool is_new_enough = driver >= 12040 && runtime >= 12030;

  aclrtStream recorder = new_stream();
  const Condition condition = new_condition(begin_capture(recorder));
  add_conditional(recorder, condition, kIf, {[&](aclrtStream branch) { double_it(branch); }});
  aclmdlRI model = end_capture(recorder);
  gpusim::reset_counters();
  write_device<uint64_t>(condition.word, 0);
  EXPECT_EQ(execute(model), 3);
  write_device<uint64_t>(condition.word, 1);
  EXPECT_EQ(execute(model), 6);
  EXPECT_GT(gpusim::counters().kernel_launches, 0);
  EXPECT_EQ(gpusim::counters().graph_launches, is_new_enough ? 2 : 0);
  // A driver that loads eagerly sees each kernel in the process, used or not.
  EXPECT_EQ(has_loaded_gate_kernels(), is_new_enough);
}

}  // namespace
}  // namespace acl_test
