/* aclnnRepeatInterleaveGrad.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_REPEAT_INTERLEAVE_GRAD_H
#define ACL_SHIM_ACLNNOP_ACLNN_REPEAT_INTERLEAVE_GRAD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradient of torch.repeat_interleave */
aclnnStatus aclnnRepeatInterleaveGradGetWorkspaceSize(const aclTensor* gradOutput,
                                                const aclTensor* repeats, int64_t dim,
                                                aclTensor* out, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnRepeatInterleaveGrad(void* workspace, uint64_t workspaceSize,
                                      aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
