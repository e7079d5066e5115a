// Instructions that compute_75 lacks.
#include <algorithm>
#include <cuda/barrier>
#include <numeric>

#include "gpusim/tests/instruction_test.cuh"

namespace gpusim::test {

using bf16 = __nv_bfloat16;

// clang-format off
INSTRUCTION_TEST(FloatToBfloat, bf16, float, "cvt.rn.bf16.f32 h, ra", __float2bfloat16_rn(a))
INSTRUCTION_TEST(LongToBfloatRoundsOnce, bf16, int64_t, "cvt.rn.bf16.s64 h, 0x1010000000000001", bf16(0x1.02p60f))
INSTRUCTION_TEST(BfloatToFloat, float, bf16, "cvt.f32.bf16 r, ha", __bfloat162float(a))
INSTRUCTION_TEST(FloatsToHalfPair, half, float, "cvt.rn.f16x2.f32 r, ra, rb; mov.b32 {hc, h}, r", __float2half_rn(a))
INSTRUCTION_TEST(MulBfloat, bf16, bf16, "mul.bf16 h, ha, hb", __double2bfloat16(double{float(a)} * float(b)))
INSTRUCTION_TEST(MaxKeepsNan, float, float, "abs.f32 ra, ra; abs.f32 rb, rb; max.NaN.f32 r, ra, rb", std::isunordered(a, b) ? NAN : std::max(std::fabs(a), std::fabs(b)))
INSTRUCTION_TEST(MinOfPairs, int16_t, int16_t, "mov.b32 ra, {hc, ha}; mov.b32 rb, {hc, hb}; min.relu.s16x2 r, ra, rb; mov.b32 {hc, h}, r", std::max<int16_t>(std::min(a, b), 0))
// clang-format on

__global__ void reduce_half_warps(int* values) {
  const unsigned members = threadIdx.x < 16 ? 0xFFFF : 0xFFFF0000;
  values[threadIdx.x] = __reduce_add_sync(members, static_cast<int>(threadIdx.x)) +
                        __reduce_min_sync(members, -static_cast<int>(threadIdx.x));
}

TEST(Warp, ReducesEachGroupOfMembers) {
  const DeviceArray<int> values(32);
  reduce_half_warps<<<1, 32>>>(values.get());
  std::vector<int> expected(32, 376 - 31);
  std::fill_n(expected.begin(), 16, 120 - 15);
  EXPECT_EQ(values.read(), expected);
}

constexpr int kTile = 128;

__global__ void reverse_with_async_copies(const int* from, int* to, int* early) {
  __shared__ int tile[kTile];
  tile[threadIdx.x] = -1;
  const auto slot = static_cast<unsigned>(__cvta_generic_to_shared(&tile[threadIdx.x]));
  asm volatile("cp.async.ca.shared.global [%0], [%1], 4, %2; cp.async.commit_group;" ::"r"(slot),
               "l"(from + threadIdx.x), "r"(threadIdx.x == 0 ? 0 : 4)
               : "memory");
  early[threadIdx.x] = tile[threadIdx.x];
  asm volatile("cp.async.wait_group 0;" ::: "memory");
  __syncthreads();
  to[threadIdx.x] = tile[kTile - 1 - threadIdx.x];
}

__global__ void reverse_with_bulk_copy(const int* from, int* to) {
  __shared__ alignas(16) int tile[kTile];
  __shared__ uint64_t storage;
  auto& barrier = reinterpret_cast<cuda::barrier<cuda::thread_scope_block>&>(storage);
  if (threadIdx.x == 0) {
    init(&barrier, kTile);
  }
  __syncthreads();
  if (threadIdx.x == 0) {
    cuda::memcpy_async(tile, from, cuda::aligned_size_t<16>(sizeof(tile)), barrier);
  }
  barrier.arrive_and_wait();
  to[threadIdx.x] = tile[kTile - 1 - threadIdx.x];
}

TEST(AsyncCopy, LandsWhenItIsWaitedFor) {
  std::vector<int> values(kTile);
  std::iota(values.begin(), values.end(), 1);
  const DeviceArray<int> from(values);
  const DeviceArray<int> to(kTile);
  const DeviceArray<int> early(kTile);
  std::reverse(values.begin(), values.end());

  reverse_with_bulk_copy<<<1, kTile>>>(from.get(), to.get());
  EXPECT_EQ(to.read(), values);

  reverse_with_async_copies<<<1, kTile>>>(from.get(), to.get(), early.get());
  values.back() = 0;  // thread 0 copied no bytes, and filled with zeros
  EXPECT_EQ(to.read(), values);
  EXPECT_EQ(early.read(), std::vector<int>(kTile, -1));
}

}  // namespace gpusim::test
