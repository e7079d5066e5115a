// Owning handles for the arguments of operators, and a call that runs both phases of one.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "acl/acl.h"
#include "aclnn/aclnn_base.h"

namespace acl_test {

using Shape = std::vector<int64_t>;

Shape contiguous_strides(const Shape& shape);

// Describes memory that it does not own, and converts to aclTensor*.
class Tensor {
 public:
  Tensor(void* data, aclDataType type, const Shape& shape);
  // Strides and offset count elements. The storage is the least that holds the view.
  Tensor(void* data, aclDataType type, const Shape& shape, const Shape& strides,
         int64_t offset = 0);

  operator aclTensor*() const { return handle_.get(); }

 private:
  std::unique_ptr<aclTensor, int (*)(const aclTensor*)> handle_{nullptr, aclDestroyTensor};
};

// Converts to aclScalar*.
class Scalar {
 public:
  // `value` holds the bits of a `type`.
  template <typename T>
  Scalar(T value, aclDataType type) {
    create(&value, type);
  }

  operator aclScalar*() const { return handle_.get(); }

 private:
  void create(void* value, aclDataType type);

  std::unique_ptr<aclScalar, int (*)(const aclScalar*)> handle_{nullptr, aclDestroyScalar};
};

using SecondPhase = aclnnStatus (*)(void*, uint64_t, aclOpExecutor*, aclrtStream);

// Runs phase two, with a workspace if it needs one.
aclnnStatus launch(SecondPhase second, uint64_t workspace_bytes, aclOpExecutor* executor,
                   aclrtStream stream);

// Queues an operator, and returns the first failure of its two phases:
//   run_operator(aclnnAddGetWorkspaceSize, aclnnAdd, stream, self, other, alpha, out)
template <typename FirstPhase, typename... Arguments>
aclnnStatus run_operator(FirstPhase first, SecondPhase second, aclrtStream stream,
                         const Arguments&... arguments) {
  uint64_t workspace_bytes = 0;
  aclOpExecutor* executor = nullptr;
  const aclnnStatus status = first(arguments..., &workspace_bytes, &executor);
  return status == ACLNN_SUCCESS ? launch(second, workspace_bytes, executor, stream) : status;
}

}  // namespace acl_test
