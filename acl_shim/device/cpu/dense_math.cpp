#include "acl_shim/device/cpu/dense_math.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <type_traits>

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

template <typename C>
void add_product(MatrixBlock<C> a, MatrixBlock<C> b, C alpha, C* c, std::int64_t c_stride) {
  Eigen::Map<Lines<C, Eigen::RowMajor>, 0, Eigen::OuterStride<>> result(
      c, a.rows, b.columns, Eigen::OuterStride<>(c_stride));
  with_matrix(a, [&](const auto& left) {
    with_matrix(b, [&](const auto& right) { result.noalias() += alpha * left * right; });
  });
}

template <typename C>
C maximum(const C* values, std::int64_t count) {
  return ConstValues<C>(values, count).maxCoeff();
}

// Rounding errors would pile up over a long row.
template <typename C, typename Sum>
double sum_in_pieces(const C* values, std::int64_t count, Sum sum_of) {
  constexpr std::int64_t kPiece = 1024;
  double total = 0;
  for (std::int64_t first = 0; first < count; first += kPiece) {
    total += sum_of(ConstValues<C>(values + first, std::min(kPiece, count - first)));
  }
  return total;
}

template <typename C>
double sum(const C* values, std::int64_t count) {
  return sum_in_pieces(values, count, [](const auto& piece) { return piece.sum(); });
}

template <typename C>
double sum_of_squares(const C* values, std::int64_t count, C centre) {
  return sum_in_pieces(values, count,
                       [&](const auto& piece) { return (piece - centre).square().sum(); });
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
    for (std::int64_t i = 0; i < length; ++i) {
      const C exponent = values[i] - shift;
      const bool vanishes = exponent < kVanishing;
      const bool is_raised = exponent < kLeastNormal;
      scales[i] = vanishes ? 0 : is_raised ? lowering : 1;
      values[i] = vanishes ? 0 : is_raised ? exponent + kRaise : exponent;
    }
    Values<C> run(values, length);
    run = run.exp() * Values<C>(scales, length);
  }
}

}  // namespace

template <typename C>
DenseMath<C> dense_math() {
  return {add_product<C>, maximum<C>, sum<C>, sum_of_squares<C>, exponentiate<C>};
}

template DenseMath<float> dense_math();
template DenseMath<double> dense_math();

}  // namespace acl_shim::cpu::ACL_SHIM_INSTRUCTION_SET
