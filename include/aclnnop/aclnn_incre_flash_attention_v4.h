/* aclnnIncreFlashAttentionV4.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_INCRE_FLASH_ATTENTION_V4_H
#define ACL_SHIM_ACLNNOP_ACLNN_INCRE_FLASH_ATTENTION_V4_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.scaled_dot_product_attention, for one query a sequence */
aclnnStatus aclnnIncreFlashAttentionV4GetWorkspaceSize(const aclTensor* query,
                                                const aclTensorList* key,
                                                const aclTensorList* value,
                                                const aclTensor* pseShift,
                                                const aclTensor* attenMask,
                                                const aclIntArray* actualSeqLengths,
                                                const aclTensor* deqScale1,
                                                const aclTensor* quantScale1,
                                                const aclTensor* deqScale2,
                                                const aclTensor* quantScale2,
                                                const aclTensor* quantOffset2,
                                                const aclTensor* antiquantScale,
                                                const aclTensor* antiquantOffset,
                                                const aclTensor* blockTable,
                                                const aclTensor* kvPaddingSize, int64_t numHeads,
                                                double scaleValue, char* inputLayout,
                                                int64_t numKeyValueHeads, int64_t blockSize,
                                                int64_t innerPrecise, aclTensor* attentionOut,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnIncreFlashAttentionV4(void* workspace, uint64_t workspaceSize,
                                       aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
