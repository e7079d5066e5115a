// Operators that write a tensor from scalars, or from one other tensor.

#include <algorithm>
#include <cmath>
#include <iomanip>

#include "acl_shim/ops/overlap.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/elementary.h"
#include "core/elementwise/movement.h"
#include "core/positional/basic.h"
#include "generated/ops/shapes/planners.h"

namespace acl_shim::ops {
namespace {

// Callers size `out` in their own arithmetic, so a length is right if either precision gives it.
bool has_length(std::int64_t length, double start, double end, double step) {
  const auto as_float = [](double value) { return math::convert<float>(value); };
  return std::ceil((end - start) / step) == static_cast<double>(length) ||
         std::ceil((as_float(end) - as_float(start)) / as_float(step)) ==
             static_cast<float>(length);
}

std::int64_t whole_value(const Scalar& scalar) {
  std::int64_t value = 0;
  convert_scalar(scalar, ACL_INT64, reinterpret_cast<std::byte*>(&value));
  return value;
}

// As PyTorch converts the numbers of a progression of integers.
std::int64_t truncated(const Scalar& scalar) {
  return whole_value(kind_of(scalar.type) < TypeKind::kFloat ? scalar
                                                             : element_of(scalar, ACL_INT64));
}

std::int64_t truncated_step(const Scalar& step) {
  if (truncated(step) == 0) {
    refuse("step is ", real_value(step), "; expected a size of at least 1, as out holds integers");
  }
  return truncated(step);
}

// Fills a view that may overlap itself. Its parts do not, so no two threads write one address.
void append_fill_in_parts(OperatorPlan& plan, const Tensor& view, const Scalar& value,
                          std::int64_t parts) {
  constexpr std::int64_t kMostParts = 4096;
  if (view.element_count == 0 || !overlaps_itself(view)) {
    return append_fill(plan, view, value);
  }
  const auto parts_along = [&](int dim) {
    return view.shape[dim] == 1 ? INT64_MAX : view.strides[dim] == 0 ? 1 : view.shape[dim];
  };
  int best = 0;
  for (int dim = 1; dim < view.rank; ++dim) {
    best = parts_along(dim) < parts_along(best) ? dim : best;
  }
  if (parts_along(best) > kMostParts / parts) {
    check_overlap(view, {});
  }
  for (std::int64_t i = 0; i < parts_along(best); ++i) {
    append_fill_in_parts(plan, narrow(view, best, i, 1), value, parts * parts_along(best));
  }
}

// out[i] = value + (i - origin) * step. `for_integers` says that whole numbers must be met.
void append_ramp(OperatorPlan& plan, const Tensor& out, double value, double step,
                 std::int64_t origin, bool for_integers) {
  if (out.element_count == 0) {
    return;
  }
  if (!for_integers) {
    const StagedOutput result(plan, out, out.type);
    const Arange work{result->data, value, step, 0, 0, origin};
    plan.append(PositionalTask{out.type, out.element_count, work});
    result.finish();
    return;
  }
  // The product is rounded first, as a fused sum can fall just short of a whole number.
  const Tensor products = scratch(plan, ACL_DOUBLE, shape_of(out));
  append_ramp(plan, products, 0, step, origin, false);
  const Scalar term = scalar_of(value);
  const Scalar one = scalar_of(1);
  append_elementwise<math::WithScalar<math::Add>>(plan, ACL_DOUBLE, out, {&products},
                                                  {&term, &one});
}

// As in PyTorch, each half counts from its own end, so that both ends are exact.
void append_linspace(OperatorPlan& plan, const Tensor& out, double start, double end,
                     bool for_integers) {
  const std::int64_t steps = out.element_count;
  const std::int64_t half = std::max<std::int64_t>(steps / 2, 1);
  const double step = steps > 1 ? (end - start) / static_cast<double>(steps - 1) : 0;
  append_ramp(plan, narrow(out, 0, 0, half), start, step, 0, for_integers);
  append_ramp(plan, narrow(out, 0, half, steps - half), end, step, steps - half - 1, for_integers);
}

void output_steps(OperatorPlan& plan, const Scalar& start, const Scalar& end, std::int64_t steps,
                  const Tensor& out) {
  check_range("steps", steps, 0);
  const bool has_complex_end =
      std::max(kind_of(start.type), kind_of(end.type)) == TypeKind::kComplex;
  plan.output(out, {steps}, one_of(Types::kNumbers, has_complex_end ? ACL_COMPLEX64 : ACL_FLOAT));
  check_overlap(out, {});
}

// Evenly spaced values, for a result of `type`. That of `out` may be wider.
void append_steps(OperatorPlan& plan, const Tensor& out, const Scalar& start, const Scalar& end,
                  aclDataType type) {
  const bool is_complex = kind_of(type) == TypeKind::kComplex;
  const auto value_of = [&](const Scalar& scalar) {
    Scalar given = is_integer(type) ? element_of(scalar, type) : scalar;
    given.name = scalar.name;
    return is_complex ? math::read<math::Complex128>(element_of(given, ACL_COMPLEX128).bytes.data())
                      : math::Complex128{real_value(given), 0};
  };
  const math::Complex128 first = value_of(start);
  const math::Complex128 last = value_of(end);
  if (out.element_count == 0) {
    return;
  }
  append_linspace(plan, is_complex ? complex_part(out, 0) : out, first.real, last.real,
                  is_integer(type));
  if (is_complex) {
    append_linspace(plan, complex_part(out, 1), first.imag, last.imag, false);
  }
}

void check_progression(double start, double end, double step) {
  if (!std::isfinite(end - start) || !std::isfinite(step) || step == 0 ||
      (end - start) / step < 0) {
    refuse("start is ", start, ", end is ", end, " and step is ", step,
           "; expected finite numbers, and a step that is not 0 and leads toward end");
  }
}

[[noreturn]] void refuse_length(const Tensor& out, double length) {
  refuse("out has shape ", text_of(shape_of(out)), "; expected [", std::fixed, std::setprecision(0),
         length + 0.0, "]");
}

void append_progression(OperatorPlan& plan, const Tensor& out, Arange work) {
  check_overlap(out, {});
  if (out.element_count == 0) {
    return;
  }
  const bool widens = kind_of(out.type) < TypeKind::kFloat && out.type != ACL_INT32;
  const StagedOutput result(plan, out, widens ? ACL_INT64 : out.type);
  work.out = result->data;
  plan.append(PositionalTask{result->type, out.element_count, work});
  result.finish();
}

}  // namespace

void plan_cast(OperatorPlan& plan, const Tensor& self, aclDataType dtype, const Tensor& out) {
  check_type("dtype", dtype, Types::kAll);
  plan.output_type(out, exactly(dtype, "dtype"));
  plan_elementwise<math::Copy>(plan, self.type, out, {&self});
}

void plan_inplace_copy(OperatorPlan& plan, const Tensor& selfRef, const Tensor& src) {
  check_broadcasts(src, shape_of(selfRef));
  check_type(src, Types::kAll);
  const Tensor source = expand(src, shape_of(selfRef));
  plan_elementwise<math::Copy>(plan, src.type, selfRef, {&source});
}

void plan_inplace_fill_scalar(OperatorPlan& plan, const Tensor& selfRef, const Scalar& value) {
  check_type(selfRef, Types::kAll);
  append_fill_in_parts(plan, selfRef, value, 1);
}

void plan_inplace_zero(OperatorPlan& plan, const Tensor& selfRef) {
  plan_inplace_fill_scalar(plan, selfRef, scalar_of(0.0));
}

void plan_inplace_one(OperatorPlan& plan, const Tensor& selfRef) {
  plan_inplace_fill_scalar(plan, selfRef, scalar_of(1.0));
}

void plan_eye(OperatorPlan& plan, int64_t n, int64_t m, const Tensor& out) {
  check_range("n", n, 0);
  check_range("m", m, 0);
  plan.output(out, {n, m}, one_of(Types::kAll, ACL_FLOAT));
  check_overlap(out, {});
  append_zero(plan, out);
  const Dims strides = strides_of(out);
  append_fill(plan, as_strided(out, {std::min(n, m)}, {strides[0] + strides[1]}), scalar_of(1.0));
}

void plan_inplace_fill_diagonal(OperatorPlan& plan, const Tensor& selfRef, const Scalar& fillValue,
                                bool wrap) {
  check_type(selfRef, Types::kAll);
  check_rank(selfRef, 2, kMaxRank);
  check_overlap(selfRef, {});
  const std::int64_t height = selfRef.shape[0];
  const std::int64_t width = selfRef.shape[1];
  const Dims strides = strides_of(selfRef);
  std::int64_t step = 0;
  for (int dim = 0; dim < selfRef.rank; ++dim) {
    if (selfRef.rank > 2 && selfRef.shape[dim] != height) {
      refuse("selfRef has shape ", text_of(shape_of(selfRef)),
             "; expected two dimensions, or equal sizes");
    }
    step += selfRef.element_count > 0 ? strides[dim] : 0;
  }
  // A diagonal that wraps leaves out one row, and starts again.
  const std::int64_t blocks = wrap && width > 0 && width < height ? height / (width + 1) : 0;
  const std::int64_t rest = height - (blocks > 0 ? blocks * (width + 1) : 0);
  const std::int64_t block_step = blocks > 0 ? (width + 1) * strides[0] : 0;
  if (blocks > 0) {
    append_fill(plan, as_strided(selfRef, {blocks, width}, {block_step, step}), fillValue);
  }
  append_fill(plan, as_strided(selfRef, {std::min(rest, width)}, {step}, blocks * block_step),
              fillValue);
}

void plan_linspace(OperatorPlan& plan, const Scalar& start, const Scalar& end, int64_t steps,
                   const Tensor& out) {
  output_steps(plan, start, end, steps, out);
  append_steps(plan, out, start, end, out.type);
}

void plan_log_space(OperatorPlan& plan, const Scalar& start, const Scalar& end, int64_t steps,
                    double base, const Tensor& out) {
  output_steps(plan, start, end, steps, out);
  const aclDataType wide = kind_of(out.type) == TypeKind::kComplex ? ACL_COMPLEX128 : ACL_DOUBLE;
  const Tensor exponents = scratch(plan, wide, {steps});
  const Scalar raised = scalar_of(base);
  append_steps(plan, exponents, start, end, is_integer(out.type) && steps > 1 ? ACL_INT64 : wide);
  append_elementwise<math::PowOfScalar>(plan, wide, out, {&exponents}, {&raised});
}

void plan_arange(OperatorPlan& plan, const Scalar& start, const Scalar& end, const Scalar& step,
                 const Tensor& out) {
  const bool are_whole =
      std::max({kind_of(start.type), kind_of(end.type), kind_of(step.type)}) < TypeKind::kFloat;
  plan.output_type(out, one_of(Types::kReals, are_whole ? ACL_INT64 : ACL_FLOAT));
  Arange work{.out = nullptr,
              .start = real_value(start),
              .step = real_value(step),
              .whole_start = 0,
              .whole_step = 0};
  const double last = real_value(end);
  check_progression(work.start, last, work.step);
  const bool is_whole = kind_of(out.type) < TypeKind::kFloat;
  if (is_whole) {
    work.whole_start = truncated(start);
    work.whole_step = truncated_step(step);
  }
  const double unrounded_length = std::ceil((last - work.start) / work.step);
  double length = unrounded_length;
  // Doubles cannot tell large integers apart. For INT64, PyTorch also rounds before it counts.
  if (is_whole && (are_whole || out.type == ACL_INT64)) {
    const auto distance = static_cast<double>(__int128_t{truncated(end)} - work.whole_start);
    length = std::ceil(distance / static_cast<double>(work.whole_step));
  }
  if (out.lacks_shape) {
    plan.output_shape(out, {math::convert<std::int64_t>(length)});
  }
  // ggml pads the shape with ones.
  const std::int64_t count = out.element_count;
  if (out.rank == 0 || out.shape[out.rank - 1] != count ||
      (static_cast<double>(count) != length &&
       (is_whole ? are_whole || static_cast<double>(count) != unrounded_length
                 : !has_length(count, work.start, last, work.step)))) {
    refuse_length(out, length);
  }
  append_progression(plan, out, work);
}

void plan_range(OperatorPlan& plan, const Scalar& start, const Scalar& end, const Scalar& step,
                const Tensor& out) {
  plan.output_type(out, one_of(Types::kQuantities, ACL_FLOAT));
  Arange work{nullptr, real_value(start), real_value(step), 0, 0};
  const double last = real_value(end);
  check_progression(work.start, last, work.step);
  double length = std::floor((last - work.start) / work.step + 1);
  // Callers size a 16-bit `out` in float32.
  const auto single = [](double value) { return math::convert<float>(value); };
  const double single_length =
      std::floor((single(last) - single(work.start)) / single(work.step) + 1);
  if (is_integer(out.type)) {
    work.whole_start = truncated(start);
    work.whole_step = truncated_step(step);
    const __int128_t steps = (__int128_t{truncated(end)} - work.whole_start) / work.whole_step;
    length = static_cast<double>(steps + 1);
  }
  if (out.lacks_shape) {
    plan.output_shape(out, {math::convert<std::int64_t>(length)});
  }
  const auto count = static_cast<double>(out.element_count);
  if (count != length && (is_integer(out.type) || count != single_length)) {
    refuse_length(out, length);
  }
  append_progression(plan, out, work);
}

}  // namespace acl_shim::ops
