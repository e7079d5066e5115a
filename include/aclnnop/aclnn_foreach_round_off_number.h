/* aclnnForeachRoundOffNumber.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FOREACH_ROUND_OFF_NUMBER_H
#define ACL_SHIM_ACLNNOP_ACLNN_FOREACH_ROUND_OFF_NUMBER_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out[i] = x[i], rounded; roundMode is 1 for round, 2 for floor, 3 for ceil, 5 for trunc and 7 for frac */
aclnnStatus aclnnForeachRoundOffNumberGetWorkspaceSize(const aclTensorList* x,
                                                const aclTensor* roundMode, aclTensorList* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnForeachRoundOffNumber(void* workspace, uint64_t workspaceSize,
                                       aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
