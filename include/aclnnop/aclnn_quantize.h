/* aclnnQuantize.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_QUANTIZE_H
#define ACL_SHIM_ACLNNOP_ACLNN_QUANTIZE_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the integers of torch.quantize_per_tensor or torch.quantize_per_channel */
aclnnStatus aclnnQuantizeGetWorkspaceSize(const aclTensor* self, const aclTensor* scales,
                                          const aclTensor* zeroPoints, aclDataType dtype,
                                          int64_t axis, aclTensor* out, uint64_t* workspaceSize,
                                          aclOpExecutor** executor);
aclnnStatus aclnnQuantize(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                          aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
