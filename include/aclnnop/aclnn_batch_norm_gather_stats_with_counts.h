/* aclnnBatchNormGatherStatsWithCounts.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_BATCH_NORM_GATHER_STATS_WITH_COUNTS_H
#define ACL_SHIM_ACLNNOP_ACLNN_BATCH_NORM_GATHER_STATS_WITH_COUNTS_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.batch_norm_gather_stats_with_counts */
aclnnStatus aclnnBatchNormGatherStatsWithCountsGetWorkspaceSize(const aclTensor* input,
                                                const aclTensor* mean, const aclTensor* invstd,
                                                aclTensor* runningMean, aclTensor* runningVar,
                                                double momentum, double eps,
                                                const aclTensor* counts, aclTensor* meanAll,
                                                aclTensor* invstdAll, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnBatchNormGatherStatsWithCounts(void* workspace, uint64_t workspaceSize,
                                                aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
