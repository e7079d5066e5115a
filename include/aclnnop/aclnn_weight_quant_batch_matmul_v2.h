/* aclnnWeightQuantBatchMatmulV2.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_WEIGHT_QUANT_BATCH_MATMUL_V2_H
#define ACL_SHIM_ACLNNOP_ACLNN_WEIGHT_QUANT_BATCH_MATMUL_V2_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* y = x @ ((weight + antiquantOffset) * antiquantScale) + bias */
aclnnStatus aclnnWeightQuantBatchMatmulV2GetWorkspaceSize(const aclTensor* x,
                                                const aclTensor* weight,
                                                const aclTensor* antiquantScale,
                                                const aclTensor* antiquantOffset,
                                                const aclTensor* quantScale,
                                                const aclTensor* quantOffset, const aclTensor* bias,
                                                int antiquantGroupSize, aclTensor* y,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnWeightQuantBatchMatmulV2(void* workspace, uint64_t workspaceSize,
                                          aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
