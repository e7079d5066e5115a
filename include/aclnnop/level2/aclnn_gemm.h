/* aclnnGemm.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_LEVEL2_ACLNN_GEMM_H
#define ACL_SHIM_ACLNNOP_LEVEL2_ACLNN_GEMM_H

#include "../../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out = alpha * op(a) @ op(b) + beta * c, where op transposes if asked */
aclnnStatus aclnnGemmGetWorkspaceSize(const aclTensor* a, const aclTensor* b, const aclTensor* c,
                                      float alpha, float beta, int64_t transA, int64_t transB,
                                      aclTensor* out, int8_t cubeMathType, uint64_t* workspaceSize,
                                      aclOpExecutor** executor);
aclnnStatus aclnnGemm(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                      aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
