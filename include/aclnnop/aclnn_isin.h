/* aclnnIsInScalarTensor.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_ISIN_H
#define ACL_SHIM_ACLNNOP_ACLNN_ISIN_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.isin of a scalar in a tensor */
aclnnStatus aclnnIsInScalarTensorGetWorkspaceSize(const aclScalar* element,
                                                const aclTensor* testElements, bool assumeUnique,
                                                bool invert, aclTensor* out,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnIsInScalarTensor(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                  aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
