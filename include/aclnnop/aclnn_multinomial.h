/* aclnnMultinomial, aclnnMultinomialTensor.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_MULTINOMIAL_H
#define ACL_SHIM_ACLNNOP_ACLNN_MULTINOMIAL_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.multinomial */
aclnnStatus aclnnMultinomialGetWorkspaceSize(const aclTensor* self, int64_t numSamples,
                                             bool replacement, int64_t seed, int64_t offset,
                                             aclTensor* out, uint64_t* workspaceSize,
                                             aclOpExecutor** executor);
aclnnStatus aclnnMultinomial(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                             aclrtStream stream);

/* aclnnMultinomial, with the seed and the offset on the device */
aclnnStatus aclnnMultinomialTensorGetWorkspaceSize(const aclTensor* self, int64_t numSamples,
                                                bool replacement, const aclTensor* seed,
                                                const aclTensor* offset, uint64_t increment,
                                                aclTensor* out, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnMultinomialTensor(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                   aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
