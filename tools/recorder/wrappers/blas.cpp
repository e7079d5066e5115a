// Records the calls of aclblas. Their matrices are stored by rows.

#include <algorithm>
#include <optional>
#include <utility>

#include "acl/ops/acl_cblas.h"
#include "tools/recorder/wrappers/launch.h"
#include "tools/recorder/wrappers/model_ports.h"
#include "tools/recorder/wrappers/wrapper.h"

namespace aclshim::recorder {
namespace {

struct BlasOperand {
  const void* data;
  int step;  // From row to row, or along a vector. Under 1, there are no gaps.
  aclDataType type;
};

Extents matrix_shape(aclTransType trans, int rows, int columns) {
  if (trans != ACL_TRANS_N && trans != ACL_TRANS_T) {
    return {-1};
  }
  return trans == ACL_TRANS_T ? Extents{columns, rows} : Extents{rows, columns};
}

// Of the result and of the sums. The matrix is stored as m by n, even if it is transposed.
std::pair<int, int> gemv_extents(aclTransType trans, int m, int n) {
  return trans == ACL_TRANS_T ? std::pair(n, m) : std::pair(m, n);
}

void add_blas_operand(const char* name, format::Use use, BlasOperand given, const Extents& shape,
                      Operation& operation) {
  constexpr std::size_t kAnySize = std::size_t{1} << 48;
  auto view =
      view_within(range_at(given.data, kAnySize), format::find_element_type(given.type), shape);
  if (!view) {
    operation.missing = std::string(name) + " has no known type and layout";
    return;
  }
  if (given.step > 0) {
    view->strides[0] = given.step;
    view->storage_shape = {shape[0] * given.step};
  }
  operation.operands.push_back({name, use, view});
}

// With a beta of 0 the result may start as fresh memory, which is no input.
bool reads_result(Process& process, const void* beta, aclDataType type, aclrtStream stream) {
  const ElementType* element = format::find_element_type(type);
  if (element == nullptr || beta == nullptr || process.models.recording_on(stream)) {
    return true;
  }
  try {
    process.device.wait_for(stream);
    const format::Bytes bytes = process.device.read(range_at(beta, element->stored_bytes()));
    return std::ranges::any_of(bytes.span(), [](std::byte each) { return each != std::byte{}; });
  } catch (const Unreadable&) {
    return true;
  }
}

// result = alpha * left * right + beta * result
struct BlasCall {
  Json arguments;
  const void* alpha;
  const void* beta;
  std::array<BlasOperand, 3> operands;  // left, right and result
  std::array<Extents, 3> shapes;
};

template <typename Forward>
aclError record_blas(const char* function, Forward forward, const BlasCall& call,
                     aclrtStream stream) {
  const Entry entry;
  std::optional<Launch> launch;
  entry.observe([&](Process& process) {
    using format::Use;
    const aclDataType type = call.operands[2].type;
    Operation operation{.arguments = call.arguments};
    add_blas_operand("alpha", Use::kRead, {call.alpha, 0, type}, {}, operation);
    add_blas_operand("left", Use::kRead, call.operands[0], call.shapes[0], operation);
    add_blas_operand("right", Use::kRead, call.operands[1], call.shapes[1], operation);
    add_blas_operand("beta", Use::kRead, {call.beta, 0, type}, {}, operation);
    add_blas_operand("result",
                     reads_result(process, call.beta, type, stream) ? Use::kUpdated : Use::kWritten,
                     call.operands[2], call.shapes[2], operation);
    launch.emplace(process, "aclop", function, std::move(operation), stream);
    launch->line()["class"] = "matmul";
  });
  const aclError status = forward();
  entry.observe([&](Process&) { launch->finish(status); });
  return status;
}

template <typename Forward>
aclError record_gemm(const char* function, Forward forward, std::array<aclTransType, 3> trans,
                     int m, int n, int k, const void* alpha, BlasOperand a, BlasOperand b,
                     const void* beta, BlasOperand c, aclComputeType type, aclrtStream stream) {
  const auto [trans_a, trans_b, trans_c] = trans;
  const Json arguments = {{"blas", "gemm"},
                          {"transA", trans_a},
                          {"transB", trans_b},
                          {"transC", trans_c},
                          {"m", m},
                          {"n", n},
                          {"k", k},
                          {"lda", a.step},
                          {"ldb", b.step},
                          {"ldc", c.step},
                          {"type", type}};
  return record_blas(
      function, forward,
      {arguments,
       alpha,
       beta,
       {a, b, c},
       {matrix_shape(trans_a, m, k), matrix_shape(trans_b, k, n), matrix_shape(trans_c, m, n)}},
      stream);
}

template <typename Forward>
aclError record_gemv(const char* function, Forward forward, aclTransType trans, int m, int n,
                     const void* alpha, BlasOperand a, BlasOperand x, const void* beta,
                     BlasOperand y, aclComputeType type, aclrtStream stream) {
  const Json arguments = {{"blas", "gemv"}, {"transA", trans}, {"m", m},         {"n", n},
                          {"lda", a.step},  {"incx", x.step},  {"incy", y.step}, {"type", type}};
  const auto [rows, depth] = gemv_extents(trans, m, n);
  return record_blas(
      function, forward,
      {arguments, alpha, beta, {a, x, y}, {matrix_shape(trans, rows, depth), {depth}, {rows}}},
      stream);
}

// The types of aclblasHgemm, aclblasS8gemm and their like.
template <typename T>
constexpr aclDataType kBlasType = sizeof(T) == 1   ? ACL_INT8
                                  : sizeof(T) == 2 ? ACL_FLOAT16
                                                   : ACL_INT32;

template <typename Function, typename In, typename Out>
aclError forward_gemm(Real<Function> real, aclTransType trans_a, aclTransType trans_b,
                      aclTransType trans_c, int m, int n, int k, const Out* alpha, const In* a,
                      int lda, const In* b, int ldb, const Out* beta, Out* c, int ldc,
                      aclComputeType type, aclrtStream stream) {
  const auto forward = [&] {
    return real(trans_a, trans_b, trans_c, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, type,
                stream);
  };
  return record_gemm(real.name, forward, {trans_a, trans_b, trans_c}, m, n, k, alpha,
                     {a, lda, kBlasType<In>}, {b, ldb, kBlasType<In>}, beta,
                     {c, ldc, kBlasType<Out>}, type, stream);
}

template <typename Function, typename In, typename Out>
aclError forward_gemv(Real<Function> real, aclTransType trans, int m, int n, const Out* alpha,
                      const In* a, int lda, const In* x, int incx, const Out* beta, Out* y,
                      int incy, aclComputeType type, aclrtStream stream) {
  const auto forward = [&] {
    return real(trans, m, n, alpha, a, lda, x, incx, beta, y, incy, type, stream);
  };
  return record_gemv(real.name, forward, trans, m, n, alpha, {a, lda, kBlasType<In>},
                     {x, incx, kBlasType<In>}, beta, {y, incy, kBlasType<Out>}, type, stream);
}

aclError forward_gemm_ex(Real<decltype(aclblasGemmEx)> real, aclTransType trans_a,
                         aclTransType trans_b, aclTransType trans_c, int m, int n, int k,
                         const void* alpha, const void* a, int lda, aclDataType type_a,
                         const void* b, int ldb, aclDataType type_b, const void* beta, void* c,
                         int ldc, aclDataType type_c, aclComputeType type, aclrtStream stream) {
  const auto forward = [&] {
    return real(trans_a, trans_b, trans_c, m, n, k, alpha, a, lda, type_a, b, ldb, type_b, beta, c,
                ldc, type_c, type, stream);
  };
  return record_gemm(real.name, forward, {trans_a, trans_b, trans_c}, m, n, k, alpha,
                     {a, lda, type_a}, {b, ldb, type_b}, beta, {c, ldc, type_c}, type, stream);
}

aclError forward_gemv_ex(Real<decltype(aclblasGemvEx)> real, aclTransType trans, int m, int n,
                         const void* alpha, const void* a, int lda, aclDataType type_a,
                         const void* x, int incx, aclDataType type_x, const void* beta, void* y,
                         int incy, aclDataType type_y, aclComputeType type, aclrtStream stream) {
  const auto forward = [&] {
    return real(trans, m, n, alpha, a, lda, type_a, x, incx, type_x, beta, y, incy, type_y, type,
                stream);
  };
  return record_gemv(real.name, forward, trans, m, n, alpha, {a, lda, type_a}, {x, incx, type_x},
                     beta, {y, incy, type_y}, type, stream);
}

// A handle of aclblas is one of the operator GEMM, which takes a, b, c, alpha and beta.
void note_gemm_handle(Process& process, aclTransType trans_a, aclTransType trans_b,
                      aclTransType trans_c, int m, int n, int k, aclDataType a, aclDataType b,
                      aclDataType c, aclopHandle* const* handle) {
  const auto flag = [](aclTransType trans) -> Json {
    return {{"type", "bool"}, {"value", trans == ACL_TRANS_T}};
  };
  const TensorDescription result{c, trans_c == ACL_TRANS_N ? Extents{m, n} : Extents{-1}};
  process.offline.handles.put(
      *handle,
      {{{"type", "GEMM"}, {"attr.transpose_a", flag(trans_a)}, {"attr.transpose_b", flag(trans_b)}},
       {{a, matrix_shape(trans_a, m, k)}, {b, matrix_shape(trans_b, k, n)}, result, {c}, {c}},
       {result}});
}

void note_gemv_handle(Process& process, aclTransType trans, int m, int n, aclDataType a,
                      aclDataType x, aclDataType y, aclopHandle* const* handle) {
  const auto [rows, depth] = gemv_extents(trans, m, n);
  note_gemm_handle(process, trans, ACL_TRANS_N, ACL_TRANS_N, rows, 1, depth, a, x, y, handle);
}

}  // namespace

ACL_SHIM_WRAP(aclblasGemmEx, forward_gemm_ex)
ACL_SHIM_WRAP(aclblasHgemm, forward_gemm)
ACL_SHIM_WRAP(aclblasS8gemm, forward_gemm)
ACL_SHIM_WRAP(aclblasGemvEx, forward_gemv_ex)
ACL_SHIM_WRAP(aclblasHgemv, forward_gemv)
ACL_SHIM_WRAP(aclblasS8gemv, forward_gemv)

ACL_SHIM_AFTER(aclblasCreateHandleForGemmEx, aclTransType trans_a, aclTransType trans_b,
               aclTransType trans_c, int m, int n, int k, aclDataType a, aclDataType b,
               aclDataType c, aclComputeType /*type*/, aclopHandle** handle) {
  note_gemm_handle(process, trans_a, trans_b, trans_c, m, n, k, a, b, c, handle);
}

ACL_SHIM_AFTER(aclblasCreateHandleForHgemm, aclTransType trans_a, aclTransType trans_b,
               aclTransType trans_c, int m, int n, int k, aclComputeType /*type*/,
               aclopHandle** handle) {
  note_gemm_handle(process, trans_a, trans_b, trans_c, m, n, k, ACL_FLOAT16, ACL_FLOAT16,
                   ACL_FLOAT16, handle);
}

ACL_SHIM_AFTER(aclblasCreateHandleForS8gemm, aclTransType trans_a, aclTransType trans_b,
               aclTransType trans_c, int m, int n, int k, aclComputeType /*type*/,
               aclopHandle** handle) {
  note_gemm_handle(process, trans_a, trans_b, trans_c, m, n, k, ACL_INT8, ACL_INT8, ACL_INT32,
                   handle);
}

ACL_SHIM_AFTER(aclblasCreateHandleForGemvEx, aclTransType trans, int m, int n, aclDataType a,
               aclDataType x, aclDataType y, aclComputeType /*type*/, aclopHandle** handle) {
  note_gemv_handle(process, trans, m, n, a, x, y, handle);
}

ACL_SHIM_AFTER(aclblasCreateHandleForHgemv, aclTransType trans, int m, int n,
               aclComputeType /*type*/, aclopHandle** handle) {
  note_gemv_handle(process, trans, m, n, ACL_FLOAT16, ACL_FLOAT16, ACL_FLOAT16, handle);
}

ACL_SHIM_AFTER(aclblasCreateHandleForS8gemv, aclTransType trans, int m, int n,
               aclComputeType /*type*/, aclopHandle** handle) {
  note_gemv_handle(process, trans, m, n, ACL_INT8, ACL_INT8, ACL_INT32, handle);
}

}  // namespace aclshim::recorder
