// cuBLAS, opened by name. Each BlasBreach case breaks a rule; check_launcher.sh runs those.
#include <cublas_v2.h>
#include <dlfcn.h>

#include <cmath>
#include <string>

#include "gpusim/tests/support.cuh"

#define BLAS(name) reinterpret_cast<decltype(&name)>(blas_symbol(#name))
#define EXPECT_BLAS(call) EXPECT_EQ(CUBLAS_STATUS_SUCCESS, (call))

namespace gpusim::test {
namespace {

void* blas_symbol(const char* name) {
  const std::string library = "libcublas.so." + std::to_string(CUDART_VERSION / 1000);
  return dlsym(dlopen(library.c_str(), RTLD_NOW), name);
}

class Blas : public testing::Test {
 protected:
  static constexpr size_t kWorkspaceBytes = 1 << 20;

  void SetUp() override {
    ASSERT_NE(blas_symbol("cublasCreate_v2"), nullptr);
    ASSERT_CUDA(cudaStreamCreateWithFlags(&stream_, cudaStreamNonBlocking));
    EXPECT_BLAS(BLAS(cublasCreate_v2)(&handle_));
    EXPECT_BLAS(BLAS(cublasSetMathMode)(handle_, CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION));
    use(stream_);
  }

  void TearDown() override {
    EXPECT_BLAS(BLAS(cublasDestroy_v2)(handle_));
    EXPECT_CUDA(cudaStreamDestroy(stream_));
  }

  void use(cudaStream_t stream) {
    EXPECT_BLAS(BLAS(cublasSetStream_v2)(handle_, stream));
    EXPECT_BLAS(BLAS(cublasSetWorkspace_v2)(handle_, workspace_.get(), kWorkspaceBytes));
  }

  // c = scale a b, for one row of a and one column of b.
  cublasStatus_t dot(float scale, cublasComputeType_t compute = CUBLAS_COMPUTE_32F, int64_t k = 2,
                     int64_t ldb = 4) {
    const float zero = 0;
    return BLAS(cublasGemmStridedBatchedEx_64)(
        handle_, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, k, &scale, a_.get(), CUDA_R_32F, 1, 0, b_.get(),
        CUDA_R_32F, ldb, 0, &zero, c_.get(), CUDA_R_32F, 1, 0, 1, compute, CUBLAS_GEMM_DEFAULT);
  }

  cudaGraph_t capture_dot(float scale) {
    cudaGraph_t graph = nullptr;
    EXPECT_CUDA(cudaStreamBeginCapture(stream_, cudaStreamCaptureModeGlobal));
    EXPECT_BLAS(dot(scale));
    EXPECT_CUDA(cudaStreamEndCapture(stream_, &graph));
    return graph;
  }

  // Two batches of C = 2 A' B + 3 C, with padded columns and one B for both.
  template <class In, class Out, class Scalar>
  void expect_batched_product(cudaDataType in, cudaDataType out, cublasComputeType_t compute) {
    constexpr int m = 3, n = 2, k = 19, lda = 20, ldb = 21, ldc = 4;
    const auto value = [](int index) { return static_cast<float>(index * 7 % 5 - 2); };
    std::vector<In> inputs;
    std::vector<Out> c;
    for (int index = 0; index < 2 * m * lda; ++index) {
      inputs.push_back(In(value(index)));
      c.push_back(Out(1.0F));
    }
    const DeviceArray<In> source(inputs);
    const DeviceArray<Out> result(c);
    const Scalar alpha = 2, beta = 3;
    EXPECT_BLAS(BLAS(cublasGemmStridedBatchedEx_64)(
        handle_, CUBLAS_OP_T, CUBLAS_OP_N, m, n, k, &alpha, source.get(), in, lda, m * lda - 1,
        source.get(), in, ldb, 0, &beta, result.get(), out, ldc, n * ldc, 2, compute,
        CUBLAS_GEMM_DEFAULT));
    c = result.read();
    for (int index = 0; index < 2 * n * ldc; ++index) {
      const int row = index % ldc, column = index / ldc % n, batch = index / ldc / n;
      float sum = 0;
      for (int step = 0; step < k; ++step) {
        sum += value(batch * (m * lda - 1) + row * lda + step) * value(column * ldb + step);
      }
      EXPECT_EQ(static_cast<float>(c[index]), row < m ? 2 * sum + 3 : 1) << index;
    }
  }

