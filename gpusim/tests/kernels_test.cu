// Whole kernels: control flow, state spaces, cooperation between threads, and the counters.
#include <algorithm>
#include <cmath>
#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_scan.cuh>
#include <numeric>
#include <random>

#include "gpusim/tests/support.cuh"

namespace gpusim::test {

template <class Expected>
void expect_each(const std::vector<int>& values, Expected expected) {
  for (int index = 0; index < static_cast<int>(values.size()); ++index) {
    ASSERT_EQ(values[index], expected(index)) << "at " << index;
  }
}

__host__ __device__ __noinline__ int fibonacci(int n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}
__host__ __device__ __noinline__ int negate(int n) { return -n; }
__device__ int (*functions[2])(int) = {fibonacci, negate};

__global__ void call_functions(int* out) {
  out[threadIdx.x] = functions[threadIdx.x % 2](threadIdx.x % 13);
}

TEST(Kernel, CallsRecursiveFunctionsThroughPointers) {
  const DeviceArray<int> out(50);
  call_functions<<<1, 50>>>(out.get());
  expect_each(out.read(), [](int i) { return i % 2 == 0 ? fibonacci(i % 13) : -(i % 13); });
}

__global__ void branch_by_index(int* out) {
  asm("{ list: .branchtargets A, B, C; brx.idx %1, list;"
      "A: mov.u32 %0, 10; bra END; B: mov.u32 %0, 20; bra END; C: mov.u32 %0, 30; END: }"
      : "=r"(out[threadIdx.x])
      : "r"(threadIdx.x % 3));
}

TEST(Kernel, BranchesByIndex) {
  const DeviceArray<int> out(32);
  branch_by_index<<<1, 32>>>(out.get());
  expect_each(out.read(), [](int i) { return 10 + i % 3 * 10; });
}

__global__ void diverge_and_meet(int* out, int* steps) {
  int count = 0;
  for (int n = threadIdx.x + 1; n != 1; ++count) {
    n = n % 2 == 0 ? n / 2 : 3 * n + 1;
    if (__builtin_expect(n == 16, 0)) {
      atomicAdd(&steps[32], 1);
    }
  }
  steps[threadIdx.x] = count;
  out[threadIdx.x] = static_cast<int>(__activemask());
}

TEST(Kernel, LanesMeetAgainAfterALoop) {
  const DeviceArray<int> masks(32);
  const DeviceArray<int> steps(33);
  diverge_and_meet<<<1, 32>>>(masks.get(), steps.get());
  EXPECT_EQ(masks.read(), std::vector<int>(32, -1));
  EXPECT_EQ(steps.read()[26], 111);  // the Collatz path from 27
}

struct Table {
  char padding;
  int entries[4];
};
__constant__ int constants[4] = {100, 200, 300, 400};
__device__ int globals[4] = {1000, -2000};

__device__ __noinline__ int read_generic(const int* from) { return *from; }

__global__ void read_every_space(const __grid_constant__ Table table, int* out) {
  extern __shared__ int dynamic[];
  __shared__ int fixed[4];
  const int i = threadIdx.x;
  int local[4] = {};
  local[i] = 10000;
  fixed[3 - i] = 100000 * (3 - i);
  dynamic[3 - i] = 1000000 * (3 - i);
  __syncthreads();
  out[i] = read_generic(&table.entries[i]) + read_generic(&constants[i]) +
           read_generic(&globals[i]) + read_generic(&local[i]) + read_generic(&fixed[i]) +
           read_generic(&dynamic[i]);
}

TEST(Kernel, ReadsEverySpaceThroughGenericAddresses) {
  const DeviceArray<int> out(4);
  read_every_space<<<1, 4, 16>>>({0, {1, 2, 3, 4}}, out.get());
  EXPECT_EQ(out.read(), (std::vector{11101, 1108202, 2210303, 3310404}));
}

__global__ void exchange(int* out) {
  const int i = threadIdx.x;
  int* mine = out + 6 * i;
  mine[0] = __shfl_up_sync(~0U, i, 3, 8);
  mine[1] = __shfl_down_sync(~0U, i, 3, 8);
  mine[2] = __shfl_xor_sync(~0U, i, 5) + __shfl_sync(~0U, i, 9, 4);
  mine[3] = __ballot_sync(~0U, i % 4 == 0);
  mine[4] = __match_any_sync(~0U, i / 4);
  mine[5] = __syncthreads_count(i % 3 == 0);
}

TEST(Kernel, ExchangesValuesBetweenThreads) {
  const DeviceArray<int> out(6 * 64);
  exchange<<<1, 64>>>(out.get());
  expect_each(out.read(), [](int index) {
    const int i = index / 6;
    const int expected[] = {i % 8 < 3 ? i : i - 3,
                            i % 8 > 4 ? i : i + 3,
                            (i ^ 5) + i / 4 * 4 + 1,
                            0x11111111,
                            static_cast<int>(15U << (i % 32 / 4 * 4)),
                            22};
    return expected[index % 6];
  });
}

__global__ void update_atomically(int* out, float* sum) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  atomicMin(&out[0], 5 - i);
  atomicXor(&out[1], i + 1);
  atomicInc(reinterpret_cast<unsigned*>(&out[2]), 99);
  atomicAdd(sum, 0.5F);
  while (atomicCAS(&out[3], 0, 1) != 0) {  // a lock that lanes of one warp contend for
  }
  ++*static_cast<volatile int*>(&out[4]);
  __threadfence();
  atomicExch(&out[3], 0);
}

