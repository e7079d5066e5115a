/* aclnnInplacePowTensorScalar, aclnnPowScalarTensor, aclnnPowTensorScalar.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_POW_H
#define ACL_SHIM_ACLNNOP_ACLNN_POW_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.pow, with a scalar, in place */
aclnnStatus aclnnInplacePowTensorScalarGetWorkspaceSize(aclTensor* selfRef,
                                                const aclScalar* exponent, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnInplacePowTensorScalar(void* workspace, uint64_t workspaceSize,
                                        aclOpExecutor* executor, aclrtStream stream);

/* out = pow(self, exponent) */
aclnnStatus aclnnPowScalarTensorGetWorkspaceSize(const aclScalar* self, const aclTensor* exponent,
                                                aclTensor* out, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnPowScalarTensor(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                 aclrtStream stream);

/* torch.pow, with a scalar */
aclnnStatus aclnnPowTensorScalarGetWorkspaceSize(const aclTensor* self, const aclScalar* exponent,
                                                aclTensor* out, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnPowTensorScalar(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                 aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
