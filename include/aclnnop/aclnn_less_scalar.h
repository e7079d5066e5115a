/* aclnnLessScalar.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_LESS_SCALAR_H
#define ACL_SHIM_ACLNNOP_ACLNN_LESS_SCALAR_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* out = self <= other, which is what torch_npu calls it for */
aclnnStatus aclnnLessScalarGetWorkspaceSize(const aclTensor* self, const aclScalar* other,
                                            aclTensor* out, uint64_t* workspaceSize,
                                            aclOpExecutor** executor);
aclnnStatus aclnnLessScalar(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                            aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
