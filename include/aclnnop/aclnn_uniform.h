/* aclnnInplaceUniform, aclnnInplaceUniformTensor.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_UNIFORM_H
#define ACL_SHIM_ACLNNOP_ACLNN_UNIFORM_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Tensor.uniform_ */
aclnnStatus aclnnInplaceUniformGetWorkspaceSize(aclTensor* selfRef, double from, double to,
                                                uint64_t seed, uint64_t offset,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnInplaceUniform(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                aclrtStream stream);

/* aclnnInplaceUniform, with the seed and the offset on the device */
aclnnStatus aclnnInplaceUniformTensorGetWorkspaceSize(aclTensor* selfRef, double from, double to,
                                                const aclTensor* seed, const aclTensor* offset,
                                                uint64_t increment, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnInplaceUniformTensor(void* workspace, uint64_t workspaceSize,
                                      aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
