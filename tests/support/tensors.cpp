#include "tests/support/tensors.h"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "tests/support/checks.h"

namespace acl_test {

Shape contiguous_strides(const Shape& shape) {
  Shape strides(shape.size(), 1);
  for (size_t i = shape.size(); i > 1; --i) {
    strides[i - 2] = strides[i - 1] * std::max<int64_t>(shape[i - 1], 1);
  }
  return strides;
}

Tensor::Tensor(void* data, aclDataType type, const Shape& shape)
    : Tensor(data, type, shape, contiguous_strides(shape)) {}

Tensor::Tensor(void* data, aclDataType type, const Shape& shape, const Shape& strides,
               int64_t offset) {
  int64_t storage = offset + 1;
  for (size_t i = 0; i < shape.size(); ++i) {
    storage += std::max<int64_t>(shape[i] - 1, 0) * std::max<int64_t>(strides.at(i), 0);
  }
  handle_.reset(aclCreateTensor(shape.data(), shape.size(), type, strides.data(), offset,
                                ACL_FORMAT_ND, &storage, 1, data));
  if (!handle_) {
    throw std::runtime_error(aclGetRecentErrMsg());
  }
}

void Scalar::create(void* value, aclDataType type) {
  handle_.reset(aclCreateScalar(value, type));
  if (!handle_) {
    throw std::runtime_error(aclGetRecentErrMsg());
  }
}

aclnnStatus launch(SecondPhase second, uint64_t workspace_bytes, aclOpExecutor* executor,
                   aclrtStream stream) {
  if (workspace_bytes == 0) {
    return second(nullptr, 0, executor, stream);
  }
  void* workspace = nullptr;
  MUST(aclrtMalloc(&workspace, workspace_bytes, ACL_MEM_MALLOC_HUGE_FIRST));
  const aclnnStatus status = second(workspace, workspace_bytes, executor, stream);
  MUST(aclrtFree(workspace));  // released only after the work that uses it
  return status;
}

}  // namespace acl_test
