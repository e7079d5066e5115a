/* aclnnFakeQuantPerTensorAffineCachemask.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_FAKE_QUANT_PER_TENSOR_AFFINE_CACHEMASK_H
#define ACL_SHIM_ACLNNOP_ACLNN_FAKE_QUANT_PER_TENSOR_AFFINE_CACHEMASK_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.fake_quantize_per_tensor_affine, with a mask for its gradient */
aclnnStatus aclnnFakeQuantPerTensorAffineCachemaskGetWorkspaceSize(const aclTensor* self,
                                                const aclTensor* scale, const aclTensor* zeroPoint,
                                                float fakeEnabled, int64_t quantMin,
                                                int64_t quantMax, aclTensor* out, aclTensor* mask,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnFakeQuantPerTensorAffineCachemask(void* workspace, uint64_t workspaceSize,
                                                aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
