/* aclnnKthvalue.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_KTHVALUE_H
#define ACL_SHIM_ACLNNOP_ACLNN_KTHVALUE_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.kthvalue */
aclnnStatus aclnnKthvalueGetWorkspaceSize(const aclTensor* self, int64_t k, int64_t dim,
                                          bool keepDim, aclTensor* values, aclTensor* indices,
                                          uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnKthvalue(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                          aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
