#pragma once

#include "aclnn/aclnn_base.h"

// out = -self, by way of aclnnNeg, as a vendor's operator may be built from others.
extern "C" {
aclnnStatus aclnnVendorNegateGetWorkspaceSize(const aclTensor* self, aclTensor* out,
                                              uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnVendorNegate(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                              aclrtStream stream);

// Each moves a tensor, by way of AclSetTensorAddr. CANN has the first two, and acl-shim does not.
aclnnStatus aclSetInputTensorAddr(aclOpExecutor* executor, size_t index, aclTensor* tensor,
                                  void* addr);
aclnnStatus aclSetOutputTensorAddr(aclOpExecutor* executor, size_t index, aclTensor* tensor,
                                   void* addr);
aclnnStatus vendorMoveUnseen(aclOpExecutor* executor, size_t index, aclTensor* tensor, void* addr);
}
