// The cuBLAS calls that a matrix product needs.
#include <cublas_v2.h>

#include <algorithm>
#include <bit>
#include <set>

#include "gpusim/blas/gemm.h"
#include "gpusim/runtime/runtime.h"
#include "gpusim/text.h"

using namespace gpusim;

namespace {

constexpr uint64_t kWorkspaceAlignment = 256;

struct BlasHandle {
  int device = 0;
  cudaStream_t stream = nullptr;
  blas::Workspace workspace;
};

HandleTable<cublasHandle_t, BlasHandle>& blas_handles() {
  static auto& handles = *new HandleTable<cublasHandle_t, BlasHandle>("cuBLAS handle");
  return handles;
}

template <class Body>
cublasStatus_t blas_api(Body body, AfterFault after_fault = AfterFault::kFails,
                        const char* name = __builtin_FUNCTION()) {
  switch (keeping_last_error([&] { return api(body, after_fault, name); })) {
    case cudaSuccess: return CUBLAS_STATUS_SUCCESS;
    case cudaErrorInvalidValue: return CUBLAS_STATUS_INVALID_VALUE;
    case cudaErrorNotSupported: return CUBLAS_STATUS_NOT_SUPPORTED;
    case cudaErrorMemoryAllocation: return CUBLAS_STATUS_ALLOC_FAILED;
    case cudaErrorCudartUnloading:
    case cudaErrorInitializationError:
    case cudaErrorInsufficientDriver:
    case cudaErrorNoDevice: return CUBLAS_STATUS_NOT_INITIALIZED;
    default: return CUBLAS_STATUS_EXECUTION_FAILED;
  }
}

void require_at_least(const char* name, int64_t value, int64_t least) {
  if (value < least) {
    refuse("blas-argument", cudaErrorInvalidValue,
           concat(name, " is ", value, "; expected at least ", least));
  }
}

bool is_transposed(cublasOperation_t operation) {
  if (operation != CUBLAS_OP_N && operation != CUBLAS_OP_T && operation != CUBLAS_OP_C) {
    refuse("blas-argument", cudaErrorInvalidValue,
           concat(static_cast<int>(operation), " is not an operation"));
  }
  return operation != CUBLAS_OP_N;
}

ptx::Type element_type(cudaDataType type) {
  switch (type) {
    case CUDA_R_16F: return ptx::kF16;
    case CUDA_R_16BF: return {ptx::Type::kBfloat, 16};
    case CUDA_R_32F: return ptx::kF32;
    case CUDA_R_64F: return ptx::kF64;
    default: refuse_unknown("data type", type);
  }
}

blas::InputRounding rounding_of(cublasComputeType_t compute) {
  switch (compute) {
    case CUBLAS_COMPUTE_32F:
    case CUBLAS_COMPUTE_64F: return blas::InputRounding::kNone;
    case CUBLAS_COMPUTE_32F_FAST_TF32: return blas::InputRounding::kTf32;
    case CUBLAS_COMPUTE_32F_FAST_16F: return blas::InputRounding::kHalf;
    default: refuse_unknown("compute type", compute);
  }
}

void check_gemm(const blas::Gemm& gemm, bool computes_in_double) {
  require_at_least("m", gemm.m, 0);
  require_at_least("n", gemm.n, 0);
  require_at_least("k", gemm.k, 0);
  require_at_least("batchCount", gemm.batches, 0);
  require_at_least("lda", gemm.a.leading,
                   std::max<int64_t>(1, gemm.a.transposed ? gemm.k : gemm.m));
  require_at_least("ldb", gemm.b.leading,
                   std::max<int64_t>(1, gemm.b.transposed ? gemm.n : gemm.k));
  require_at_least("ldc", gemm.c.leading, std::max<int64_t>(1, gemm.m));
  if (gemm.batches > 1 && gemm.m > 0 && gemm.n > 0 && gemm.c.batch_stride == 0) {
    refuse("blas-argument", cudaErrorInvalidValue, "strideC is 0, so the results overlap");
  }
  const ptx::Type input = gemm.a.type;
  const bool widens = input.bits == 16 && gemm.c.type == ptx::kF32;
  if (gemm.b.type != input || (gemm.c.type != input && !widens) ||
      computes_in_double != (input == ptx::kF64) ||
      (gemm.rounding != blas::InputRounding::kNone && input != ptx::kF32)) {
    refuse("blas-argument", cudaErrorNotSupported, "cuBLAS has no such combination of types");
  }
}

double host_scalar(Runtime& runtime, const void* pointer, bool is_double) {
  const Allocation* allocation = runtime.memory.find(reinterpret_cast<uint64_t>(pointer));
  if (pointer == nullptr || (allocation != nullptr && allocation->on_device())) {
    refuse("blas-argument", cudaErrorInvalidValue, "alpha and beta must be in host memory");
  }
  return is_double ? *static_cast<const double*>(pointer) : *static_cast<const float*>(pointer);
}

// cuBLAS loads its kernels on first use too. Each choice of types, transposes, alignment and sizes
// to a power of two stands for one.
void load_gemm_kernel(Runtime& runtime, const blas::Gemm& gemm, int device) {
  static auto& loaded = *new std::set<std::string>;
  std::string kernel = concat(device, " ", static_cast<int>(gemm.rounding));
  for (const blas::Matrices& each : {gemm.a, gemm.b, gemm.c}) {
    kernel += concat(" ", static_cast<int>(each.type.kind), ".", each.type.bytes(), ".",
                     each.transposed, each.address % 16 == 0);
  }
  for (const uint64_t size : {gemm.m, gemm.n, gemm.k, gemm.batches}) {
    kernel += concat(" ", std::bit_width(size));
  }
  if (!loaded.contains(kernel)) {
    runtime.streams.wait_to_load(device, "a kernel of cuBLAS");
    ++runtime.counters.kernel_loads;
    loaded.insert(kernel);
  }
}

void issue_gemm(Runtime& runtime, const BlasHandle& handle, const blas::Gemm& gemm) {
  const StreamPtr stream = runtime.stream(handle.stream);
  Runtime::require_current_device("the handle is on", handle.device);
  Runtime::require_current_device("the stream is on", stream->device);
  if (gemm.m == 0 || gemm.n == 0 || gemm.batches == 0) {
    return;
  }
  if (stream->capture == nullptr) {
    ++runtime.counters.stream_kernel_launches;
  } else if (gemm.workspace.address == 0) {
    Streams::invalidate(*stream->capture, "blas-workspace", cudaErrorStreamCaptureUnsupported,
                        "a captured product needs cublasSetWorkspace after cublasSetStream");
  }
  load_gemm_kernel(runtime, gemm, stream->device);
  runtime.streams.issue(*stream, blas::make_launch(gemm, stream->device));
}

}  // namespace

