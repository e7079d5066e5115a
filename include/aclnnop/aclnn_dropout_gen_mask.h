/* aclnnDropoutGenMaskV2, aclnnDropoutGenMaskV2Tensor.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_DROPOUT_GEN_MASK_H
#define ACL_SHIM_ACLNNOP_ACLNN_DROPOUT_GEN_MASK_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* a bit for each element of shapeArray, which is 0 with the chance p */
aclnnStatus aclnnDropoutGenMaskV2GetWorkspaceSize(const aclIntArray* shapeArray, double p,
                                                int64_t seed, int64_t offset, aclDataType probType,
                                                aclTensor* mask, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnDropoutGenMaskV2(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                  aclrtStream stream);

/* aclnnDropoutGenMaskV2, with the seed and the offset on the device */
aclnnStatus aclnnDropoutGenMaskV2TensorGetWorkspaceSize(const aclIntArray* shapeArray, double p,
                                                const aclTensor* seed, const aclTensor* offset,
                                                uint64_t increment, aclDataType probType,
                                                aclTensor* mask, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnDropoutGenMaskV2Tensor(void* workspace, uint64_t workspaceSize,
                                        aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
