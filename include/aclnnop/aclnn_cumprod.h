/* aclnnCumprod.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_CUMPROD_H
#define ACL_SHIM_ACLNNOP_ACLNN_CUMPROD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.cumprod */
aclnnStatus aclnnCumprodGetWorkspaceSize(const aclTensor* self, const aclScalar* dim,
                                         aclDataType dtype, aclTensor* out, uint64_t* workspaceSize,
                                         aclOpExecutor** executor);
aclnnStatus aclnnCumprod(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                         aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
