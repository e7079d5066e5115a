/* Options of matrix products. */
#ifndef ACL_SHIM_ACL_DETAIL_CBLAS_TYPES_H
#define ACL_SHIM_ACL_DETAIL_CBLAS_TYPES_H

typedef enum aclTransType {
  ACL_TRANS_N = 0,
  ACL_TRANS_T = 1,
  ACL_TRANS_NZ = 2,
  ACL_TRANS_NZ_T = 3,
} aclTransType;

typedef enum aclComputeType {
  ACL_COMPUTE_HIGH_PRECISION = 0,
  ACL_COMPUTE_LOW_PRECISION = 1,
} aclComputeType;

#endif
