/* aclnnThnnFusedLstmCell.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_THNN_FUSED_LSTM_CELL_H
#define ACL_SHIM_ACLNNOP_ACLNN_THNN_FUSED_LSTM_CELL_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* one step of an LSTM, after its two products */
aclnnStatus aclnnThnnFusedLstmCellGetWorkspaceSize(const aclTensor* inputGates,
                                                const aclTensor* hiddenGates, const aclTensor* cx,
                                                const aclTensor* inputBias,
                                                const aclTensor* hiddenBias, aclTensor* hyOut,
                                                aclTensor* cyOut, aclTensor* gatesOut,
                                                uint64_t* workspaceSize, aclOpExecutor** executor);
aclnnStatus aclnnThnnFusedLstmCell(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                                   aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
