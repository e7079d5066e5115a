/* aclnnReplicationPad1dBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_REPLICATION_PAD1D_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_REPLICATION_PAD1D_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradient of aclnnReplicationPad1d */
aclnnStatus aclnnReplicationPad1dBackwardGetWorkspaceSize(const aclTensor* gradOutput,
                                                const aclTensor* self, const aclIntArray* padding,
                                                aclTensor* gradInput, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnReplicationPad1dBackward(void* workspace, uint64_t workspaceSize,
                                          aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
