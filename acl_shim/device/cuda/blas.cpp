#include "acl_shim/device/cuda/blas.h"

#include <cublas_v2.h>

#include <algorithm>
#include <array>
#include <type_traits>

#include "acl_shim/base/error.h"
#include "acl_shim/device/cuda/nvidia_library.h"
#include "core/types/data_type.h"
#include "cuda_kernels/products/dequantise.h"

namespace acl_shim::cuda {
namespace {

// Its name is overloaded in C++. The cast checks this against the header.
using StridedGemm = cublasStatus_t(cublasHandle_t, cublasOperation_t, cublasOperation_t, int64_t,
                                   int64_t, int64_t, const void*, const void*, cudaDataType,
                                   int64_t, long long, const void*, cudaDataType, int64_t,
                                   long long, const void*, void*, cudaDataType, int64_t, long long,
                                   int64_t, cublasComputeType_t, cublasGemmAlgo_t);
static_assert(
    std::is_pointer_v<decltype(static_cast<StridedGemm*>(cublasGemmStridedBatchedEx_64))>);

struct Cublas : NvidiaLibrary {
  static constexpr LibraryInfo kInfo{
      "cuBLAS", "cublas", CUBLAS_VER_MAJOR,
      "matrix products use a much slower kernel, whose last bits may differ"};
  using Handle = cublasHandle_t;

  Cublas() : NvidiaLibrary(kInfo) {}

  ACL_SHIM_SYMBOL(create, cublasCreate_v2);
  ACL_SHIM_SYMBOL(set_stream, cublasSetStream_v2);
  ACL_SHIM_SYMBOL(set_workspace, cublasSetWorkspace_v2);
  ACL_SHIM_SYMBOL(set_math_mode, cublasSetMathMode);
  ACL_SHIM_SYMBOL(status_text, cublasGetStatusString);
  StridedGemm* const gemm = find<StridedGemm>("cublasGemmStridedBatchedEx_64");

  Handle make_handle() const {
    Handle handle = nullptr;
    check(create(&handle), "cublasCreate");
    check(set_math_mode(handle, CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION),
          "cublasSetMathMode");
    return handle;
  }

