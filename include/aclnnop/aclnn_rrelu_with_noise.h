/* aclnnInplaceRReluWithNoise, aclnnRReluWithNoise.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_RRELU_WITH_NOISE_H
#define ACL_SHIM_ACLNNOP_ACLNN_RRELU_WITH_NOISE_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* aclnnRReluWithNoise, in place */
aclnnStatus aclnnInplaceRReluWithNoiseGetWorkspaceSize(aclTensor* selfRef, aclTensor* noise,
                                                const aclScalar* lower, const aclScalar* upper,
                                                bool training, int64_t seed, int64_t offset,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnInplaceRReluWithNoise(void* workspace, uint64_t workspaceSize,
                                       aclOpExecutor* executor, aclrtStream stream);

/* torch.nn.functional.rrelu; in training, noise gets the slopes */
aclnnStatus aclnnRReluWithNoiseGetWorkspaceSize(const aclTensor* self, aclTensor* noise,
                                                const aclScalar* lower, const aclScalar* upper,
                                                bool training, int64_t seed, int64_t offset,
                                                aclTensor* out, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnRReluWithNoise(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
