// The library uses one instruction set. This tests each that the processor has.

#include "acl_shim/device/cpu/dense_math.h"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <limits>
#include <utility>
#include <vector>

namespace acl_shim::cpu {
namespace {

std::vector<InstructionSet> instruction_sets() {
  std::vector<InstructionSet> sets = {baseline::instruction_set()};
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
    sets.push_back(avx2::instruction_set());
  }
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq")) {
    sets.push_back(avx512::instruction_set());
  }
#endif
  return sets;
}

// Small integers make each sum exact. The gaps between lines must be neither read nor written.
template <typename C>
void check_product(const DenseMath<C>& math, int m, int n, int k, int layout) {
  std::vector<C> memory[2];
  const auto factor = [&](int index, int rows, int columns) {
    const bool by_columns = (layout >> index & 1) != 0;
    const int stride = (by_columns ? rows : columns) + 3;
    memory[index].resize((by_columns ? columns : rows) * stride - 3);
    for (int i = 0; i < std::ssize(memory[index]); ++i) {
      memory[index][i] = i % stride < stride - 3 ? static_cast<C>(i * 7 % 23 - 11) : NAN;
    }
    return MatrixBlock<C>{memory[index].data(), rows, columns, stride, by_columns};
  };
  const MatrixBlock<C> a = factor(0, m, k);
  const MatrixBlock<C> b = factor(1, k, n);
  std::vector<C> found(m * (n + 1) - 1, 5);
  std::vector<C> expected = found;
  for (int i = 0; i < m * n; ++i) {
    for (int j = 0; j < k; ++j) {
      expected[i + i / n] += 2 * a.at(i / n, j) * b.at(j, i % n);
    }
  }
  math.add_product(a, b, 2, found.data(), n + 1);
  EXPECT_EQ(found, expected) << m << " x " << k << " by " << k << " x " << n << ", " << layout;
}

TEST(DenseMath, MultipliesWholePanelsAndTheirEdges) {
  const int sizes[][3] = {{1, 1, 1}, {1, 70, 33}, {4, 33, 5},   {8, 9, 40},    {21, 1, 40},
                          {9, 2, 1}, {12, 64, 3}, {13, 97, 19}, {11, 19, 275}, {12, 112, 145}};
  for (const InstructionSet& set : instruction_sets()) {
    for (const auto& [m, n, k] : sizes) {
      for (int layout = 0; layout < 4; ++layout) {
        check_product(set.floats, m, n, k, layout);
        check_product(set.doubles, m, n, k, layout);
      }
    }
  }
}

// The bounds are those of the differential test.
TEST(DenseMath, ActivationsAreWithinFourEpsilons) {
  constexpr int kSteps = 20000;
  std::vector<float> xs = {NAN, HUGE_VALF, -HUGE_VALF, 3e38F, -3e38F, 1e-30F, -200, 200};
  for (int i = -kSteps; i <= kSteps; ++i) {
    xs.push_back(static_cast<float>(i) * (88.72F / kSteps));
  }
  const auto check = [&](Activations::Loop loop, bool is_relative, double (*factor)(double)) {
    std::vector<float> ys = xs;
    auto* const bytes = reinterpret_cast<std::byte*>(ys.data());
    loop(bytes, bytes, std::ssize(ys));
    for (std::size_t i = 0; i < xs.size(); ++i) {
      const double expected = xs[i] * factor(xs[i]);
      const double scale = is_relative || std::abs(xs[i]) > 100 ? expected : xs[i];
      const double bound = 0x1p-21 * std::abs(scale) + std::numeric_limits<float>::min();
      ASSERT_TRUE(std::isnan(expected) ? std::isnan(ys[i])
                                       : ys[i] == expected || std::abs(ys[i] - expected) <= bound)
          << xs[i] << " gives " << ys[i] << "; expected " << expected;
    }
  };
  for (const InstructionSet& set : instruction_sets()) {
    check(set.activations.gelu, false, [](double x) { return std::erfc(-x * M_SQRT1_2) / 2; });
    check(set.activations.gelu_by_tanh, false, [](double x) {
      return (1 + std::tanh(std::sqrt(M_2_PI) * (x + 0.044715 * x * x * x))) / 2;
    });
    check(set.activations.silu, true, [](double x) { return 1 / (1 + std::exp(-x)); });
  }
}

TEST(DenseMath, ElementaryFunctionsAreRoundedOnce) {
  using Exact = double (*)(double);
  const std::pair<const char*, Exact> functions[] = {
      {"acos", acos},
      {"acosh", acosh},
      {"asin", asin},
      {"asinh", asinh},
      {"atan", atan},
      {"atanh", atanh},
      {"cos", cos},
      {"cosh", cosh},
      {"erf", erf},
      {"erfc", erfc},
      {"exp", exp},
      {"exp2", exp2},
      {"expm1", expm1},
      {"log", log},
      {"log10", log10},
      {"log1p", log1p},
      {"log2", log2},
      {"sin", sin},
      {"sinh", sinh},
      {"tan", tan},
      {"tanh", tanh},
      {"sigmoid", [](double x) { return 1 / (1 + std::exp(-x)); }},
      {"cube", [](double x) { return std::pow(x, 3); }}};
  // Both zeros, both infinities, NaNs, and 32 floats in each binade. The last vector is not whole.
  std::vector<float> xs = {3};
  for (std::uint32_t bits = 0; bits < 1 << 14; ++bits) {
    xs.push_back(std::bit_cast<float>(bits << 18));
  }
  for (const InstructionSet& set : instruction_sets()) {
    for (const auto& [name, exact] : functions) {
      if (set.function("exp") == nullptr) {
        GTEST_SKIP() << "this C library has no vector functions";
      }
      std::vector<float> ys = xs;
      auto* const bytes = reinterpret_cast<std::byte*>(ys.data());
      set.function(name)(bytes, bytes, std::ssize(ys));
      for (std::size_t i = 0; i < xs.size(); ++i) {
        const double expected = exact(xs[i]);
        // A result that is nearly half way between two floats may round to either.
        const auto is_near = [&](double factor) {
          return std::bit_cast<int>(ys[i]) ==
                 (std::isnan(expected) ? 0x7fffffff
                                       : std::bit_cast<int>(static_cast<float>(expected * factor)));
        };
        ASSERT_TRUE(is_near(1 - 1e-14) || is_near(1 + 1e-14))
            << name << " of " << xs[i] << " gives " << ys[i] << "; expected " << expected;
      }
    }
  }
}

}  // namespace
}  // namespace acl_shim::cpu
