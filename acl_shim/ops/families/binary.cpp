// Arithmetic and comparisons of two operands.

#include "acl_shim/ops/elementwise.h"
#include "acl_shim/ops/planners.h"

namespace acl_shim::ops {
namespace {

template <typename Op>
void plan_arithmetic(OperatorPlan& plan, aclDataType type, const Tensor& out,
                     const InputsOf<Op>& inputs, const ScalarsOf<Op>& scalars = {}) {
  check_holds_kind(out, type);
  plan_elementwise<Op>(plan, type, out, inputs, scalars);
}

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

// A 0-D factor is not rounded to 16 bits, just as a scalar is not.
aclDataType scaling_type(const Tensor& self, const Tensor& other) {
  const aclDataType type = promote(self, other);
  const auto is_scalar = [&](const Tensor& factor) {
    return factor.rank == 0 && factor.type != type;
  };
  return is_half(type) && (is_scalar(self) || is_scalar(other)) ? ACL_FLOAT : type;
}

}  // namespace

void plan_add(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Scalar& alpha,
              const Tensor& out) {
  plan_arithmetic<math::Add>(plan, promote(self, other), out, {&self, &other}, {&alpha});
}

void plan_inplace_add(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other,
                      const Scalar& alpha) {
  plan_add(plan, selfRef, other, alpha, selfRef);
}

void plan_inplace_adds(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other,
                       const Scalar& alpha) {
  plan_arithmetic<math::WithScalar<math::Add>>(plan, promote(selfRef, other), selfRef, {&selfRef},
                                               {&other, &alpha});
}

void plan_sub(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Scalar& alpha,
              const Tensor& out) {
  check_type(self, Types::kNumbers);
  check_type(other, Types::kNumbers);
  plan_add(plan, self, other, negated(alpha, promote(self, other)), out);
}

void plan_inplace_sub(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other,
                      const Scalar& alpha) {
  plan_sub(plan, selfRef, other, alpha, selfRef);
}

void plan_inplace_subs(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other,
                       const Scalar& alpha) {
  check_type(selfRef, Types::kNumbers);
  plan_inplace_adds(plan, selfRef, other, negated(alpha, promote(selfRef, other)));
}

// A 16-bit product is rounded once, to the type of `out`. ggml dequantises rows this way.
void plan_mul(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  const aclDataType type = scaling_type(self, other);
  check_holds_kind(out, type);
  const bool widens = math::compute_class(type) == ACL_FLOAT && out.type != type;
  plan_elementwise<math::Mul>(plan, widens ? ACL_FLOAT : type, out, {&self, &other});
}

void plan_inplace_mul(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other) {
  plan_mul(plan, selfRef, other, selfRef);
}

void plan_muls(OperatorPlan& plan, const Tensor& self, const Scalar& other, const Tensor& out) {
  plan_arithmetic<math::WithScalar<math::Mul>>(plan, promote(self, other), out, {&self}, {&other});
}

void plan_inplace_muls(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other) {
  plan_muls(plan, selfRef, other, selfRef);
}

void plan_div(OperatorPlan& plan, const Tensor& self, const Tensor& other, const Tensor& out) {
  const aclDataType type = scaling_type(self, other);
  plan_arithmetic<math::Div>(plan, kind_of(type) < Kind::kFloat ? ACL_FLOAT : type, out,
                             {&self, &other});
}

void plan_inplace_div(OperatorPlan& plan, const Tensor& selfRef, const Tensor& other) {
  check_type(selfRef, Types::kInexact);
  plan_div(plan, selfRef, other, selfRef);
}

void plan_inplace_divs(OperatorPlan& plan, const Tensor& selfRef, const Scalar& other) {
  check_type(selfRef, Types::kInexact);
  plan_arithmetic<math::WithScalar<math::Div>>(plan, promote(selfRef, other), selfRef, {&selfRef},
                                               {&other});
}

void plan_inplace_pow_tensor_tensor(OperatorPlan& plan, const Tensor& selfRef,
                                    const Tensor& exponent) {
  check_type(selfRef, Types::kReals);
  check_type(exponent, Types::kReals);
  plan_arithmetic<math::Pow>(plan, promote(selfRef, exponent), selfRef, {&selfRef, &exponent});
}

void plan_pow_scalar_tensor(OperatorPlan& plan, const Scalar& self, const Tensor& exponent,
                            const Tensor& out) {
  check_type(self.name, self.type, Types::kReals);
  check_type(exponent, Types::kReals);
  plan_arithmetic<math::PowOfScalar>(plan, promote(exponent, self), out, {&exponent}, {&self});
}

void plan_eq_tensor(OperatorPlan& plan, const Tensor& self, const Tensor& other,
                    const Tensor& out) {
  plan_elementwise<math::Equal>(plan, promote(self, other), out, {&self, &other});
}

void plan_gt_scalar(OperatorPlan& plan, const Tensor& self, const Scalar& other,
                    const Tensor& out) {
  check_type(self, Types::kReals);
  check_type(other.name, other.type, Types::kReals);
  const aclDataType type = comparison_type(promote(self, other));
  const Scalar bound = element_of(other, type);
  plan_elementwise<math::WithScalar<math::Greater>>(plan, type, out, {&self}, {&bound});
}

}  // namespace acl_shim::ops
