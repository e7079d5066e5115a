#include "tests/tools/recording/vendor_operator.h"

#include <dlfcn.h>

#include "aclnnop/aclnn_neg.h"

aclnnStatus aclnnVendorNegateGetWorkspaceSize(const aclTensor* self, aclTensor* out,
                                              uint64_t* workspaceSize, aclOpExecutor** executor) {
  return aclnnNegGetWorkspaceSize(self, out, workspaceSize, executor);
}

aclnnStatus aclnnVendorNegate(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                              aclrtStream stream) {
  return aclnnNeg(workspace, workspaceSize, executor, stream);
}

aclnnStatus aclSetInputTensorAddr(aclOpExecutor* executor, size_t index, aclTensor* tensor,
                                  void* addr) {
  return AclSetTensorAddr(executor, index, tensor, addr);
}

// For an operator with one input.
aclnnStatus aclSetOutputTensorAddr(aclOpExecutor* executor, size_t index, aclTensor* tensor,
                                   void* addr) {
  return AclSetTensorAddr(executor, index + 1, tensor, addr);
}

// The recorder comes before this library, so RTLD_NEXT goes past it.
aclnnStatus vendorMoveUnseen(aclOpExecutor* executor, size_t index, aclTensor* tensor, void* addr) {
  return reinterpret_cast<decltype(&AclSetTensorAddr)>(dlsym(RTLD_NEXT, "AclSetTensorAddr"))(
      executor, index, tensor, addr);
}