extern "C" {

cublasStatus_t cublasCreate_v2(cublasHandle_t* handle) {
  return blas_api([&](Runtime& runtime) {
    require(handle != nullptr);
    runtime.streams.check_unsafe_call();
    runtime.streams.drain(Runtime::current_device());
    *handle = blas_handles().add(
        std::make_shared<BlasHandle>(BlasHandle{Runtime::current_device(), nullptr, {}}));
  });
}

cublasStatus_t cublasDestroy_v2(cublasHandle_t handle) {
  return blas_api(
      [&](Runtime& runtime) {
        runtime.check_unlisted_unsafe_call();
        blas_handles().remove(handle);
      },
      AfterFault::kWorks);
}

cublasStatus_t cublasSetStream_v2(cublasHandle_t handle, cudaStream_t stream) {
  return blas_api([&](Runtime& runtime) {
    BlasHandle& state = *blas_handles().at(handle);
    runtime.streams.find(stream, state.device);
    state.stream = stream;
    state.workspace = {};
  });
}

cublasStatus_t cublasSetWorkspace_v2(cublasHandle_t handle, void* workspace, size_t bytes) {
  return blas_api([&](Runtime&) {
    const auto address = reinterpret_cast<uint64_t>(workspace);
    if (address % kWorkspaceAlignment != 0) {
      refuse("blas-workspace", cudaErrorInvalidValue,
             concat(hex(address), " is not a multiple of ", kWorkspaceAlignment));
    }
    blas_handles().at(handle)->workspace = {address, address == 0 ? 0 : bytes};
  });
}

cublasStatus_t cublasSetMathMode(cublasHandle_t handle, cublasMath_t mode) {
  return blas_api([&](Runtime&) {
    blas_handles().at(handle);
    if (mode != CUBLAS_DEFAULT_MATH && mode != CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION) {
      refuse_unknown("math mode", mode);
    }
  });
}

cublasStatus_t cublasGemmStridedBatchedEx_64(
    cublasHandle_t handle, cublasOperation_t a_operation, cublasOperation_t b_operation, int64_t m,
    int64_t n, int64_t k, const void* alpha, const void* a, cudaDataType a_type, int64_t lda,
    long long a_stride, const void* b, cudaDataType b_type, int64_t ldb, long long b_stride,
    const void* beta, void* c, cudaDataType c_type, int64_t ldc, long long c_stride,
    int64_t batches, cublasComputeType_t compute, cublasGemmAlgo_t /*algorithm*/) {
  return blas_api([&](Runtime& runtime) {
    const BlasHandle& state = *blas_handles().at(handle);
    const bool in_double = compute == CUBLAS_COMPUTE_64F;
    const blas::Gemm gemm{
        .m = m,
        .n = n,
        .k = k,
        .batches = batches,
        .alpha = host_scalar(runtime, alpha, in_double),
        .beta = host_scalar(runtime, beta, in_double),
        .a = {reinterpret_cast<uint64_t>(a), element_type(a_type), lda, a_stride,
              is_transposed(a_operation)},
        .b = {reinterpret_cast<uint64_t>(b), element_type(b_type), ldb, b_stride,
              is_transposed(b_operation)},
        .c = {reinterpret_cast<uint64_t>(c), element_type(c_type), ldc, c_stride, false},
        .rounding = rounding_of(compute),
        .workspace = state.workspace};
    check_gemm(gemm, in_double);
    issue_gemm(runtime, state, gemm);
  });
}

}  // extern "C"
