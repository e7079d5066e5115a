/* aclnnForeachRoundOffNumberV2.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_ROUND_OFF_NUMBER_V2_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_ROUND_OFF_NUMBER_V2_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = x[i], rounded; roundMode is 1 for round, 2 for floor, 3 for ceil, 5 for trunc and 7 for frac */
aclnnStatus aclnnForeachRoundOffNumberV2GetWorkspaceSize(const aclTensorList* x,
                                                const aclScalar* roundMode, aclTensorList* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnForeachRoundOffNumberV2(void* workspace, uint64_t workspaceSize,
                                         aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
