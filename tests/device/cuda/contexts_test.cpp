// Which GPUs a process touches, and which is current. The simulator has three. ACL is given only
// GPU 1, the program's own CUDA code uses GPU 2, and nobody may open GPU 0.

#include <cuda_runtime_api.h>

#include <atomic>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "aclnnop/aclnn_add.h"
#include "gpusim/control.h"
#include "tests/support/checks.h"
#include "tests/support/fixture.h"
#include "tests/support/host.h"
#include "tests/support/models.h"
#include "tests/support/tensors.h"

namespace acl_test {
namespace {

constexpr int kProgramsGpu = 2;
constexpr size_t kGranule = 2 << 20;

// Takes each kind of object that CUDA stands behind through its life, a call or two at a time.
class Contexts : public testing::Test {
 protected:
  using Step = std::function<void()>;

  void for_each_step(const std::function<void(const Step&)>& run) {
    const std::vector<std::pair<const char*, Step>> steps = {
        {"open", [&] { open(); }},
        {"allocate", [&] { MUST(aclrtMalloc(&data_, 64, ACL_MEM_MALLOC_HUGE_FIRST)); }},
        {"pin", [&] { MUST(aclrtMallocHost(&pinned_, 64)); }},
        {"register", [&] { MUST(aclrtHostRegisterV2(own_.data(), 64, ACL_HOST_REG_PINNED)); }},
        {"create a stream", [&] { stream_ = new_stream(); }},
        {"record", [&] { MUST(aclrtRecordEvent(start_ = new_event(), stream_)); }},
        {"memset", [&] { MUST(aclrtMemsetAsync(data_, 64, 0, 64, stream_)); }},
        {"launch", [&] { add(stream_); }},
        {"record again", [&] { MUST(aclrtRecordEvent(end_ = new_event(), stream_)); }},
        {"query", [&] { query(); }},
        {"wait for an event", [&] { MUST(aclrtSynchronizeEvent(end_)); }},
        {"time", [&] { MUST(aclrtEventElapsedTime(&elapsed_, start_, end_)); }},
        {"call back", [&] { call_back(); }},
        {"capture", [&] { model_ = capture([&](aclrtStream stream) { add_if(stream); }); }},
        {"execute", [&] { MUST(aclmdlRIExecuteAsync(model_, stream_)); }},
        {"wait for a stream", [&] { MUST(aclrtSynchronizeStream(stream_)); }},
        {"copy", [&] { MUST(aclrtMemcpy(pinned_, 64, data_, 64, ACL_MEMCPY_DEVICE_TO_HOST)); }},
        {"reserve", [&] { MUST(aclrtReserveMemAddress(&base_, kGranule, 0, nullptr, 0)); }},
        {"map", [&] { map(); }},
        {"unmap", [&] { MUST(aclrtUnmapMem(base_)); }},
        {"free physical memory", [&] { MUST(aclrtFreePhysical(physical_)); }},
        {"unreserve", [&] { MUST(aclrtReleaseMemAddress(base_)); }},
        {"destroy a model", [&] { MUST(aclmdlRIDestroy(model_)); }},
        {"destroy a stream", [&] { MUST(aclrtDestroyStream(stream_)); }},
        {"destroy an event", [&] { MUST(aclrtDestroyEvent(start_)); }},
        {"unregister", [&] { MUST(aclrtHostUnregister(own_.data())); }},
        {"free", [&] { MUST(aclrtFree(data_)); }},
        {"finalise", [&] { MUST(aclFinalize()); }}};
    for (const auto& [name, step] : steps) {
      SCOPED_TRACE(name);
      run(step);
    }
    EXPECT_EQ(callbacks_, 8);
  }

  aclrtContext context_ = nullptr;

 private:
  void open() {
    MUST(aclInit(nullptr));
    MUST(aclrtSetDevice(0));
    MUST(aclrtGetCurrentContext(&context_));
    EXPECT_TRUE(on_cuda());
  }

  void add(aclrtStream stream) const {
    const Tensor tensor(data_, ACL_FLOAT, {16});
    MUST(run_operator(aclnnAddGetWorkspaceSize, aclnnAdd, stream, tensor, tensor,
                      Scalar(1.0F, ACL_FLOAT), tensor));
  }

