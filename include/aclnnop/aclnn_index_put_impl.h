/* aclnnIndexPutImpl.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_INDEX_PUT_IMPL_H
#define ACL_SHIM_ACLNNOP_ACLNN_INDEX_PUT_IMPL_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Tensor.index_put_ */
aclnnStatus aclnnIndexPutImplGetWorkspaceSize(aclTensor* selfRef, const aclTensorList* indices,
                                              const aclTensor* values, bool accumulate, bool unsafe,
                                              uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnIndexPutImpl(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                              aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