TEST(Kernel, UpdatesAtomically) {
  const DeviceArray<int> out(5);
  const DeviceArray<float> sum(1);
  update_atomically<<<2, 64>>>(out.get(), sum.get());
  EXPECT_EQ(out.read(), (std::vector{-122, 128, 28, 0, 128}));
  EXPECT_EQ(sum.read()[0], 64);
}

__global__ void call_maths(double* values) {
  const double x = values[threadIdx.x];
  values[threadIdx.x] = sin(x * 1e9) + log1p(x) + erff(static_cast<float>(x));
}

TEST(Kernel, RunsTheMathsLibrary) {
  const std::vector<double> inputs = {0.125, 0.75, 3, 1e4};
  const DeviceArray<double> values(inputs);
  call_maths<<<1, 4>>>(values.get());
  const std::vector<double> results = values.read();
  for (size_t i = 0; i < inputs.size(); ++i) {
    const double x = inputs[i];
    EXPECT_NEAR(results[i], std::sin(x * 1e9) + std::log1p(x) + std::erf(x), 2e-7);
  }
}

template <class Algorithm>
void with_storage(Algorithm algorithm) {
  size_t bytes = 0;
  ASSERT_CUDA(algorithm(nullptr, bytes));
  const DeviceArray<char> storage(bytes);
  ASSERT_CUDA(algorithm(storage.get(), bytes));
  ASSERT_CUDA(cudaDeviceSynchronize());
}

// Both have blocks that wait for lower ones.
TEST(Kernel, RunsCubScanAndSort) {
  constexpr int kCount = 50'000;
  std::vector<int> values(kCount);
  std::generate(values.begin(), values.end(),
                [random = std::mt19937(1)]() mutable { return int(random() % 20001) - 10000; });
  const DeviceArray<int> in(values);
  const DeviceArray<int> out(kCount);

  with_storage([&](void* storage, size_t& bytes) {
    return cub::DeviceScan::InclusiveSum(storage, bytes, in.get(), out.get(), kCount);
  });
  std::vector<int> sums(kCount);
  std::partial_sum(values.begin(), values.end(), sums.begin());
  EXPECT_EQ(out.read(), sums);

  with_storage([&](void* storage, size_t& bytes) {
    return cub::DeviceRadixSort::SortKeys(storage, bytes, in.get(), out.get(), kCount);
  });
  std::sort(values.begin(), values.end());
  EXPECT_EQ(out.read(), values);
}

