/* aclnnReplicationPad1d.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_REPLICATION_PAD1D_H
#define ACL_SHIM_ACLNNOP_ACLNN_REPLICATION_PAD1D_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.pad of the last dimension, in replicate mode */
aclnnStatus aclnnReplicationPad1dGetWorkspaceSize(const aclTensor* self, const aclIntArray* padding,
                                                aclTensor* out, uint64_t* workspaceSize,
                                                aclOpExecutor** executor);
aclnnStatus aclnnReplicationPad1d(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                  aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
