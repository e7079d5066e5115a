/* aclnnFakeQuantPerChannelAffineCachemask.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FAKE_QUANT_PER_CHANNEL_AFFINE_CACHEMASK_H
#define ACL_SHIM_ACLNNOP_ACLNN_FAKE_QUANT_PER_CHANNEL_AFFINE_CACHEMASK_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.fake_quantize_per_channel_affine, with a mask for its gradient */
aclnnStatus aclnnFakeQuantPerChannelAffineCachemaskGetWorkspaceSize(const aclTensor* self,
                                                const aclTensor* scale, const aclTensor* zeroPoint,
                                                int64_t axis, int64_t quantMin, int64_t quantMax,
                                                aclTensor* out, aclTensor* mask,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnFakeQuantPerChannelAffineCachemask(void* workspace, uint64_t workspaceSize,
                                                aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
