#include "acl_shim/device/cuda/blas.h"

#include <cublas_v2.h>
#include <dlfcn.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <type_traits>

#include "acl_shim/base/error.h"
#include "acl_shim/base/process.h"
#include "acl_shim/device/unfolded_convolution.h"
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

class Cublas {
 private:
  static void* open() {
    const std::string name = concat("libcublas.so.", CUBLAS_VER_MAJOR);
    void* library = dlopen(name.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (library == nullptr) {
      fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "matrix products on a GPU need cuBLAS (", dlerror(),
           "); install it, or add its directory to LD_LIBRARY_PATH");
    }
    return library;
  }

  template <typename Function>
  Function* find(const char* name) const {
    void* symbol = dlsym(library_, name);
    if (symbol == nullptr) {
      fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "the installed cuBLAS has no ", name);
    }
    return reinterpret_cast<Function*>(symbol);
  }

  void* const library_ = open();

 public:
#define ACL_SHIM_FIND(member, name) decltype(name)* const member = find<decltype(name)>(#name)
  ACL_SHIM_FIND(create, cublasCreate_v2);
  ACL_SHIM_FIND(set_stream, cublasSetStream_v2);
  ACL_SHIM_FIND(set_workspace, cublasSetWorkspace_v2);
  ACL_SHIM_FIND(set_math_mode, cublasSetMathMode);
  ACL_SHIM_FIND(status_text, cublasGetStatusString);
#undef ACL_SHIM_FIND
  StridedGemm* const gemm = find<StridedGemm>("cublasGemmStridedBatchedEx_64");

  // A load that fails is tried again by the next call.
  static const Cublas& get() {
    static const Cublas cublas;
    return cublas;
  }

  // Asked once, so that a product gives the same bits every time.
  static bool is_installed() {
    static const bool answer = [] {
      try {
        get();
        return true;
      } catch (const Error&) {
        return false;
      }
    }();
    return answer;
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

// One handle serves all streams of a GPU, as each product brings its own workspace.
struct BlasHandle {
  std::mutex mutex;
  cublasHandle_t handle = nullptr;
  bool is_ready = false;

  static BlasHandle& of(const Gpu& gpu) {
    struct All {
      std::mutex mutex;
      std::map<int, BlasHandle> by_ordinal;
    };
    auto& all = immortal<All>();
    const std::lock_guard lock(all.mutex);
    return all.by_ordinal[gpu.ordinal];
  }

  // Needs the mutex.
  void prepare(const Cublas& cublas) {
    if (handle == nullptr) {
      cublasHandle_t made = nullptr;
      cublas.check(cublas.create(&made), "cublasCreate");
      handle = made;
    }
    if (!is_ready) {
      cublas.check(cublas.set_math_mode(handle, CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION),
                   "cublasSetMathMode");
      is_ready = true;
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

bool uses_blas(const Task& task) {
  if (const auto* convolution = std::get_if<ConvolutionTask>(&task)) {
    return !UnfoldedConvolution(*convolution).is_depthwise();
  }
  const auto* quantised = std::get_if<QuantisedMatmulTask>(&task);
  return quantised != nullptr ? uses_blas(*quantised) : std::holds_alternative<MatmulTask>(task);
}

bool uses_blas(const QuantisedMatmulTask& task) {
  return dense_columns(task) > 0 && Cublas::is_installed();
}

const void* blas_entry_point() { return reinterpret_cast<const void*>(Cublas::get().create); }

void open_blas(const Gpu& gpu) {
  BlasHandle& blas = BlasHandle::of(gpu);
  const std::lock_guard lock(blas.mutex);
  blas.prepare(Cublas::get());
}

void queue_matmul(const MatmulTask& task, const Gpu& gpu, cudaStream_t stream) {
  const Cublas& cublas = Cublas::get();
  BlasHandle& blas = BlasHandle::of(gpu);
  const std::lock_guard lock(blas.mutex);
  blas.prepare(cublas);
  // Setting the stream discards the workspace.
  cublas.check(cublas.set_stream(blas.handle, stream), "cublasSetStream");
  cublas.check(cublas.set_workspace(blas.handle, task.workspace.data, task.workspace.size),
               "cublasSetWorkspace");
  (task.type == ACL_DOUBLE ? queue_products<double> : queue_products<float>)(cublas, blas.handle,
                                                                             task);
}

void queue_matmul(const QuantisedMatmulTask& task, const Gpu& gpu, cudaStream_t stream) {
  MatmulTask part{};
  part.type = part.result_type = task.type;
  part.alpha = 1;
  part.m = task.m;
  part.k = task.k;
  part.a = {task.x.data, task.x.row_stride, false};
  part.b = {task.workspace.data, task.k, true};
  part.workspace = task.workspace.after(dense_size(task));
  const std::int64_t columns = dense_columns(task);
  for (std::int64_t first = 0; first < task.n; first += columns) {
    part.n = std::min(columns, task.n - first);
    part.c = {task.y.data + first * element_size(task.type), task.y.row_stride, false};
    check(launch_dequantise(task, first, part.n, {stream, gpu.multiprocessor_count}),
          "a kernel launch");
    queue_matmul(part, gpu, stream);
  }
}

}  // namespace acl_shim::cuda
