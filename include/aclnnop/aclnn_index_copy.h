/* aclnnIndexCopy, aclnnInplaceIndexCopy.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_INDEX_COPY_H
#define ACL_SHIM_ACLNNOP_ACLNN_INDEX_COPY_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.index_copy */
aclnnStatus aclnnIndexCopyGetWorkspaceSize(const aclTensor* self, int64_t dim,
                                           const aclTensor* index, const aclTensor* source,
                                           aclTensor* out, uint64_t* workspaceSize,
                                           aclOpExecutor** executor);
aclnnStatus aclnnIndexCopy(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                           aclrtStream stream);

/* torch.index_copy, in place */
aclnnStatus aclnnInplaceIndexCopyGetWorkspaceSize(aclTensor* selfRef, int64_t dim,
                                                const aclTensor* index, const aclTensor* source,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnInplaceIndexCopy(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                  aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
