// mma and ldmatrix. The fragments are placed by the PTX ISA's formulas, element by element.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <type_traits>

#include "gpusim/tests/support.cuh"

namespace gpusim::test {
namespace {

constexpr int kRows = 16;
constexpr int kColumns = 8;

// Adds a b to c. All three are row-major.
template <class T, int kDepth>
__global__ void multiply_tiles(const float* a, const float* b, float* c) {
  const int group = threadIdx.x >> 2;
  const int member = threadIdx.x % 4;
  alignas(4) T left[8] = {};
  alignas(4) T right[4] = {};
  float* sums[4];
  for (int i = 0; i < kDepth / 2; ++i) {
    const int row = i < 2 || (i >= 4 && i < 6) ? group : group + 8;
    left[i] = T(a[row * kDepth + member * 2 + (i & 1) + (i < 4 ? 0 : 8)]);
  }
  for (int i = 0; i < kDepth / 4; ++i) {
    right[i] = T(b[(member * 2 + (i & 1) + (i < 2 ? 0 : 8)) * kColumns + group]);
  }
  for (int i = 0; i < 4; ++i) {
    sums[i] = &c[(i < 2 ? group : group + 8) * kColumns + member * 2 + (i & 1)];
  }
  unsigned x[4];
  unsigned y[2];
  memcpy(x, left, sizeof(x));
  memcpy(y, right, sizeof(y));
#define MMA(form, sources)                                                         \
  asm("mma.sync.aligned." form " {%0, %1, %2, %3}, " sources ", {%0, %1, %2, %3};" \
      : "+f"(*sums[0]), "+f"(*sums[1]), "+f"(*sums[2]), "+f"(*sums[3])             \
      : "r"(x[0]), "r"(x[1]), "r"(x[2]), "r"(x[3]), "r"(y[0]), "r"(y[1]))
  if constexpr (kDepth == 8) {
    MMA("m16n8k8.row.col.f32.f16.f16.f32", "{%4, %5}, {%8}");
  } else if constexpr (std::is_same_v<T, half>) {
    MMA("m16n8k16.row.col.f32.f16.f16.f32", "{%4, %5, %6, %7}, {%8, %9}");
  } else {
    MMA("m16n8k16.row.col.f32.bf16.bf16.f32", "{%4, %5, %6, %7}, {%8, %9}");
  }
#undef MMA
}

std::vector<float> small_integers(int count, int step) {
  std::vector<float> values(count);
  for (int index = 0; index < count; ++index) {
    values[index] = static_cast<float>(index * step % 251 - 125);
  }
  return values;
}

template <class T, int kDepth>
void expect_product() {
  const std::vector<float> a = small_integers(kRows * kDepth, 37);
  const std::vector<float> b = small_integers(kDepth * kColumns, 91);
  std::vector<float> c = small_integers(kRows * kColumns, 5);
  const DeviceArray<float> left(a);
  const DeviceArray<float> right(b);
  const DeviceArray<float> sums(c);
  multiply_tiles<T, kDepth><<<1, 32>>>(left.get(), right.get(), sums.get());
  for (int index = 0; index < kRows * kColumns; ++index) {
    for (int k = 0; k < kDepth; ++k) {
      c[index] += a[index / kColumns * kDepth + k] * b[k * kColumns + index % kColumns];
    }
  }
  EXPECT_EQ(sums.read(), c);
}

TEST(TensorCore, MultipliesHalvesEightDeep) { expect_product<half, 8>(); }
TEST(TensorCore, MultipliesHalvesSixteenDeep) { expect_product<half, 16>(); }
TEST(TensorCore, MultipliesBfloats) { expect_product<__nv_bfloat16, 16>(); }

// Element (row, column) of tile t holds the digits t, row, column in base 8.
__global__ void load_tiles(unsigned* words) {
  __shared__ alignas(16) uint16_t rows[32][8];
  const unsigned lane = threadIdx.x;
  for (unsigned column = 0; column < 8; ++column) {
    rows[31 - lane][column] = lane * 8 + column;
  }
  __syncwarp();
  const auto row = static_cast<unsigned>(__cvta_generic_to_shared(rows[31 - lane]));
  unsigned* w = words + lane * 7;
  asm volatile(
      "ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%7];"
      "ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {%4, %5}, [%7];"
      "ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%6}, [%7];"
      : "=&r"(w[0]), "=&r"(w[1]), "=&r"(w[2]), "=&r"(w[3]), "=&r"(w[4]), "=&r"(w[5]), "=&r"(w[6])
      : "r"(row)
      : "memory");
}

TEST(TensorCore, LoadsTilesPlainAndTransposed) {
  std::vector<unsigned> expected;
  for (unsigned lane = 0; lane < 32; ++lane) {
    const auto pair = [](unsigned first, unsigned step) { return first | (first + step) << 16; };
    for (unsigned tile = 0; tile < 4; ++tile) {
      expected.push_back(pair(tile * 64 + lane * 2, 1));
    }
    for (unsigned tile = 0; tile < 2; ++tile) {
      expected.push_back(pair(tile * 64 + lane % 4 * 16 + lane / 4, 8));
    }
    expected.push_back(pair(lane * 2, 1));
  }
  const DeviceArray<unsigned> words(expected.size());
  load_tiles<<<1, 32>>>(words.get());
  EXPECT_EQ(words.read(), expected);
}

}  // namespace
}  // namespace gpusim::test
