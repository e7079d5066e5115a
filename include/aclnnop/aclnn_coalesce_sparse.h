/* aclnnCoalesceSparse.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_COALESCE_SPARSE_H
#define ACL_SHIM_ACLNNOP_ACLNN_COALESCE_SPARSE_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Tensor.coalesce, given the result of torch.unique on the positions */
aclnnStatus aclnnCoalesceSparseGetWorkspaceSize(const aclTensor* uniqueLen,
                                                const aclTensor* uniqueIndices,
                                                const aclTensor* indices, const aclTensor* values,
                                                aclTensor* newIndicesOut, aclTensor* newValuesOut,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnCoalesceSparse(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