constexpr int kSide = 128;
constexpr uint64_t kMatrixSectors = kSide * kSide * sizeof(int) / kSectorBytes;

__global__ void copy_vectors(const int4* from, int4* to) {
  to[blockIdx.x * blockDim.x + threadIdx.x] = from[blockIdx.x * blockDim.x + threadIdx.x];
}

__global__ void transpose_naively(const int* from, int* to) {
  to[threadIdx.x * kSide + blockIdx.x] = from[blockIdx.x * kSide + threadIdx.x];
}

__global__ void transpose_in_tiles(const int* from, int* to) {
  __shared__ int tile[32][33];
  tile[threadIdx.y][threadIdx.x] =
      from[(blockIdx.y * 32 + threadIdx.y) * kSide + blockIdx.x * 32 + threadIdx.x];
  __syncthreads();
  to[(blockIdx.x * 32 + threadIdx.y) * kSide + blockIdx.y * 32 + threadIdx.x] =
      tile[threadIdx.x][threadIdx.y];
}

TEST(Traffic, CountsSectorsAndWidths) {
  const DeviceArray<int4> from(kSide * kSide / 4);
  const DeviceArray<int4> to(kSide * kSide / 4);
  reset_counters();
  copy_vectors<<<kSide / 4, kSide>>>(from.get(), to.get());
  ASSERT_CUDA(cudaDeviceSynchronize());
  CountByWidth widths{};
  widths[16] = kSide * kSide / 4;
  EXPECT_EQ(counters().sectors_loaded, kMatrixSectors);
  EXPECT_EQ(counters().sectors_stored, kMatrixSectors);
  EXPECT_EQ(counters().global_loads, widths);
  EXPECT_EQ(counters().global_stores, widths);
}

TEST(Traffic, ANaiveTransposeScoresBadly) {
  std::vector<int> values(kSide * kSide);
  std::iota(values.begin(), values.end(), 0);
  const DeviceArray<int> from(values);
  for (const bool naive : {true, false}) {
    const DeviceArray<int> to(values.size());
    reset_counters();
    if (naive) {
      transpose_naively<<<kSide, kSide>>>(from.get(), to.get());
    } else {
      transpose_in_tiles<<<dim3(kSide / 32, kSide / 32), dim3(32, 32)>>>(from.get(), to.get());
    }
    expect_each(to.read(), [](int i) { return i % kSide * kSide + i / kSide; });
    EXPECT_EQ(counters().sectors_loaded, kMatrixSectors);
    EXPECT_EQ(counters().sectors_stored, (naive ? 8 : 1) * kMatrixSectors);
  }
}

__global__ void mark(char* bytes) { bytes[size_t{blockIdx.x} * blockDim.x + threadIdx.x] = 1; }

TEST(Kernel, RunsChosenBlocksOverSparseMemory) {
  constexpr size_t kBytes = size_t{40} << 30;
  char* bytes = nullptr;
  ASSERT_CUDA(cudaMalloc(&bytes, kBytes));
  ASSERT_CUDA(cudaMemset(bytes, 0, kBytes));
  run_only_blocks(1, 2);
  mark<<<kBytes / 256, 256>>>(bytes);
  run_all_blocks();
  const auto byte_at = [&](size_t offset) {
    char value = -1;
    EXPECT_CUDA(cudaMemcpy(&value, bytes + offset, 1, cudaMemcpyDefault));
    return value;
  };
  EXPECT_EQ(byte_at(255), 1);
  EXPECT_EQ(byte_at(256), 0);
  EXPECT_EQ(byte_at(kBytes - 513), 0);
  EXPECT_EQ(byte_at(kBytes - 512), 1);
  EXPECT_EQ(byte_at(kBytes - 1), 1);
  ASSERT_CUDA(cudaFree(bytes));
}

}  // namespace gpusim::test
