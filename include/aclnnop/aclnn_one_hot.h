/* aclnnOneHot.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_ONE_HOT_H
#define ACL_SHIM_ACLNNOP_ACLNN_ONE_HOT_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.one_hot along axis, with onValue and offValue */
aclnnStatus aclnnOneHotGetWorkspaceSize(const aclTensor* self, int64_t depth,
                                        const aclTensor* onValue, const aclTensor* offValue,
                                        int64_t axis, aclTensor* out, uint64_t* workspaceSize,
                                        aclOpExecutor** executor);
aclnnStatus aclnnOneHot(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                        aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
