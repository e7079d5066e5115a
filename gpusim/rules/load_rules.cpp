// The first use of a kernel loads it. In each legal twin, an earlier use has done that.
#include <cublas_v2.h>
#include <dlfcn.h>

#include <atomic>
#include <chrono>
#include <future>

#include "gpusim/rules/rules.h"

#define BLAS(name, ...) \
  check_blas(#name, reinterpret_cast<decltype(&name)>(blas(#name))(__VA_ARGS__))

namespace rules {
namespace {

void* blas(const char* name) {
  const std::string soname = "libcublas.so." + std::to_string(CUBLAS_VER_MAJOR);
  void* library = dlopen(soname.c_str(), RTLD_NOW);
  if (library == nullptr) {
    stop_because(dlerror());
  }
  return dlsym(library, name);
}

void check_blas(const char* call, cublasStatus_t status) {
  report(call, status == CUBLAS_STATUS_SUCCESS ? cudaSuccess : cudaErrorUnknown, true);
}

class Products {
 public:
  static constexpr int64_t kLarge = 256;

  Products() {
    constexpr size_t kWorkspaceWords = 1 << 18;
    BLAS(cublasCreate_v2, &handle_);
    BLAS(cublasSetStream_v2, handle_, stream);
    BLAS(cublasSetWorkspace_v2, handle_, device_words(kWorkspaceWords), 4 * kWorkspaceWords);
  }

  void multiply(int64_t size) const {
    // Its name is overloaded in C++.
    using Gemm = cublasStatus_t(cublasHandle_t, cublasOperation_t, cublasOperation_t, int64_t,
                                int64_t, int64_t, const void*, const void*, cudaDataType, int64_t,
                                long long, const void*, cudaDataType, int64_t, long long,
                                const void*, void*, cudaDataType, int64_t, long long, int64_t,
                                cublasComputeType_t, cublasGemmAlgo_t);
    const char* name = "cublasGemmStridedBatchedEx_64";
    const float one = 1;
    check_blas(name, reinterpret_cast<Gemm*>(blas(name))(
                         handle_, CUBLAS_OP_N, CUBLAS_OP_N, size, size, size, &one, factor_,
                         CUDA_R_32F, size, 0, factor_, CUDA_R_32F, size, 0, &one, result_,
                         CUDA_R_32F, size, 0, 1, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
  }

  cudaStream_t stream = new_stream();

 private:
  cublasHandle_t handle_ = nullptr;
  uint32_t* factor_ = device_words(kLarge * kLarge);
  uint32_t* result_ = device_words(kLarge * kLarge);
};

// A kernel polls for the host meanwhile. It is let go in the end, so that nothing hangs.
void expect_no_wait(bool legal, const std::function<void()>& call) {
  uint32_t* word = pinned_words();
  MUST((Launch{Kernel::kPoll, word}.on(new_stream())));
  const auto returned = std::async(std::launch::async, call);
  const std::chrono::milliseconds patience(legal ? 5000 : 500);
  const bool has_waited = returned.wait_for(patience) == std::future_status::timeout;
  std::atomic_ref(*word).store(1);
  returned.wait();
  MUST(cudaDeviceSynchronize());
  if (has_waited) {
    stop_because("the call waited for the running kernel");
  }
}

void first_launch_beside_a_kernel(bool legal) {
  Launch launch{Kernel::kIncrement, device_words()};
  cudaStream_t stream = new_stream();
  if (cudaFuncAttributes attributes{}; legal) {
    MUST(cudaFuncGetAttributes(&attributes, launch.function()));
  }
  expect_no_wait(legal, [&] { ASK(launch.on(stream)); });
}

void new_shape_beside_a_kernel(bool legal) {
  const Products products;
  products.multiply(legal ? Products::kLarge : 1);
  expect_no_wait(legal, [&] { products.multiply(Products::kLarge); });
}

void new_shape_in_capture(bool legal) {
  const Products products;
  products.multiply(legal ? Products::kLarge : 1);
  MUST(cudaStreamBeginCapture(products.stream, cudaStreamCaptureModeRelaxed));
  products.multiply(Products::kLarge);
  cudaGraph_t graph = nullptr;
  ASK(cudaStreamEndCapture(products.stream, &graph));
  run(instantiate(graph));
}

}  // namespace

std::vector<Case> load_cases() {
  return {{"first-launch-beside-kernel", "waits", first_launch_beside_a_kernel},
          {"new-blas-shape-beside-kernel", "waits", new_shape_beside_a_kernel},
          {"new-blas-shape-in-capture", "first-load-in-capture", new_shape_in_capture}};
}

}  // namespace rules
