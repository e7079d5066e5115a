/* aclnnHeaviside.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_HEAVISIDE_H
#define ACL_SHIM_ACLNNOP_ACLNN_HEAVISIDE_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.heaviside */
aclnnStatus aclnnHeavisideGetWorkspaceSize(const aclTensor* self, const aclTensor* values,
                                           aclTensor* out, uint64_t* workspaceSize,
                                           aclOpExecutor** executor);
aclnnStatus aclnnHeaviside(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                           aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
