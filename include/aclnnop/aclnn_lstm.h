/* aclnnLSTM.
 * Written by api/generate.py from the tables in api/. Do not edit. */
#ifndef ACL_SHIM_ACLNNOP_ACLNN_LSTM_H
#define ACL_SHIM_ACLNNOP_ACLNN_LSTM_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* torch.lstm; in training it also saves the gates and the states of every step */
aclnnStatus aclnnLSTMGetWorkspaceSize(const aclTensor* input, const aclTensorList* params,
                                      const aclTensorList* hx, const aclTensor* batchSizes,
                                      bool hasBiases, int64_t numLayers, double dropout, bool train,
                                      bool bidirectional, bool batchFirst, aclTensor* yOut,
                                      aclTensor* hyOut, aclTensor* cyOut, aclTensorList* iOut,
                                      aclTensorList* jOut, aclTensorList* fOut, aclTensorList* oOut,
                                      aclTensorList* hOut, aclTensorList* cOut,
                                      aclTensorList* tanhCOut, uint64_t* workspaceSize,
                                      aclOpExecutor** executor);
aclnnStatus aclnnLSTM(void* workspace, uint64_t workspaceSize, aclOpExecutor* executor,
                      aclrtStream stream);

#ifdef __cplusplus
}
#endif

#endif
