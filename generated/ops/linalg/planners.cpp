// Written by api/generate.py from the tables in api/. Do not edit.

#include "acl_shim/ops/registry.h"
#include "generated/ops/linalg/planners.h"

namespace acl_shim::ops {

namespace registered {

constexpr Parameter aclnnInverseParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnInverse{"aclnnInverse", aclnnInverseParameters, unpack_for<plan_inverse>};
constexpr Parameter aclnnLinalgCholeskyParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"upper", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLinalgCholesky{"aclnnLinalgCholesky", aclnnLinalgCholeskyParameters, unpack_for<plan_linalg_cholesky>};
constexpr Parameter aclnnLinalgCrossParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"other", Parameter::kTensor, false, Access::kRead},
    {"dim", Parameter::kInteger, false, Access::kRead},
    {"out", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLinalgCross{"aclnnLinalgCross", aclnnLinalgCrossParameters, unpack_for<plan_linalg_cross>};
constexpr Parameter aclnnLinalgQrParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"mode", Parameter::kInteger, false, Access::kRead},
    {"q", Parameter::kTensor, false, Access::kWrite},
    {"r", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnLinalgQr{"aclnnLinalgQr", aclnnLinalgQrParameters, unpack_for<plan_linalg_qr>};
constexpr Parameter aclnnSlogdetParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"signOut", Parameter::kTensor, false, Access::kWrite},
    {"logOut", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSlogdet{"aclnnSlogdet", aclnnSlogdetParameters, unpack_for<plan_slogdet>};
constexpr Parameter aclnnSvdParameters[] = {
    {"self", Parameter::kTensor, false, Access::kRead},
    {"fullMatrices", Parameter::kInteger, false, Access::kRead},
    {"computeUv", Parameter::kInteger, false, Access::kRead},
    {"s", Parameter::kTensor, false, Access::kWrite},
    {"u", Parameter::kTensor, false, Access::kWrite},
    {"v", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnSvd{"aclnnSvd", aclnnSvdParameters, unpack_for<plan_svd>};
constexpr Parameter aclnnTriangularSolveParameters[] = {
    {"b", Parameter::kTensor, false, Access::kRead},
    {"a", Parameter::kTensor, false, Access::kRead},
    {"upper", Parameter::kInteger, false, Access::kRead},
    {"transpose", Parameter::kInteger, false, Access::kRead},
    {"unitriangular", Parameter::kInteger, false, Access::kRead},
    {"xOut", Parameter::kTensor, false, Access::kWrite},
    {"mOut", Parameter::kTensor, false, Access::kWrite},
};
extern constinit const Operator aclnnTriangularSolve{"aclnnTriangularSolve", aclnnTriangularSolveParameters, unpack_for<plan_triangular_solve>};

}  // namespace registered

}  // namespace acl_shim::ops