  void add_if(aclrtStream stream) const {
    aclmdlRICaptureStatus status{};
    aclmdlRI model = nullptr;
    MUST(aclmdlRICaptureGetInfo(stream, &status, &model));
    add_conditional(stream, new_condition(model, 1, true), kIf,
                    {[&](aclrtStream branch) { add(branch); }});
  }

  void query() const {
    aclrtEventRecordedStatus recorded{};
    MUST(aclrtQueryEventStatus(end_, &recorded));
    aclrtStreamStatus status{};
    MUST(aclrtStreamQuery(stream_, &status));
  }

  // The library's own threads wait for the work before each callback.
  void call_back() {
    const auto count = [](void* counter) { ++*static_cast<std::atomic<int>*>(counter); };
    for (int index = 0; index < 8; ++index) {
      aclrtStream stream = new_stream();
      MUST(aclrtMemsetAsync(data_, 64, 0, 64, stream));
      MUST(aclrtLaunchHostFunc(stream, count, &callbacks_));
    }
    MUST(aclrtSynchronizeDevice());
  }

  void map() {
    aclrtPhysicalMemProp properties{};
    properties.allocationType = ACL_MEM_ALLOCATION_TYPE_PINNED;
    properties.memAttr = ACL_HBM_MEM_HUGE;
    properties.location.type = ACL_MEM_LOCATION_TYPE_DEVICE;
    MUST(aclrtMallocPhysical(&physical_, kGranule, &properties, 0));
    MUST(aclrtMapMem(base_, kGranule, 0, physical_, 0));
  }

  void* data_ = nullptr;
  void* pinned_ = nullptr;
  std::vector<char> own_ = std::vector<char>(64);
  aclrtStream stream_ = nullptr;
  aclrtEvent start_ = nullptr;
  aclrtEvent end_ = nullptr;
  float elapsed_ = 0;
  std::atomic<int> callbacks_ = 0;
  aclmdlRI model_ = nullptr;
  void* base_ = nullptr;
  aclrtDrvMemHandle physical_ = nullptr;
};

int current_gpu() {
  int gpu = -1;
  EXPECT_EQ(cudaGetDevice(&gpu), cudaSuccess);
  return gpu;
}

std::vector<int> gpus_opened_by_acl() {
  std::vector<int> gpus = gpusim::devices_with_context();
  std::erase(gpus, kProgramsGpu);
  return gpus;
}

TEST_F(Contexts, NewThreadsOpenOnlyTheVisibleGpu) {
  const std::vector<int> before = gpusim::devices_with_context();
  for_each_step([&](const Step& step) {
    int afterwards = -1;
    on_new_thread([&] {
      if (context_ != nullptr) {
        MUST(aclrtSetCurrentContext(context_));
      }
      step();
      afterwards = current_gpu();
    });
    EXPECT_EQ(afterwards, 0);
    EXPECT_EQ(gpus_opened_by_acl(), std::vector{1});
  });
  EXPECT_EQ(gpusim::devices_with_context().size(), before.empty() ? 1 : before.size());
}

TEST_F(Contexts, TheProgramsOwnGpuStaysCurrent) {
  ASSERT_EQ(cudaSetDevice(kProgramsGpu), cudaSuccess);
  for_each_step([&](const Step& step) {
    step();
    EXPECT_EQ(current_gpu(), kProgramsGpu);
    EXPECT_EQ(gpus_opened_by_acl(), std::vector{1});
  });
}

// All GPUs are visible, the driver is older than the toolkit, and another process holds GPU 0.
TEST(BusyGpu, LeavesTheOthersUsable) {
  ASSERT_OK(aclInit(nullptr));
  EXPECT_TRUE(on_cuda());
  EXPECT_OK(aclrtSetDevice(1));
  EXPECT_FAILS(aclrtSetDevice(0), ACL_ERROR_RT_DEV_SETUP_ERROR, "CUDA device 0", "Unavailable");
  EXPECT_OK(aclFinalize());
}

}  // namespace
}  // namespace acl_test
