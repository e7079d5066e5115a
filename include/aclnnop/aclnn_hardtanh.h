/* aclnnHardtanh, aclnnInplaceHardtanh.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_HARDTANH_H
#define ACL_SHIM_ACLNNOP_ACLNN_HARDTANH_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.hardtanh */
aclnnStatus aclnnHardtanhGetWorkspaceSize(const aclTensor* self, const aclScalar* min,
                                          const aclScalar* max, aclTensor* out,
                                          uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnHardtanh(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                          aclrtStream stream);

/* torch.nn.functional.hardtanh, in place */
aclnnStatus aclnnInplaceHardtanhGetWorkspaceSize(aclTensor* selfRef, const aclScalar* min,
                                                const aclScalar* max, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnInplaceHardtanh(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                 aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
