/* aclnnBitwiseAndScalar, aclnnInplaceBitwiseAndScalar.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_BITWISE_AND_SCALAR_H
#define ACL_SHIM_ACLNNOP_ACLNN_BITWISE_AND_SCALAR_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.bitwise_and, with a scalar */
aclnnStatus aclnnBitwiseAndScalarGetWorkspaceSize(const aclTensor* self, const aclScalar* other,
                                                aclTensor* out, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnBitwiseAndScalar(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                  aclrtStream stream);

/* torch.bitwise_and, with a scalar, in place */
aclnnStatus aclnnInplaceBitwiseAndScalarGetWorkspaceSize(aclTensor* selfRef, const aclScalar* other,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnInplaceBitwiseAndScalar(void* workspace, uint64_t workspaceSize,
                                         aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
