// libacl_cblas. Each product is the built-in GEMM, on dense matrices that are stored by rows.

#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/ascendcl/single_op/arguments.h"
#include "acl_shim/api/functions.h"

namespace acl_shim::api {
namespace {

using single_op::Operation;

constexpr int kDense = -1;
constexpr int kGemmInputs = 5;

bool is_transposed(aclTransType trans, const char* name) {
  require_at_most(trans, ACL_TRANS_NZ_T, name, "an aclTransType", ACL_ERROR_INVALID_PARAM);
  if (trans > ACL_TRANS_T) {
    fail(ACL_ERROR_FEATURE_UNSUPPORTED, name, " is ", static_cast<int>(trans),
         ", an Ascend's tiled format; expected ACL_TRANS_N or ACL_TRANS_T");
  }
  return trans == ACL_TRANS_T;
}

void check_extent(int extent, const char* name) {
  if (extent < 0) {
    fail(ACL_ERROR_INVALID_PARAM, name, " is ", extent, "; expected at least 0");
  }
}

// Of a leading dimension, or of the step of a vector.
void check_dense(int step, const char* name, const single_op::Operand& matrix) {
  if (step != kDense && step != matrix.shape[1]) {
    fail(ACL_ERROR_INVALID_PARAM, name, " is ", step, "; expected -1 or ", matrix.shape[1],
         ", as operands are dense, and stored by rows");
  }
}

Operation gemm(aclTransType transA, aclTransType transB, aclTransType transC, int m, int n, int k,
               aclDataType dataTypeA, aclDataType dataTypeB, aclDataType dataTypeC,
               aclComputeType type) {
  const bool turns_a = is_transposed(transA, "transA");
  const bool turns_b = is_transposed(transB, "transB");
  if (is_transposed(transC, "transC")) {
    fail(ACL_ERROR_FEATURE_UNSUPPORTED, "transC is ACL_TRANS_T; expected ACL_TRANS_N");
  }
  check_extent(m, "m");
  check_extent(n, "n");
  check_extent(k, "k");
  require_at_most(type, ACL_COMPUTE_LOW_PRECISION, "type", "an aclComputeType",
                  ACL_ERROR_INVALID_PARAM);
  const single_op::Operand c{dataTypeC, ACL_FORMAT_ND, {m, n}};
  return {"GEMM",
          {{dataTypeA, ACL_FORMAT_ND, {turns_a ? k : m, turns_a ? m : k}},
           {dataTypeB, ACL_FORMAT_ND, {turns_b ? n : k, turns_b ? k : n}},
           c,
           {dataTypeC},
           {dataTypeC}},
          {c},
          {{"transpose_a", std::int64_t{turns_a}}, {"transpose_b", std::int64_t{turns_b}}}};
}

// As in BLAS, a is stored as m by n, whether it is transposed or not.
Operation gemv(aclTransType transA, int m, int n, aclDataType dataTypeA, aclDataType dataTypeX,
               aclDataType dataTypeY, aclComputeType type) {
  check_extent(m, "m");
  check_extent(n, "n");
  const bool turns = is_transposed(transA, "transA");
  return gemm(transA, ACL_TRANS_N, ACL_TRANS_N, turns ? n : m, 1, turns ? m : n, dataTypeA,
              dataTypeX, dataTypeY, type);
}

void run_product(Operation operation, const std::array<single_op::Argument, kGemmInputs>& inputs,
                 aclrtStream stream) {
  single_op::execute(std::move(operation), inputs, {&inputs[2], 1}, *current_stream(stream));
}

}  // namespace

void aclblasGemmEx(aclTransType transA, aclTransType transB, aclTransType transC, int m, int n,
                   int k, const void* alpha, const void* matrixA, int lda, aclDataType dataTypeA,
                   const void* matrixB, int ldb, aclDataType dataTypeB, const void* beta,
                   void* matrixC, int ldc, aclDataType dataTypeC, aclComputeType type,
                   aclrtStream stream) {
  Operation operation =
      gemm(transA, transB, transC, m, n, k, dataTypeA, dataTypeB, dataTypeC, type);
  check_dense(lda, "lda", operation.inputs[0]);
  check_dense(ldb, "ldb", operation.inputs[1]);
  check_dense(ldc, "ldc", operation.inputs[2]);
  run_product(std::move(operation),
              {{{"matrixA", matrixA},
                {"matrixB", matrixB},
                {"matrixC", matrixC},
                {"alpha", alpha},
                {"beta", beta}}},
              stream);
}

void aclblasGemvEx(aclTransType transA, int m, int n, const void* alpha, const void* a, int lda,
                   aclDataType dataTypeA, const void* x, int incx, aclDataType dataTypeX,
                   const void* beta, void* y, int incy, aclDataType dataTypeY, aclComputeType type,
                   aclrtStream stream) {
  Operation operation = gemv(transA, m, n, dataTypeA, dataTypeX, dataTypeY, type);
  check_dense(lda, "lda", operation.inputs[0]);
  check_dense(incx, "incx", operation.inputs[1]);
  check_dense(incy, "incy", operation.inputs[2]);
  run_product(std::move(operation),
              {{{"a", a}, {"x", x}, {"y", y}, {"alpha", alpha}, {"beta", beta}}}, stream);
}

void aclblasCreateHandleForGemmEx(aclTransType transA, aclTransType transB, aclTransType transC,
                                  int m, int n, int k, aclDataType dataTypeA, aclDataType dataTypeB,
                                  aclDataType dataTypeC, aclComputeType type,
                                  aclopHandle** handle) {
  create_op_handle(gemm(transA, transB, transC, m, n, k, dataTypeA, dataTypeB, dataTypeC, type),
                   kGemmInputs, handle);
}

void aclblasCreateHandleForGemvEx(aclTransType transA, int m, int n, aclDataType dataTypeA,
                                  aclDataType dataTypeX, aclDataType dataTypeY, aclComputeType type,
                                  aclopHandle** handle) {
  create_op_handle(gemv(transA, m, n, dataTypeA, dataTypeX, dataTypeY, type), kGemmInputs, handle);
}

void aclblasHgemm(aclTransType transA, aclTransType transB, aclTransType transC, int m, int n,
                  int k, const aclFloat16* alpha, const aclFloat16* matrixA, int lda,
                  const aclFloat16* matrixB, int ldb, const aclFloat16* beta, aclFloat16* matrixC,
                  int ldc, aclComputeType type, aclrtStream stream) {
  api::aclblasGemmEx(transA, transB, transC, m, n, k, alpha, matrixA, lda, ACL_FLOAT16, matrixB,
                     ldb, ACL_FLOAT16, beta, matrixC, ldc, ACL_FLOAT16, type, stream);
}

void aclblasHgemv(aclTransType transA, int m, int n, const aclFloat16* alpha, const aclFloat16* a,
                  int lda, const aclFloat16* x, int incx, const aclFloat16* beta, aclFloat16* y,
                  int incy, aclComputeType type, aclrtStream stream) {
  api::aclblasGemvEx(transA, m, n, alpha, a, lda, ACL_FLOAT16, x, incx, ACL_FLOAT16, beta, y, incy,
                     ACL_FLOAT16, type, stream);
}

void aclblasCreateHandleForHgemm(aclTransType transA, aclTransType transB, aclTransType transC,
                                 int m, int n, int k, aclComputeType type, aclopHandle** handle) {
  api::aclblasCreateHandleForGemmEx(transA, transB, transC, m, n, k, ACL_FLOAT16, ACL_FLOAT16,
                                    ACL_FLOAT16, type, handle);
}

void aclblasCreateHandleForHgemv(aclTransType transA, int m, int n, aclComputeType type,
                                 aclopHandle** handle) {
  api::aclblasCreateHandleForGemvEx(transA, m, n, ACL_FLOAT16, ACL_FLOAT16, ACL_FLOAT16, type,
                                    handle);
}

void aclblasS8gemm(aclTransType transA, aclTransType transB, aclTransType transC, int m, int n,
                   int k, const int32_t* alpha, const int8_t* matrixA, int lda,
                   const int8_t* matrixB, int ldb, const int32_t* beta, int32_t* matrixC, int ldc,
                   aclComputeType type, aclrtStream stream) {
  api::aclblasGemmEx(transA, transB, transC, m, n, k, alpha, matrixA, lda, ACL_INT8, matrixB, ldb,
                     ACL_INT8, beta, matrixC, ldc, ACL_INT32, type, stream);
}

void aclblasS8gemv(aclTransType transA, int m, int n, const int32_t* alpha, const int8_t* a,
                   int lda, const int8_t* x, int incx, const int32_t* beta, int32_t* y, int incy,
                   aclComputeType type, aclrtStream stream) {
  api::aclblasGemvEx(transA, m, n, alpha, a, lda, ACL_INT8, x, incx, ACL_INT8, beta, y, incy,
                     ACL_INT32, type, stream);
}

void aclblasCreateHandleForS8gemm(aclTransType transA, aclTransType transB, aclTransType transC,
                                  int m, int n, int k, aclComputeType type, aclopHandle** handle) {
  api::aclblasCreateHandleForGemmEx(transA, transB, transC, m, n, k, ACL_INT8, ACL_INT8, ACL_INT32,
                                    type, handle);
}

void aclblasCreateHandleForS8gemv(aclTransType transA, int m, int n, aclComputeType type,
                                  aclopHandle** handle) {
  api::aclblasCreateHandleForGemvEx(transA, m, n, ACL_INT8, ACL_INT8, ACL_INT32, type, handle);
}

}  // namespace acl_shim::api
