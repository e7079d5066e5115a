// Written by api/generate.py from the tables in api/. Do not edit.
#pragma once

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

// aclnnInverse: torch.linalg.inv
void plan_inverse(OperatorPlan& plan, const Tensor& self, const Tensor& out);

// aclnnLinalgCholesky: torch.linalg.cholesky
void plan_linalg_cholesky(OperatorPlan& plan, const Tensor& self, bool upper, const Tensor& out);

// aclnnLinalgCross: torch.linalg.cross
void plan_linalg_cross(OperatorPlan& plan, const Tensor& self, const Tensor& other, int64_t dim,
                       const Tensor& out);

// aclnnLinalgQr: torch.linalg.qr; mode is 0 for reduced, 1 for complete and 2 for r
void plan_linalg_qr(OperatorPlan& plan, const Tensor& self, int64_t mode, const Tensor& q,
                    const Tensor& r);

// aclnnSlogdet: torch.linalg.slogdet
void plan_slogdet(OperatorPlan& plan, const Tensor& self, const Tensor& signOut,
                  const Tensor& logOut);

// aclnnSvd: torch.linalg.svd, but v is not transposed
void plan_svd(OperatorPlan& plan, const Tensor& self, bool fullMatrices, bool computeUv,
              const Tensor& s, const Tensor& u, const Tensor& v);

// aclnnTriangularSolve: solves a @ xOut = b for a triangular a; mOut = a
void plan_triangular_solve(OperatorPlan& plan, const Tensor& b, const Tensor& a, bool upper,
                           bool transpose, bool unitriangular, const Tensor& xOut,
                           const Tensor& mOut);

}  // namespace acl_shim::ops
