/* aclnnThnnFusedLstmCellBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_THNN_FUSED_LSTM_CELL_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_THNN_FUSED_LSTM_CELL_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradients of aclnnThnnFusedLstmCell */
aclnnStatus aclnnThnnFusedLstmCellBackwardGetWorkspaceSize(const aclTensor* gradHy,
                                                const aclTensor* gradCy, const aclTensor* cx,
                                                const aclTensor* cy, const aclTensor* gates,
                                                bool hasBias, aclTensor* gradGatesOut,
                                                aclTensor* gradCxOut, aclTensor* gradBiasOut,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnThnnFusedLstmCellBackward(void* workspace, uint64_t workspaceSize,
                                           aclOpExecutor* executor, aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
