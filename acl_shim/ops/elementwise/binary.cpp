// Arithmetic of two operands that a formula cannot give.

#include "core/elementwise/binary.h"
#include "acl_shim/ops/steps/formula.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/elementary.h"
#include "core/elementwise/integer.h"
#include "core/elementwise/movement.h"
#include "core/elementwise/rare.h"
#include "generated/ops/elementwise/planners.h"

namespace acl_shim::ops {
namespace {

// Negated as the task will hold it, so that integers wrap around and floats stay unrounded.
Scalar negated(const Scalar& scalar, aclDataType type) {
  Scalar result{.name = scalar.name, .type = math::compute_class(type)};
  convert_scalar(scalar, type, result.bytes.data());  // Its refusals name the operands' type.
  convert_scalar(scalar, result.type, result.bytes.data());
  math::visit_type(math::ComputeClasses{}, result.type, [&](auto tag) {
    using T = typename decltype(tag)::Type;
    math::write(result.bytes.data(), math::negate(math::read<T>(result.bytes.data())));
  });
  return result;
}

// For the few operators in which PyTorch rounds a scalar to 16 bits before it computes.
Scalar rounded_beside(const Tensor& self, const Scalar& scalar) {
  return is_half(promote(self, scalar)) ? element_of(element_of(scalar, ACL_FLOAT), self.type)
                                        : scalar;
}

bool divides_integers(OperatorPlan& plan, aclDataType promoted, const Tensor& out) {
  plan.output_type(
      out, one_of(Types::kAll, kind_of(promoted) < TypeKind::kFloat ? ACL_FLOAT : promoted));
  return kind_of(promoted) < TypeKind::kFloat && is_integer(out.type);
}

// In 64 bits, so that a 0-D operand does not wrap around into the other's type.
void plan_integer_quotient(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                           const Tensor& out) {
  const auto as_vector = [](Tensor tensor) {
    tensor.rank = 1;
    return tensor;
  };
  const aclDataType type = comparison_type(promote(as_vector(self), as_vector(other)));
  plan_elementwise<math::TruncDivide>(plan, type, out, {&self, &other});
}

bool is_real_part(const Tensor& real, const Tensor& whole) {
  if (!whole.has_address || real.data != whole.data || whole.element_count == 0 ||
      (whole.type != ACL_COMPLEX64 && whole.type != ACL_COMPLEX128)) {
    return false;
  }
  const Tensor part = complex_part(whole, 0);
  return real.type == part.type && shape_of(real) == shape_of(part) &&
         strides_of(real) == strides_of(part);
}

void plan_from_two_reals(OperatorPlan& plan, const ElementwiseFunction& function,
                         const Tensor& first, const Tensor& second, const Tensor& out) {
  check_type(first, Types::kFloats);
  check_type(second, first.type, first.name);
  const aclDataType type = first.type == ACL_DOUBLE ? ACL_COMPLEX128 : ACL_COMPLEX64;
  plan.output_type(out, able_to_hold(type));
  plan_elementwise(plan, {function, type, out, std::array{&first, &second}, {}});
}

}  // namespace

void plan_sub(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Scalar& alpha,
              const Tensor& out) {
  check_type(self, Types::kNumbers);
  check_type(other, Types::kNumbers);
  plan_add(plan, self, other, negated(alpha, promote(self, other)), out);
}

void plan_subs(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Scalar& alpha,
               const Tensor& out) {
  check_type(self, Types::kNumbers);
  plan_adds(plan, self, other, negated(alpha, promote(self, other)), out);
}

void plan_rsubs(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Scalar& alpha,
                const Tensor& out) {
  check_type(self, Types::kNumbers);
  plan_formula(plan, {math::kFunction<math::SubtractFrom>,
                      Types::kAll,
                      out,
                      {&self},
                      {rounded_beside(self, other)},
                      {alpha}});
}

void plan_remainder_tensor_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                                  const Tensor& out) {
  plan_formula(plan, {math::kFunction<math::WithScalar<math::Remainder>>,
                      Types::kReals,
                      out,
                      {&self},
                      {rounded_beside(self, other)}});
}

// A 16-bit product is rounded once, to the type of `out`. ggml dequantises rows this way.
void plan_mul(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  const aclDataType type = scaling_type(self, other);
  plan.output_type(out, able_to_hold(promote(self, other)));
  const bool widens = math::compute_class(type) == ACL_FLOAT && out.type != type;
  plan_elementwise<math::Mul>(plan, widens ? ACL_FLOAT : type, out, {&self, &other});
}

void plan_div(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  const aclDataType promoted = scaling_type(self, other);
  if (divides_integers(plan, promote(self, other), out)) {
    plan_integer_quotient(plan, self, other, out);
    return;
  }
  const aclDataType type = kind_of(promoted) < TypeKind::kFloat ? ACL_FLOAT : promoted;
  plan.output_type(out, able_to_hold(type));
  plan_elementwise<math::Div>(plan, type, out, {&self, &other});
}

void plan_divs(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out) {
  if (!divides_integers(plan, promote(self, other), out)) {
    plan_formula(
        plan, {math::kFunction<math::WithScalar<math::Div>>, Types::kAll, out, {&self}, {other}});
    return;
  }
  const Tensor divisor = scratch(plan, comparison_type(self.type), {});
  append_fill(plan, divisor, element_of(other, divisor.type));
  plan_integer_quotient(plan, self, divisor, out);
}

