/* aclnnForeachZeroInplace.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_ZERO_INPLACE_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_ZERO_INPLACE_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* xRef[i] = 0 */
aclnnStatus aclnnForeachZeroInplaceGetWorkspaceSize(aclTensorList* xRef, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnForeachZeroInplace(void* workspace, uint64_t workspaceSize,
                                    aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
