// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnAddbmm: torch.addbmm
void plan_addbmm(OperatorPlan& plan, const Tensor& self, const Tensor& batch1, const Tensor& batch2,
                 const Scalar& beta, const Scalar& alpha, const Tensor& out, int8_t cubeMathType);

// aclnnAddmm: torch.addmm
void plan_addmm(OperatorPlan& plan, const Tensor& self, const Tensor& mat1, const Tensor& mat2,
                const Scalar& beta, const Scalar& alpha, const Tensor& out, int8_t cubeMathType);

// aclnnAddmmWeightNz: aclnnAddmm, where mat2 may be in FRACTAL_NZ
void plan_addmm_weight_nz(OperatorPlan& plan, const Tensor& self, const Tensor& mat1,
                          const Tensor& mat2, const Scalar& beta, const Scalar& alpha,
                          const Tensor& out, int8_t cubeMathType);

// aclnnAddmv: torch.addmv; note that alpha comes first
void plan_addmv(OperatorPlan& plan, const Tensor& self, const Tensor& mat, const Tensor& vec,
                const Scalar& alpha, const Scalar& beta, const Tensor& out, int8_t cubeMathType);

// aclnnAddr: torch.addr
void plan_addr(OperatorPlan& plan, const Tensor& self, const Tensor& vec1, const Tensor& vec2,
               const Scalar& beta, const Scalar& alpha, const Tensor& out);

// aclnnBaddbmm: torch.baddbmm
void plan_baddbmm(OperatorPlan& plan, const Tensor& self, const Tensor& batch1,
                  const Tensor& batch2, const Scalar& beta, const Scalar& alpha, const Tensor& out,
                  int8_t cubeMathType);

// aclnnBatchMatMul: torch.bmm, where a batch of 1 broadcasts
void plan_batch_mat_mul(OperatorPlan& plan, const Tensor& self, const Tensor& mat2,
                        const Tensor& out, int8_t cubeMathType);

// aclnnBatchMatMulWeightNz: aclnnBatchMatMul, where mat2 may be in FRACTAL_NZ
void plan_batch_mat_mul_weight_nz(OperatorPlan& plan, const Tensor& self, const Tensor& mat2,
                                  const Tensor& out, int8_t cubeMathType);

// aclnnDot: torch.dot
void plan_dot(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnEinsum: torch.einsum
void plan_einsum(OperatorPlan& plan, TensorList tensors, Text equation, const Tensor& out);

// aclnnGemm: out = alpha * op(a) @ op(b) + beta * c, where op transposes if asked
void plan_gemm(OperatorPlan& plan, const Tensor& a, const Tensor& b, const Tensor& c, float alpha,
               float beta, int64_t transA, int64_t transB, const Tensor& out, int8_t cubeMathType);

// aclnnInplaceAddmm: torch.addmm, in place
void plan_inplace_addmm(OperatorPlan& plan, const Tensor& selfRef, const Tensor& mat1,
                        const Tensor& mat2, const Scalar& beta, const Scalar& alpha,
                        int8_t cubeMathType);

// aclnnInplaceAddr: torch.addr, in place
void plan_inplace_addr(OperatorPlan& plan, const Tensor& selfRef, const Tensor& vec1,
                       const Tensor& vec2, const Scalar& beta, const Scalar& alpha);

// aclnnMatmul: torch.matmul
void plan_matmul(OperatorPlan& plan, const Tensor& self, const Tensor& mat2, const Tensor& out,
                 int8_t cubeMathType);

// aclnnMatmulWeightNz: aclnnMatmul, where mat2 may be in FRACTAL_NZ
void plan_matmul_weight_nz(OperatorPlan& plan, const Tensor& self, const Tensor& mat2,
                           const Tensor& out, int8_t cubeMathType);

// aclnnMm: torch.mm
void plan_mm(OperatorPlan& plan, const Tensor& self, const Tensor& mat2, const Tensor& out,
             int8_t cubeMathType);

// aclnnMv: torch.mv
void plan_mv(OperatorPlan& plan, const Tensor& self, const Tensor& vec, const Tensor& out,
             int8_t cubeMathType);

// aclnnTransMatmulWeight: readies a weight for matrix products, which here leaves it as it is
void plan_trans_matmul_weight(OperatorPlan& plan, const Tensor& weightRef);

// aclnnTransformBiasRescaleQkv: splits qkv + qkvBias into heads, and divides the queries by the root of their size
void plan_transform_bias_rescale_qkv(OperatorPlan& plan, const Tensor& qkv, const Tensor& qkvBias,
                                     int64_t numHeads, const Tensor& qOut, const Tensor& kOut,
                                     const Tensor& vOut);

// aclnnWeightQuantBatchMatmulV2: y = x @ ((weight + antiquantOffset) * antiquantScale) + bias
void plan_quantised_matmul(OperatorPlan& plan, const Tensor& x, const Tensor& weight,
                           const Tensor& antiquantScale, const Tensor* antiquantOffset,
                           const Tensor* quantScale, const Tensor* quantOffset, const Tensor* bias,
                           int antiquantGroupSize, const Tensor& y);

}  // namespace acl_shim::ops
