// Picks each element from one of two tensors with aclnnSWhere: out = condition ? self : other.
#include <acl/acl.h>
#include <aclnnop/aclnn_s_where.h>

#include <cstdint>
#include <cstdio>
#include <vector>

#include "../common/tensor.h"

namespace {

void show_select(aclrtStream stream) {
  const example::Tensor<uint8_t, ACL_BOOL> condition({0, 0, 0, 0, 1, 1, 1, 1});
  const example::FloatTensor self({0, 0, 0, 0, 0, 0, 0, 7});
  const example::FloatTensor other({0, 1, 2, 3, 4, 5, 6, 7});
  const example::FloatTensor out(example::kSentinel);

  // The first phase checks the arguments and plans the work. The second queues it.
  uint64_t workspace_bytes = 0;
  aclOpExecutor* executor = nullptr;
  CHECK(aclnnSWhereGetWorkspaceSize(condition.handle(), self.handle(), other.handle(), out.handle(),
                                    &workspace_bytes, &executor));
  const example::DeviceArray<uint8_t> workspace(workspace_bytes);
  CHECK(aclnnSWhere(workspace.data(), workspace_bytes, executor, stream));
  CHECK(aclrtSynchronizeStream(stream));

  const std::vector<float> result = out.read();
  std::printf("out:");
  for (float value : result) {
    std::printf(" %g", value);
  }
  std::printf("\n");
  example::require(result == std::vector<float>{0, 1, 2, 3, 0, 0, 0, 7}, "0 1 2 3 0 0 0 7");
}

}  // namespace

int main() {
  CHECK(aclInit(nullptr));
  CHECK(aclrtSetDevice(0));
  aclrtStream stream = nullptr;
  CHECK(aclrtCreateStream(&stream));

  show_select(stream);

  CHECK(aclrtDestroyStream(stream));
  CHECK(aclrtResetDevice(0));
  CHECK(aclFinalize());
}