  void check(cublasStatus_t status, const char* call) const {
    if (status != CUBLAS_STATUS_SUCCESS) {
      // CUDA's own error says more, such as that the device is lost.
      cuda::check(cudaGetLastError(), call);
      fail(status == CUBLAS_STATUS_ALLOC_FAILED ? ACL_ERROR_RT_MEMORY_ALLOCATION
                                                : ACL_ERROR_RT_DRV_INTERNAL_ERROR,
           call, " failed: ", status_text(status));
    }
  }
};

cudaDataType blas_type(aclDataType type) {
  switch (type) {
    case ACL_FLOAT16: return CUDA_R_16F;
    case ACL_BF16: return CUDA_R_16BF;
    case ACL_DOUBLE: return CUDA_R_64F;
    default: return CUDA_R_32F;
  }
}

cublasComputeType_t compute_type(const MatmulTask& task) {
  switch (task.precision) {
    case Precision::kTensorFloat: return CUBLAS_COMPUTE_32F_FAST_TF32;
    case Precision::kHalf: return CUBLAS_COMPUTE_32F_FAST_16F;
    default: return task.type == ACL_DOUBLE ? CUBLAS_COMPUTE_64F : CUBLAS_COMPUTE_32F;
  }
}

cublasOperation_t operation(const Matrix& matrix) {
  return matrix.lines_are_columns ? CUBLAS_OP_T : CUBLAS_OP_N;
}

// cuBLAS stores columns, so it computes the transpose of c, from b and then a. One call takes one
// batch dimension: the longest.
template <typename Factor>
void queue_products(const Cublas& cublas, cublasHandle_t handle, const MatmulTask& task) {
  const auto alpha = static_cast<Factor>(task.alpha);
  const auto beta = static_cast<Factor>(task.beta);
  StridedShape<3> calls = task.batch;
  std::int64_t count = 1;
  StridedShape<3>::Offsets steps{};
  if (calls.rank > 0) {
    const auto longest =
        std::max_element(calls.extents, calls.extents + calls.rank) - calls.extents;
    std::swap(count, calls.extents[longest]);
    steps = calls.strides[longest];
  }
  const std::size_t size = element_size(task.type);
  for (std::int64_t call = 0; call < calls.count(); ++call) {
    const auto at = calls.offsets(call);
    cublas.check(
        cublas.gemm(handle, operation(task.b), operation(task.a), task.n, task.m, task.k, &alpha,
                    task.b.data + at[1] * size, blas_type(task.type), task.b.line_stride, steps[1],
                    task.a.data + at[0] * size, blas_type(task.type), task.a.line_stride, steps[0],
                    &beta, task.c.data + at[2] * element_size(task.result_type),
                    blas_type(task.result_type), task.c.line_stride, steps[2], count,
                    compute_type(task), CUBLAS_GEMM_DEFAULT),
        "cublasGemmStridedBatchedEx");
  }
}

void run_matmul(const Cublas& cublas, cublasHandle_t handle, LibraryCall& call, MatmulTask task) {
  const std::int64_t last =
      task.batch.offsets(task.batch.count() - 1)[2] + (task.m - 1) * task.c.line_stride + task.n;
  task.c.data = call.writable(task.c.data, last * element_size(task.result_type));
  // Setting the stream discards the workspace.
  cublas.check(cublas.set_stream(handle, call.stream()), "cublasSetStream");
  const auto [workspace, size] = task.workspace;
  cublas.check(cublas.set_workspace(handle, call.writable(workspace, size), size),
               "cublasSetWorkspace");
  (task.type == ACL_DOUBLE ? queue_products<double> : queue_products<float>)(cublas, handle, task);
}

// All of a product but its addresses, and its factors unless they are 0 or 1.
auto signature_of(const MatmulTask& task) {
  std::array<std::int64_t, 18 + 4 * StridedShape<3>::kMaxRank> signature{};
  auto* next = signature.data();
  const auto add = [&](auto... values) { ((*next++ = static_cast<std::int64_t>(values)), ...); };
  const auto kind_of = [](double factor) { return factor == 0 ? 0 : factor == 1 ? 1 : 2; };
  add(task.type, task.result_type, task.precision, kind_of(task.alpha), kind_of(task.beta), task.m,
      task.n, task.k, task.workspace.size);
  for (const Matrix& matrix : {task.a, task.b, task.c}) {
    add(alignment_class(matrix.data), matrix.line_stride, matrix.lines_are_columns);
  }
  for (int dim = 0; dim < task.batch.rank; ++dim) {
    const auto& strides = task.batch.strides[dim];
    add(task.batch.extents[dim], strides[0], strides[1], strides[2]);
  }
  return signature;
}

// With many rows, weights are dequantised this many columns at a time, for cuBLAS to read. 0 if
// they are not: it takes only rows that do not overlap, and would round before a bias is added.
std::int64_t dense_columns(const QuantisedMatmulTask& task) {
  constexpr std::int64_t kMostFusedRows = 64;
  constexpr std::int64_t kMostDenseWeights = std::int64_t{1} << 27;
  // cuBLAS is fastest on aligned parts of y.
  constexpr std::int64_t kRound = 256;
  if (task.has_bias || task.m <= kMostFusedRows || task.k == 0 || task.k > kMostDenseWeights ||
      task.k % QuantisedMatmulTask::kGroupMultiple != 0 || task.x.row_stride < task.k ||
      task.y.column_stride != 1 || task.y.row_stride < task.n) {
    return 0;
  }
  const std::int64_t columns = std::min(task.n, kMostDenseWeights / task.k);
  return columns > kRound && columns < task.n ? columns - columns % kRound : columns;
}

std::size_t dense_size(const QuantisedMatmulTask& task) {
  return Workspace::size_of({dense_columns(task), task.k, 2});
}

// cuBLAS needs 16 KiB, and NVIDIA recommends 32 MiB for an H100. It uses that for partial results.
std::size_t workspace_for_results(std::int64_t results) {
  constexpr std::int64_t kBytesPerResult = 64;
  return std::clamp<std::int64_t>(results, (128 << 10) / kBytesPerResult,
                                  (32 << 20) / kBytesPerResult) *
         kBytesPerResult;
}

}  // namespace

template <>
std::size_t workspace_size(const MatmulTask& task) {
  return workspace_for_results(task.batch.count() * task.m * task.n);
}

template <>
std::size_t workspace_size(const QuantisedMatmulTask& task) {
  const std::int64_t columns = dense_columns(task);
  return columns > 0 ? dense_size(task) + workspace_for_results(task.m * columns) : 0;
}

void queue_matmul(const MatmulTask& task, const TaskTarget& target) {
  const auto work = [&](const Cublas& cublas, cublasHandle_t handle, LibraryCall& call) {
    run_matmul(cublas, handle, call, task);
  };
  if (!run_in_library<Cublas>(signature_of(task), target, work)) {
    check(launch(task, target), "a kernel launch");
  }
}

void queue_matmul(const QuantisedMatmulTask& task, const TaskTarget& target) {
  const std::int64_t columns = dense_columns(task);
  if (columns == 0 || !Opened<Cublas>::get().is_installed()) {
    check(launch(task, target), "a kernel launch");
    return;
  }
  MatmulTask part{};
  part.type = part.result_type = task.type;
  part.alpha = 1;
  part.m = task.m;
  part.k = task.k;
  part.a = {task.x.data, task.x.row_stride, false};
  part.b = {task.workspace.data, task.k, true};
  part.workspace = task.workspace.after(dense_size(task));
  for (std::int64_t first = 0; first < task.n; first += columns) {
    part.n = std::min(columns, task.n - first);
    part.c = {task.y.data + first * element_size(task.type), task.y.row_stride, false};
    check(launch_dequantise(task, first, part.n, target), "a kernel launch");
    queue_matmul(part, target);
  }
}

}  // namespace acl_shim::cuda
