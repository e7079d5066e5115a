/* aclnnSyncBatchNormGatherStats.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_SYNC_BATCH_NORM_GATHER_STATS_H
#define ACL_SHIM_ACLNNOP_ACLNN_SYNC_BATCH_NORM_GATHER_STATS_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* a batch's statistics, from the results of aclnnBatchNormReduce on its parts */
aclnnStatus aclnnSyncBatchNormGatherStatsGetWorkspaceSize(const aclTensor* sum,
                                                const aclTensor* squareSum, const aclTensor* counts,
                                                aclTensor* runningMean, aclTensor* runningVar,
                                                float momentum, float eps, aclTensor* batchMean,
                                                aclTensor* batchInvstd, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnSyncBatchNormGatherStats(void* workspace, uint64_t workspaceSize,
                                          aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
