/* aclnnSwiGluGrad.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_SWI_GLU_GRAD_H
#define ACL_SHIM_ACLNNOP_ACLNN_SWI_GLU_GRAD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradient of aclnnSwiGlu */
aclnnStatus aclnnSwiGluGradGetWorkspaceSize(const aclTensor* gradOutput, const aclTensor* x,
                                            int64_t dim, aclTensor* out, uint64_t* workspaceSize,
                                            aclOpExecutor** executor);
aclnnStatus aclnnSwiGluGrad(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                            aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
