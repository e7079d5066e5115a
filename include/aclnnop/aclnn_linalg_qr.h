/* aclnnLinalgQr.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_LINALG_QR_H
#define ACL_SHIM_ACLNNOP_ACLNN_LINALG_QR_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.linalg.qr; mode is 0 for reduced, 1 for complete and 2 for r */
aclnnStatus aclnnLinalgQrGetWorkspaceSize(const aclTensor* self, int64_t mode, aclTensor* q,
                                          aclTensor* r, uint64_t* workspaceSize,
                                          aclOpExecutor** executor);
aclnnStatus aclnnLinalgQr(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                          aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
