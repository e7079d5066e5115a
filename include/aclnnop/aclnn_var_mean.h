/* aclnnVarMean.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_VAR_MEAN_H
#define ACL_SHIM_ACLNNOP_ACLNN_VAR_MEAN_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.var_mean */
aclnnStatus aclnnVarMeanGetWorkspaceSize(const aclTensor* self, const aclIntArray* dims,
                                         int64_t correction, bool keepDim, aclTensor* varOut,
                                         aclTensor* meanOut, uint64_t* workspaceSize,
                                         aclOpExecutor** executor);
aclnnStatus aclnnVarMean(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                         aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
