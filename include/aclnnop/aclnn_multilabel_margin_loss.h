/* aclnnMultilabelMarginLoss.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_MULTILABEL_MARGIN_LOSS_H
#define ACL_SHIM_ACLNNOP_ACLNN_MULTILABEL_MARGIN_LOSS_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.nn.functional.multilabel_margin_loss */
aclnnStatus aclnnMultilabelMarginLossGetWorkspaceSize(const aclTensor* self,
                                                const aclTensor* target, int64_t reduction,
                                                aclTensor* out, aclTensor* isTarget,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnMultilabelMarginLoss(void* workspace, uint64_t workspaceSize,
                                      aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
