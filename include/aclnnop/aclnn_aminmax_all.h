/* aclnnAminmaxAll.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_AMINMAX_ALL_H
#define ACL_SHIM_ACLNNOP_ACLNN_AMINMAX_ALL_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.aminmax of all elements */
aclnnStatus aclnnAminmaxAllGetWorkspaceSize(const aclTensor* self, aclTensor* minOut,
                                            aclTensor* maxOut, uint64_t* workspaceSize,
                                            aclOpExecutor** executor);
aclnnStatus aclnnAminmaxAll(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                            aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
