/* aclnnUnfoldGrad.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_UNFOLD_GRAD_H
#define ACL_SHIM_ACLNNOP_ACLNN_UNFOLD_GRAD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradient of torch.Tensor.unfold */
aclnnStatus aclnnUnfoldGradGetWorkspaceSize(const aclTensor* gradOutput,
                                            const aclIntArray* inputSizes, int64_t dim,
                                            int64_t size, int64_t step, aclTensor* out,
                                            uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnUnfoldGrad(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                            aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
