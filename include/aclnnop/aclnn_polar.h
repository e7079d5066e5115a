/* aclnnPolar.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_POLAR_H
#define ACL_SHIM_ACLNNOP_ACLNN_POLAR_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.polar */
aclnnStatus aclnnPolarGetWorkspaceSize(const aclTensor* abs, const aclTensor* angle, aclTensor* out,
                                       uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnPolar(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                       aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