  static constexpr float kNearlyOne = 1 + 0x1p-12F;
  cublasHandle_t handle_ = nullptr;
  cudaStream_t stream_ = nullptr;
  const DeviceArray<char> workspace_{kWorkspaceBytes};
  const DeviceArray<float> a_{std::vector{kNearlyOne, 0x1p-30F}};
  const DeviceArray<float> b_{std::vector{1.0F, 0x1p15F}};
  const DeviceArray<float> c_{std::vector<float>{NAN}};
};

TEST_F(Blas, MultipliesBatchesOfEachType) {
  expect_batched_product<float, float, float>(CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F);
  expect_batched_product<half, half, float>(CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_32F);
  expect_batched_product<__nv_bfloat16, float, float>(CUDA_R_16BF, CUDA_R_32F, CUBLAS_COMPUTE_32F);
  expect_batched_product<double, double, double>(CUDA_R_64F, CUDA_R_64F, CUBLAS_COMPUTE_64F);
}

TEST_F(Blas, FastTypesRoundTheInputs) {
  if (!active()) {
    GTEST_SKIP() << "cuBLAS is allowed to round, and need not";
  }
  reset_counters();
  EXPECT_BLAS(dot(1, CUBLAS_COMPUTE_32F_FAST_TF32));
  EXPECT_EQ(c_.read()[0], 1 + 0x1p-15F);
  EXPECT_BLAS(dot(1, CUBLAS_COMPUTE_32F_FAST_16F));
  EXPECT_EQ(c_.read()[0], 1);
  EXPECT_EQ(counters().kernel_launches, 2U);
  EXPECT_NE(workspace_.read().back(), 0);
}

TEST_F(Blas, IsCapturedAndUpdatedLikeAKernel) {
  cudaGraph_t first = capture_dot(1);
  cudaGraph_t second = capture_dot(2);
  EXPECT_TRUE(std::isnan(c_.read()[0]));
  cudaGraphExec_t executable = nullptr;
  cudaGraphExecUpdateResultInfo update{};
  ASSERT_CUDA(cudaGraphInstantiate(&executable, first, 0));
  ASSERT_CUDA(cudaGraphExecUpdate(executable, second, &update));
  ASSERT_CUDA(cudaGraphLaunch(executable, stream_));
  EXPECT_EQ(c_.read()[0], 2 * (kNearlyOne + 0x1p-15F));
  EXPECT_CUDA(cudaGraphExecDestroy(executable));
  EXPECT_CUDA(cudaGraphDestroy(first));
  EXPECT_CUDA(cudaGraphDestroy(second));
}

using BlasBreach = Blas;

TEST_F(BlasBreach, ShortLeadingDimension) { dot(1, CUBLAS_COMPUTE_32F, 2, 1); }

TEST_F(BlasBreach, Overrun) {
  dot(1, CUBLAS_COMPUTE_32F, 3);
  cudaDeviceSynchronize();
}

TEST_F(BlasBreach, MisalignedWorkspace) {
  BLAS(cublasSetWorkspace_v2)(handle_, workspace_.get() + 128, 4096);
}

TEST_F(BlasBreach, CaptureAfterSetStream) {
  BLAS(cublasSetStream_v2)(handle_, stream_);
  capture_dot(1);
}

TEST_F(BlasBreach, SharedWorkspace) {
  for (int round = 0; round < 64; ++round) {
    use(round % 2 == 0 ? stream_ : cudaStreamPerThread);
    dot(1);
  }
  cudaDeviceSynchronize();
}

TEST_F(BlasBreach, CreateInCapture) {
  cudaStreamBeginCapture(stream_, cudaStreamCaptureModeGlobal);
  BLAS(cublasCreate_v2)(&handle_);
}

TEST_F(BlasBreach, OtherDevice) {
  cudaSetDevice(1);
  dot(1);
}

// This needs a process of its own, and a long --delay-ms.
using BlasLoad = Blas;

TEST_F(BlasLoad, OnlyTheFirstProductOfAKindWaitsForTheDevice) {
  reset_counters();
  EXPECT_BLAS(dot(1));
  EXPECT_BLAS(dot(2));
  EXPECT_EQ(counters().kernel_launches, 0U);
  EXPECT_BLAS(dot(1, CUBLAS_COMPUTE_32F_FAST_TF32));
  EXPECT_EQ(counters().kernel_launches, 2U);
  EXPECT_BLAS(dot(1, CUBLAS_COMPUTE_32F, 1));
  EXPECT_EQ(counters().kernel_launches, 3U);
  EXPECT_EQ(counters().kernel_loads, 3U);
  EXPECT_CUDA(cudaDeviceSynchronize());
}

TEST_F(Blas, CreatingAHandleWaitsForTheDevice) {
  EXPECT_BLAS(dot(1));
  cublasHandle_t other = nullptr;
  EXPECT_BLAS(BLAS(cublasCreate_v2)(&other));
  EXPECT_EQ(cudaStreamQuery(stream_), cudaSuccess);
  EXPECT_BLAS(BLAS(cublasDestroy_v2)(other));
}

}  // namespace
}  // namespace gpusim::test
