/* aclnnGlu.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_GLU_H
#define ACL_SHIM_ACLNNOP_ACLNN_GLU_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* halves self along dim; out = first half * sigmoid(second half) */
aclnnStatus aclnnGluGetWorkspaceSize(const aclTensor* self, int64_t dim, aclTensor* out,
                                     uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnGlu(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                     aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
