// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnAll: torch.all
void plan_all(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims, bool keepDim,
              const Tensor& out);

// aclnnAmax: torch.amax
void plan_amax(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims, bool keepDim,
               const Tensor& out);

// aclnnAmin: torch.amin
void plan_amin(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims, bool keepDim,
               const Tensor& out);

// aclnnAminmax: torch.aminmax
void plan_aminmax(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                  bool keepDim, const Tensor& minOut, const Tensor& maxOut);

// aclnnAminmaxAll: torch.aminmax of all elements
void plan_aminmax_all(OperatorPlan& plan, const Tensor& self, const Tensor& minOut,
                      const Tensor& maxOut);

// aclnnAminmaxDim: torch.aminmax along dim
void plan_aminmax_dim(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                      const Tensor& minOut, const Tensor& maxOut);

// aclnnAny: torch.any
void plan_any(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims, bool keepDim,
              const Tensor& out);

// aclnnArgMax: torch.argmax
void plan_arg_max(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                  const Tensor& out);

// aclnnArgMin: torch.argmin
void plan_arg_min(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                  const Tensor& out);

// aclnnArgsort: torch.argsort, stable
void plan_argsort(OperatorPlan& plan, const Tensor& self, int64_t dim, bool descending,
                  const Tensor& out);

// aclnnBincount: torch.bincount
void plan_bincount(OperatorPlan& plan, const Tensor& self, const Tensor* weights, int64_t minlength,
                   const Tensor& out);

// aclnnCummax: torch.cummax
void plan_cummax(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& values,
                 const Tensor& indices);

// aclnnCummin: torch.cummin
void plan_cummin(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& values,
                 const Tensor& indices);

// aclnnCumprod: torch.cumprod
void plan_cumprod(OperatorPlan& plan, const Tensor& self, const Scalar& dim, aclDataType dtype,
                  const Tensor& out);

// aclnnCumsum: torch.cumsum
void plan_cumsum(OperatorPlan& plan, const Tensor& self, int64_t dim, aclDataType dtype,
                 const Tensor& out);

// aclnnEqual: torch.equal
void plan_equal(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out);

// aclnnHistc: torch.histc
void plan_histc(OperatorPlan& plan, const Tensor& self, int64_t bins, const Scalar& min,
                const Scalar& max, const Tensor& out);

// aclnnKthvalue: torch.kthvalue
void plan_kthvalue(OperatorPlan& plan, const Tensor& self, int64_t k, int64_t dim, bool keepDim,
                   const Tensor& values, const Tensor& indices);

// aclnnLinalgVectorNorm: torch.linalg.vector_norm, with dtype
void plan_linalg_vector_norm(OperatorPlan& plan, const Tensor& self, const Scalar& ord,
                             std::optional<IntArray> dims, bool keepDim, aclDataType dtype,
                             const Tensor& out);

// aclnnLogSumExp: torch.logsumexp
void plan_log_sum_exp(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                      bool keepDim, const Tensor& out);

// aclnnMax: torch.max of all elements
void plan_max(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnMaxDim: torch.max along dim
void plan_max_dim(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                  const Tensor& out, const Tensor& indices);

// aclnnMean: torch.mean
void plan_mean(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims, bool keepDim,
               aclDataType dtype, const Tensor& out);

// aclnnMedian: torch.median of all elements
void plan_median(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnMedianDim: torch.median along dim
void plan_median_dim(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                     const Tensor& values, const Tensor& indices);

// aclnnMin: torch.min of all elements
void plan_min(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnMinDim: torch.min along dim
void plan_min_dim(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                  const Tensor& out, const Tensor& indices);

// aclnnNanMedian: torch.nanmedian of all elements
void plan_nan_median(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnNanMedianDim: torch.nanmedian along dim
void plan_nan_median_dim(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                         const Tensor& values, const Tensor& indices);

// aclnnNorm: torch.linalg.vector_norm
void plan_norm(OperatorPlan& plan, const Tensor& self, const Scalar& p,
               std::optional<IntArray> dims, bool keepDim, const Tensor& out);

// aclnnProd: torch.prod of all elements
void plan_prod(OperatorPlan& plan, const Tensor& self, aclDataType dtype, const Tensor& out);

// aclnnProdDim: torch.prod along dim
void plan_prod_dim(OperatorPlan& plan, const Tensor& self, int64_t dim, bool keepDim,
                   aclDataType dtype, const Tensor& out);

// aclnnReduceNansum: torch.nansum
void plan_reduce_nansum(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                        bool keepDim, aclDataType dtype, const Tensor& out);

// aclnnReduceSum: torch.sum
void plan_reduce_sum(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                     bool keepDim, aclDataType dtype, const Tensor& out);

// aclnnSort: torch.sort
void plan_sort(OperatorPlan& plan, const Tensor& self, bool stable, int64_t dim, bool descending,
               const Tensor& values, const Tensor& indices);

// aclnnStd: torch.std
void plan_std(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
              int64_t correction, bool keepDim, const Tensor& out);

// aclnnStdMeanCorrection: torch.std_mean
void plan_std_mean_correction(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                              int64_t correction, bool keepDim, const Tensor& stdOut,
                              const Tensor& meanOut);

// aclnnTopk: torch.topk
void plan_topk(OperatorPlan& plan, const Tensor& self, int64_t k, int64_t dim, bool largest,
               bool sorted, const Tensor& values, const Tensor& indices);

// aclnnTrace: torch.trace
void plan_trace(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnVarCorrection: torch.var
void plan_var_correction(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                         int64_t correction, bool keepDim, const Tensor& out);

// aclnnVarMean: torch.var_mean
void plan_var_mean(OperatorPlan& plan, const Tensor& self, std::optional<IntArray> dims,
                   int64_t correction, bool keepDim, const Tensor& varOut, const Tensor& meanOut);

}  // namespace acl_shim::ops
