/* aclnnInplacePowTensorTensor, aclnnPowTensorTensor.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_POW_TENSOR_TENSOR_H
#define ACL_SHIM_ACLNNOP_ACLNN_POW_TENSOR_TENSOR_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.pow, in place */
aclnnStatus aclnnInplacePowTensorTensorGetWorkspaceSize(aclTensor* selfRef,
                                                const aclTensor* exponent, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnInplacePowTensorTensor(void* workspace, uint64_t workspaceSize,
                                        aclOpExecutor* executor, aclrtStream stream);

/* torch.pow */
aclnnStatus aclnnPowTensorTensorGetWorkspaceSize(const aclTensor* self, const aclTensor* exponent,
                                                aclTensor* out, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnPowTensorTensor(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                 aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
