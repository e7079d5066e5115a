/* aclnnIsInTensorScalar.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_ISIN_TENSOR_SCALAR_H
#define ACL_SHIM_ACLNNOP_ACLNN_ISIN_TENSOR_SCALAR_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.isin of a tensor in a scalar */
aclnnStatus aclnnIsInTensorScalarGetWorkspaceSize(const aclTensor* elements,
                                                const aclScalar* testElement, bool assumeUnique,
                                                bool invert, aclTensor* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnIsInTensorScalar(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                  aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
