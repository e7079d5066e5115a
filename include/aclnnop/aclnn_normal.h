/* aclnnInplaceNormal, aclnnInplaceNormalTensor.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_NORMAL_H
#define ACL_SHIM_ACLNNOP_ACLNN_NORMAL_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Tensor.normal_ */
aclnnStatus aclnnInplaceNormalGetWorkspaceSize(aclTensor* selfRef, float mean, float std,
                                               int64_t seed, int64_t offset,
                                               uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnInplaceNormal(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                               aclrtStream stream);

/* aclnnInplaceNormal, with the seed and the offset on the device */
aclnnStatus aclnnInplaceNormalTensorGetWorkspaceSize(aclTensor* selfRef, float mean, float std,
                                                const aclTensor* seed, const aclTensor* offset,
                                                uint64_t increment, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnInplaceNormalTensor(void* workspace, uint64_t workspaceSize,
                                     aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
