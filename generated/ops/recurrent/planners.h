// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnLSTM: torch.lstm; in training it also saves the gates and the states of every step
void plan_lstm(OperatorPlan& plan, const Tensor& input, TensorList params, TensorList hx,
               const Tensor* batchSizes, bool hasBiases, int64_t numLayers, double dropout,
               bool train, bool bidirectional, bool batchFirst, const Tensor& yOut,
               const Tensor& hyOut, const Tensor& cyOut, std::optional<TensorList> iOut,
               std::optional<TensorList> jOut, std::optional<TensorList> fOut,
               std::optional<TensorList> oOut, std::optional<TensorList> hOut,
               std::optional<TensorList> cOut, std::optional<TensorList> tanhCOut);

// aclnnLstmBackward: the gradients of aclnnLSTM
void plan_lstm_backward(OperatorPlan& plan, const Tensor& input, TensorList hx, TensorList params,
                        const Tensor* gradY, const Tensor* gradHy, const Tensor* gradCy,
                        TensorList i, TensorList j, TensorList f, TensorList o, TensorList h,
                        TensorList c, TensorList tanhC, const Tensor* batchSizes, bool hasBiases,
                        int64_t numLayers, double dropout, bool train, bool bidirectional,
                        bool batchFirst, const Tensor* reserved, const Tensor& gradInputOut,
                        const Tensor& gradHxOut, const Tensor& gradCxOut, TensorList gradParamsOut);

// aclnnThnnFusedLstmCell: one step of an LSTM, after its two products
void plan_lstm_cell(OperatorPlan& plan, const Tensor& inputGates, const Tensor& hiddenGates,
                    const Tensor& cx, const Tensor* inputBias, const Tensor* hiddenBias,
                    const Tensor& hyOut, const Tensor& cyOut, const Tensor& gatesOut);

// aclnnThnnFusedLstmCellBackward: the gradients of aclnnThnnFusedLstmCell
void plan_lstm_cell_backward(OperatorPlan& plan, const Tensor* gradHy, const Tensor* gradCy,
                             const Tensor& cx, const Tensor& cy, const Tensor& gates, bool hasBias,
                             const Tensor& gradGatesOut, const Tensor& gradCxOut,
                             const Tensor* gradBiasOut);

}  // namespace acl_shim::ops