void plan_div_mod(OperatorPlan& plan, const Tensor& self, const Tensor& other, int mode,
                  const Tensor& out) {
  check_range("mode", mode, 0, 2);
  if (mode == 0) {
    plan_div(plan, self, other, out);
  } else if (mode == 1) {
    plan_formula(plan,
                 {math::kFunction<math::TruncDivide>, Types::kQuantities, out, {&self, &other}});
  } else {
    plan_floor_divide(plan, self, other, out);
  }
}

// As in PyTorch, the common powers of a float are computed as what they are, which is faster.
void plan_pow_tensor_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& exponent,
                            const Tensor& out) {
  const aclDataType type = promote(self, exponent);
  const bool is_real = kind_of(exponent.type) != TypeKind::kComplex;
  const double power = is_real ? real_value(exponent) : 0;
  if (kind_of(type) < TypeKind::kFloat && power < 0) {
    refuse(exponent.name, " is ", power, "; expected 0 or more, because self is ",
           type_name(self.type));
  }
  // Unlike a factor, an exponent that wrapped around would give an unrelated result.
  check_fits(exponent, type, false, false);
  if (power == 0.5) {
    plan_sqrt(plan, self, out);
  } else if (power == -0.5) {
    plan_rsqrt(plan, self, out);
  } else if (power == -1) {
    plan_reciprocal(plan, self, out);
  } else if (power == 2) {
    plan.output_type(out, able_to_hold(type));
    plan_elementwise<math::Mul>(plan, type, out, {&self, &self});
  } else {
    plan_formula(
        plan,
        {math::kFunction<math::WithScalar<math::Pow>>, Types::kAll, out, {&self}, {exponent}});
  }
}

void plan_rsub(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Scalar& alpha,
               const Tensor& out) {
  plan_sub(plan, other, self, alpha, out);
}

// In two steps, because a sum of integers wraps around before its sign counts.
void plan_add_relu(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Scalar& alpha,
                   const Tensor& out) {
  check_type(self, Types::kQuantities);
  check_type(other, Types::kQuantities);
  const aclDataType type = promote(self, other);
  plan.output_type(out, able_to_hold(type));
  output_broadcast_shape(plan, out, std::array{&self, &other});
  check_overlap(out, {}, {&self, &other});
  const Tensor sum = out.type == type ? out : scratch(plan, type, shape_of(out));
  append_elementwise<math::Add>(plan, type, sum, {&self, &other}, {&alpha});
  plan_relu(plan, sum, out);
}

void plan_div_mods(OperatorPlan& plan, const Tensor& self, const Scalar& other, int mode,
                   const Tensor& out) {
  check_range("mode", mode, 0, 2);
  if (mode == 0) {
    plan_divs(plan, self, other, out);
  } else if (mode == 1) {
    plan_formula(plan, {math::kFunction<math::WithScalar<math::TruncDivide>>,
                        Types::kReals,
                        out,
                        {&self},
                        {other}});
  } else {
    plan_floor_divides(plan, self, other, out);
  }
}

void plan_fmod_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                      const Tensor& out) {
  plan_formula(plan, {math::kFunction<math::WithScalar<math::Fmod>>,
                      Types::kReals,
                      out,
                      {&self},
                      {rounded_beside(self, other)}});
}

void plan_remainder_scalar_tensor(OperatorPlan& plan, const Scalar& self, const Tensor& other,
                                  const Tensor& out) {
  plan_formula(plan, {math::kFunction<math::RemainderOfScalar>,
                      Types::kReals,
                      out,
                      {&other},
                      {rounded_beside(other, self)}});
}

void plan_complex(OperatorPlan& plan, const Tensor& real, const Tensor& imag, const Tensor& out) {
  // torch_npu conjugates a tensor so, with its own real part.
  if (is_real_part(real, out)) {
    check_type(imag, real.type, real.name);
    check_broadcasts(imag, shape_of(out));
    check_overlap(out, {});
    const Tensor source = expand(imag, shape_of(out));
    return plan_elementwise<math::Copy>(plan, imag.type, complex_part(out, 1), {&source});
  }
  plan_from_two_reals(plan, math::kFunction<math::FromParts>, real, imag, out);
}

void plan_polar(OperatorPlan& plan, const Tensor& abs, const Tensor& angle, const Tensor& out) {
  plan_from_two_reals(plan, math::kFunction<math::Polar>, abs, angle, out);
}

void plan_is_close(OperatorPlan& plan, const Tensor& self, const Tensor& other, double rtol,
                   double atol, bool equalNan, const Tensor& out) {
  for (const auto& [name, tolerance] : {std::pair{"rtol", rtol}, {"atol", atol}}) {
    if (!(tolerance >= 0)) {
      refuse(name, " is ", tolerance, "; expected 0 or more");
    }
  }
  // Integers are otherwise compared as FLOAT, as in PyTorch.
  if (rtol == 0 && atol == 0 && kind_of(promote(self, other)) < TypeKind::kFloat) {
    return plan_eq_tensor(plan, self, other, out);
  }
  plan_formula(plan, {math::kFunction<math::IsClose>,
                      Types::kAll,
                      out,
                      {&self, &other},
                      {},
                      {scalar_of(rtol), scalar_of(atol), scalar_of(equalNan ? 1 : 0)}});
}

}  // namespace acl_shim::ops
