#include "acl_shim/ops/products/composed_product.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"

namespace acl_shim::ops {
namespace {

constexpr int kDigitBits = 16;
constexpr std::size_t kDigitsInAWord = 64 / kDigitBits;
// A double holds the sum of this many products of digits exactly.
constexpr std::int64_t kMostExactTerms = std::int64_t{1} << (53 - 2 * kDigitBits);
constexpr std::int64_t kMostIntegerTerms = std::int64_t{1} << 32;

void append_complex_product(OperatorPlan& plan, aclDataType type, const Tensor& a, const Tensor& b,
                            const Tensor& out) {
  const aclDataType real = real_type(type);
  const auto parts_of = [&](const Tensor& factor) {
    const Tensor whole = factor.type == type ? factor : stage_factor(plan, factor, type);
    return std::array{stage_factor(plan, complex_part(whole, 0), real),
                      stage_factor(plan, complex_part(whole, 1), real)};
  };
  const auto left = parts_of(a);
  const auto right = parts_of(b);
  const Tensor sums = scratch(plan, real, shape_of(out));
  const ProductMath math{real, Precision::kFull};
  for (const int part : {0, 1}) {
    append_real_product(plan, math, left[0], right[part], sums);
    append_real_product(plan, math, left[1], right[1 - part], sums, part == 0 ? -1 : 1, &sums, 1);
    append_copy(plan, complex_part(out, part), sums);
  }
}

// As doubles, from the least significant. Only the last has the sign.
std::vector<Tensor> digits_of(OperatorPlan& plan, const Tensor& factor) {
  const int count = element_bits(factor.type) / kDigitBits;
  if (count <= 1) {
    return {stage_factor(plan, factor, ACL_DOUBLE)};
  }
  const bool is_signed = factor.type == ACL_INT32 || factor.type == ACL_INT64;
  Dims strides = strides_of(factor);
  for (int dim = 0; dim < factor.rank; ++dim) {
    strides[dim] *= count;
  }
  std::vector<Tensor> digits;
  for (int place = 0; place < count; ++place) {
    Tensor digit = factor;
    digit.type = is_signed && place == count - 1 ? ACL_INT16 : ACL_UINT16;
    digits.push_back(
        stage_factor(plan, as_strided(digit, shape_of(factor), strides, place), ACL_DOUBLE));
  }
  return digits;
}

// Long multiplication, so that BLAS does the work and nothing rounds.
void append_integer_product(OperatorPlan& plan, aclDataType type, const Tensor& a, const Tensor& b,
                            const Tensor& out) {
  const std::int64_t length = extent_at(a, 0);
  check_range("the inner dimension of a product of integers", length, 0, kMostIntegerTerms);
  const std::vector<Tensor> left = digits_of(plan, a);
  const std::vector<Tensor> right = digits_of(plan, b);
  const Tensor sums = scratch(plan, ACL_DOUBLE, shape_of(out));
  const StagedOutput total(plan, out, math::compute_class(type), true);
  append_zero(plan, *total);
  for (std::int64_t first = 0; first < length; first += kMostExactTerms) {
    const std::int64_t count = std::min(kMostExactTerms, length - first);
    for (std::size_t i = 0; i < left.size(); ++i) {
      for (std::size_t j = 0; j < right.size() && i + j < kDigitsInAWord; ++j) {
        append_real_product(plan, {ACL_DOUBLE, Precision::kFull},
                            narrow(left[i], a.rank - 1, first, count),
                            narrow(right[j], b.rank - 2, first, count), sums);
        const Scalar weight = scalar_of(std::ldexp(1, static_cast<int>(i + j) * kDigitBits));
        append_elementwise<math::Add>(plan, total->type, *total, {&*total, &sums}, {&weight});
      }
    }
  }
  total.finish();
}

}  // namespace

void append_matrix_product(OperatorPlan& plan, ProductMath math, const Tensor& a, const Tensor& b,
                           const Tensor& out) {
  const ScratchScope scope(plan);
  if (a.element_count == 0 || b.element_count == 0) {
    append_zero(plan, out);
  } else if (kind_of(math.type) == TypeKind::kComplex) {
    append_complex_product(plan, math.type, a, b, out);
  } else if (is_integer(math.type)) {
    append_integer_product(plan, math.type, a, b, out);
  } else {
    append_real_product(plan, math, a, b, out);
  }
}

}  // namespace acl_shim::ops
