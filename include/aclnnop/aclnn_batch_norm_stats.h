/* aclnnBatchNormStats.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_BATCH_NORM_STATS_H
#define ACL_SHIM_ACLNNOP_ACLNN_BATCH_NORM_STATS_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.batch_norm_stats */
aclnnStatus aclnnBatchNormStatsGetWorkspaceSize(const aclTensor* input, double eps, aclTensor* mean,
                                                aclTensor* invstd, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnBatchNormStats(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
