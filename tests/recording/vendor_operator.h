#pragma once

#include "aclnn/aclnn_base.h"

// out = -self, by way of aclnnNeg, as a vendor's operator may be built from others.
extern "C" {
aclnnStatus aclnnVendorNegateGetWorkspaceSize(const aclTensor* self, aclTensor* out,
                                              uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnVendorNegate(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                              aclrtStream stream);
}
