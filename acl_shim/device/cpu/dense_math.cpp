#include "acl_shim/device/cpu/dense_math.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <cstring>
#include <type_traits>
#include <unsupported/Eigen/SpecialFunctions>

#include "acl_shim/device/cpu/panel_product.h"

namespace acl_shim::cpu::ACL_SHIM_INSTRUCTION_SET {
namespace {

template <typename C>
using Values = Eigen::Map<Eigen::Array<C, Eigen::Dynamic, 1>>;
template <typename C>
using ConstValues = Eigen::Map<const Eigen::Array<C, Eigen::Dynamic, 1>>;
template <typename C, int kOrder>
using Lines = Eigen::Matrix<C, Eigen::Dynamic, Eigen::Dynamic, kOrder>;

template <typename C, typename Body>
void with_matrix(const MatrixBlock<C>& block, Body body) {
  const Eigen::OuterStride<> stride(block.line_stride);
  if (block.lines_are_columns) {
    body(Eigen::Map<const Lines<C, Eigen::ColMajor>, 0, Eigen::OuterStride<>>(
        block.data, block.rows, block.columns, stride));
  } else {
    body(Eigen::Map<const Lines<C, Eigen::RowMajor>, 0, Eigen::OuterStride<>>(
        block.data, block.rows, block.columns, stride));
  }
}

// y += alpha * a @ x
template <typename C>
void add_vector_product(MatrixBlock<C> a, const C* x, std::int64_t x_stride, C alpha, C* y,
                        std::int64_t y_stride) {
  using Vector = Eigen::Matrix<C, Eigen::Dynamic, 1>;
  using Stride = Eigen::InnerStride<>;
  const auto add = [&](const auto& factor, auto result) {
    with_matrix(a, [&](const auto& matrix) { result.noalias() += alpha * (matrix * factor); });
  };
  if (x_stride == 1 && y_stride == 1) {
    add(Eigen::Map<const Vector>(x, a.columns), Eigen::Map<Vector>(y, a.rows));
  } else {
    add(Eigen::Map<const Vector, 0, Stride>(x, a.columns, Stride(x_stride)),
        Eigen::Map<Vector, 0, Stride>(y, a.rows, Stride(y_stride)));
  }
}

template <typename C>
void add_product(MatrixBlock<C> a, MatrixBlock<C> b, C alpha, C* c, std::int64_t c_stride) {
  if (b.columns == 1) {
    add_vector_product(a, b.data, b.lines_are_columns ? 1 : b.line_stride, alpha, c, c_stride);
  } else if (a.rows > kFewRows || (a.rows >= 4 && b.columns >= 32)) {
    PanelProduct<C>::add(a, b, alpha, c, c_stride);
  } else {
    const MatrixBlock<C> transposed{b.data, b.columns, b.rows, b.line_stride, !b.lines_are_columns};
    for (std::int64_t row = 0; row < a.rows; ++row) {
      add_vector_product(transposed, &a.at(row, 0), a.lines_are_columns ? a.line_stride : 1, alpha,
                         c + row * c_stride, 1);
    }
  }
}

template <typename C>
C maximum(const C* values, std::int64_t count) {
  return ConstValues<C>(values, count).maxCoeff();
}

// Rounding errors would pile up over a long row.
template <typename C>
double sum(const C* values, std::int64_t count) {
  constexpr std::int64_t kPiece = 1024;
  double total = 0;
  for (std::int64_t first = 0; first < count; first += kPiece) {
    total += ConstValues<C>(values + first, std::min(kPiece, count - first)).sum();
  }
  return total;
}

// Eigen's exp stops at the least normal number, even for minus infinity. So an exponent below that
// is raised, and its result is scaled back.
template <typename C>
void exponentiate(C* values, std::int64_t count, C shift) {
  constexpr C kLeastNormal = std::is_same_v<C, float> ? -87 : -708;
  constexpr C kVanishing = std::is_same_v<C, float> ? -104 : -746;
  constexpr C kRaise = 64;
  constexpr std::int64_t kRun = 256;
  const C lowering = std::exp(-kRaise);
  C scales[kRun];
  for (std::int64_t length = 0; count > 0; count -= length, values += length) {
    length = std::min(count, kRun);
    Values<C> run(values, length);
    int low = 0;
    for (std::int64_t i = 0; i < length; ++i) {
      low += values[i] - shift < kLeastNormal ? 1 : 0;
    }
    if (low == 0) {
      run = (run - shift).exp();
      continue;
    }
    for (std::int64_t i = 0; i < length; ++i) {
      const C exponent = values[i] - shift;
      const bool vanishes = exponent < kVanishing;
      const bool is_raised = exponent < kLeastNormal;
      scales[i] = vanishes ? 0 : is_raised ? lowering : 1;
      values[i] = vanishes ? 0 : is_raised ? exponent + kRaise : exponent;
    }
    run = run.exp() * Values<C>(scales, length);
  }
}

using Run = Eigen::Array<float, 64, 1>;

// Every element passes through a whole Run, so its result does not depend on its place.
template <Run (*kFunction)(const Run&)>
void activate(std::byte* to, const std::byte* from, std::int64_t count) {
  Run run;
  for (; count >= run.size(); count -= run.size(), to += sizeof run, from += sizeof run) {
    std::memcpy(run.data(), from, sizeof run);
    run = kFunction(run);
    std::memcpy(to, run.data(), sizeof run);
  }
  if (count > 0) {
    run.setZero();
    std::memcpy(run.data(), from, count * sizeof(float));
    run = kFunction(run);
    std::memcpy(to, run.data(), count * sizeof(float));
  }
}

// These follow core/elementwise/activation.h.
Run gelu(const Run& x) {
  const Run scaled = x * static_cast<float>(M_SQRT1_2);
  Run erf = scaled.erf();
  // Eigen's erf may stop short of 1, or pass it.
  for (Eigen::Index i = 0; i < erf.size(); ++i) {
    erf[i] = std::abs(scaled[i]) > 4 || std::abs(erf[i]) > 1 ? std::copysign(1.0F, x[i]) : erf[i];
  }
  return x * 0.5F * (1 + erf);
}

// Eigen's exp overflows a little early, or not at all. So e is taken out of the greatest powers.
Run times_sigmoid(const Run& x, const Run& gate) {
  constexpr float kLarge = 88;
  Run exponents;
  Run scales;
  for (Eigen::Index i = 0; i < x.size(); ++i) {
    const float exponent = -gate[i];
    exponents[i] = exponent > kLarge + 1 ? kLarge : exponent > kLarge ? exponent - 1 : exponent;
    scales[i] = exponent > kLarge ? static_cast<float>(M_E) : 1;
  }
  return x / (1 + exponents.exp() * scales);
}

Run gelu_by_tanh(const Run& x) {
  return times_sigmoid(x, static_cast<float>(M_SQRT2 * M_2_SQRTPI) * (x + 0.044715F * x * x * x));
}

Run silu(const Run& x) { return times_sigmoid(x, x); }

template <typename C>
DenseMath<C> dense_math() {
  return {add_product<C>, maximum<C>, sum<C>, exponentiate<C>};
}

}  // namespace

Activations::Loop vector_function(std::string_view name);

InstructionSet instruction_set() {
  return {dense_math<float>(),
          dense_math<double>(),
          {activate<gelu>, activate<gelu_by_tanh>, activate<silu>},
          vector_function};
}

}  // namespace acl_shim::cpu::ACL_SHIM_INSTRUCTION_SET
