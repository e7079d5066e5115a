/* aclnnAminmax.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_AMINMAX_H
#define ACL_SHIM_ACLNNOP_ACLNN_AMINMAX_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.aminmax */
aclnnStatus aclnnAminmaxGetWorkspaceSize(const aclTensor* self, const aclIntArray* dims,
                                         bool keepDim, aclTensor* minOut, aclTensor* maxOut,
                                         uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnAminmax(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                         aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
