/* aclnnInplaceRelu, aclnnRelu.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_RELU_H
#define ACL_SHIM_ACLNNOP_ACLNN_RELU_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out = max(self, 0), in place */
aclnnStatus aclnnInplaceReluGetWorkspaceSize(aclTensor* selfRef, uint64_t* workspaceSize,
                                             aclOpExecutor** executor);
aclnnStatus aclnnInplaceRelu(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                             aclrtStream stream);

/* out = max(self, 0) */
aclnnStatus aclnnReluGetWorkspaceSize(const aclTensor* self, aclTensor* out,
                                      uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnRelu(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                      aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
