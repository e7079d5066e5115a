/* aclnnLstmBackward.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_LSTM_BACKWARD_H
#define ACL_SHIM_ACLNNOP_ACLNN_LSTM_BACKWARD_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* the gradients of aclnnLSTM */
aclnnStatus aclnnLstmBackwardGetWorkspaceSize(const aclTensor* input, const aclTensorList* hx,
                                              const aclTensorList* params, const aclTensor* gradY,
                                              const aclTensor* gradHy, const aclTensor* gradCy,
                                              const aclTensorList* i, const aclTensorList* j,
                                              const aclTensorList* f, const aclTensorList* o,
                                              const aclTensorList* h, const aclTensorList* c,
                                              const aclTensorList* tanhC,
                                              const aclTensor* batchSizes, bool hasBiases,
                                              int64_t numLayers, double dropout, bool train,
                                              bool bidirectional, bool batchFirst,
                                              const aclTensor* reserved, aclTensor* gradInputOut,
                                              aclTensor* gradHxOut, aclTensor* gradCxOut,
                                              aclTensorList* gradParamsOut, uint64_t* workspaceSize,
                                              aclOpExecutor** executor);
aclnnStatus aclnnLstmBackward(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                              aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
