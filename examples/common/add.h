#pragma once

#include <aclnnop/aclnn_add.h>

#include <cstdint>
#include <optional>

#include "tensor.h"

namespace example {

// out = self + alpha * other. An aclnn operator has two phases: the first plans the work and makes
// an executor, and the second queues it. Keep this object for as long as the work can run.
class Add {
 public:
  Add(const FloatTensor& self, const FloatTensor& other, float alpha, const FloatTensor& out)
      : alpha_(aclCreateScalar(&alpha, ACL_FLOAT)) {
    uint64_t workspace_bytes = 0;
    CHECK(aclnnAddGetWorkspaceSize(self.handle(), other.handle(), alpha_, out.handle(),
                                   &workspace_bytes, &executor_));
    workspace_.emplace(workspace_bytes);
  }
  ~Add() { CHECK(aclDestroyScalar(alpha_)); }

  // Call this once: it consumes the executor.
  void launch(aclrtStream stream) const {
    CHECK(aclnnAdd(workspace_->data(), workspace_->bytes(), executor_, stream));
  }

 private:
  aclScalar* alpha_;
  aclOpExecutor* executor_ = nullptr;
  std::optional<DeviceArray<uint8_t>> workspace_;
};

}  // namespace example
