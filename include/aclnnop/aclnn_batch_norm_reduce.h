/* aclnnBatchNormReduce.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_BATCH_NORM_REDUCE_H
#define ACL_SHIM_ACLNNOP_ACLNN_BATCH_NORM_REDUCE_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the sum of each channel, and that of its squares */
aclnnStatus aclnnBatchNormReduceGetWorkspaceSize(const aclTensor* input, aclTensor* sum,
                                                aclTensor* squareSum, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnBatchNormReduce(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                 aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
