/* aclnnChannelShuffle.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_CHANNEL_SHUFFLE_H
#define ACL_SHIM_ACLNNOP_ACLNN_CHANNEL_SHUFFLE_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.channel_shuffle */
aclnnStatus aclnnChannelShuffleGetWorkspaceSize(const aclTensor* self, int64_t groups,
                                                aclTensor* out, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnChannelShuffle(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
