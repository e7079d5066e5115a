#include "acl_shim/ops/promotion.h"

#include <cmath>
#include <cstdint>

#include "acl_shim/base/data_type.h"
#include "acl_shim/base/error.h"
#include "aclnn/aclnn_base.h"
#include "cuda_kernels/math/convert.h"

namespace acl_shim::ops {
namespace {

enum class Kind : std::uint8_t { kBool, kInteger, kFloat, kComplex };

Kind kind_of(aclDataType type) {
  switch (math::compute_class(type)) {
    case ACL_FLOAT:
    case ACL_DOUBLE: return Kind::kFloat;
    case ACL_COMPLEX64:
    case ACL_COMPLEX128: return Kind::kComplex;
    default: return type == ACL_BOOL ? Kind::kBool : Kind::kInteger;
  }
}

bool is_signed_integer(aclDataType type) {
  return type == ACL_INT8 || type == ACL_INT16 || type == ACL_INT32 || type == ACL_INT64;
}

aclDataType wider(aclDataType a, aclDataType b) {
  return element_size(a) >= element_size(b) ? a : b;
}

aclDataType complex_of(aclDataType real) {
  return real == ACL_DOUBLE ? ACL_COMPLEX128 : ACL_COMPLEX64;
}

aclDataType promote_mixed_signs(const Tensor& with_sign, const Tensor& without_sign) {
  switch (without_sign.type) {
    case ACL_UINT8: return wider(with_sign.type, ACL_INT16);
    case ACL_UINT16: return wider(with_sign.type, ACL_INT32);
    case ACL_UINT32: return ACL_INT64;
    default:
      fail(ACLNN_ERR_PARAM_INVALID, without_sign.name, " is ACL_UINT64 and ", with_sign.name,
           " is ", type_name(with_sign.type),
           ", and no integer type holds both; expected a cast of one of them");
  }
}

aclDataType promote_within_kind(const Tensor& a, const Tensor& b) {
  if ((a.rank == 0) != (b.rank == 0)) {
    return a.rank == 0 ? b.type : a.type;
  }
  if (is_signed_integer(a.type) != is_signed_integer(b.type)) {
    return is_signed_integer(a.type) ? promote_mixed_signs(a, b) : promote_mixed_signs(b, a);
  }
  // Only FLOAT16 and BF16 are left with equal widths.
  return element_size(a.type) == element_size(b.type) ? ACL_FLOAT : wider(a.type, b.type);
}

aclDataType promote_across_kinds(const Tensor& higher, const Tensor& lower) {
  if (kind_of(lower.type) != Kind::kFloat || (lower.rank == 0 && higher.rank != 0)) {
    return higher.type;
  }
  const bool lower_sets_precision = higher.rank == 0 && lower.rank != 0;
  return lower_sets_precision ? complex_of(lower.type) : wider(higher.type, complex_of(lower.type));
}

// The value modulo 2^64.
std::uint64_t whole_number(const Scalar& scalar, double value, aclDataType type) {
  if (!(value >= -0x1p63 && value < 0x1p64) || std::trunc(value) != value) {
    fail(ACLNN_ERR_PARAM_INVALID, scalar.name, " is ", value,
         "; expected a whole number of at most 64 bits, because the operands are ",
         type_name(type));
  }
  return value < 0 ? static_cast<std::uint64_t>(static_cast<std::int64_t>(value))
                   : static_cast<std::uint64_t>(value);
}

}  // namespace

bool is_integer(aclDataType type) { return kind_of(type) == Kind::kInteger; }

void check_element_type(const char* name, aclDataType type) {
  if (!math::contains(math::ElementTypes{}, type)) {
    fail(ACLNN_ERR_PARAM_INVALID, name, " is ", type_name(type),
         "; expected ACL_BOOL, an integer of 8 to 64 bits, ACL_FLOAT16, ACL_BF16, ACL_FLOAT, "
         "ACL_DOUBLE, ACL_COMPLEX64 or ACL_COMPLEX128");
  }
}

aclDataType promote(const Tensor& a, const Tensor& b) {
  check_element_type(a.name, a.type);
  if (a.type == b.type) {
    return a.type;
  }
  check_element_type(b.name, b.type);
  if (kind_of(a.type) == kind_of(b.type)) {
    return promote_within_kind(a, b);
  }
  return kind_of(a.type) > kind_of(b.type) ? promote_across_kinds(a, b)
                                           : promote_across_kinds(b, a);
}

void check_holds_kind(const Tensor& out, aclDataType result) {
  if (out.type == result) {
    return;
  }
  check_element_type(out.name, out.type);
  if (kind_of(out.type) < kind_of(result)) {
    fail(ACLNN_ERR_PARAM_INVALID, out.name, " is ", type_name(out.type), ", but the result is ",
         type_name(result),
         "; expected the same kind or a later one of bool, integer, float and complex");
  }
}

void convert_scalar(const Scalar& scalar, aclDataType type, std::byte* element) {
  check_element_type(scalar.name, scalar.type);
  const std::byte* bytes = scalar.bytes.data();
  const Kind kind = kind_of(type);
  if (kind_of(scalar.type) > kind && kind_of(scalar.type) >= Kind::kFloat) {
    const auto value = math::read_as<math::Complex128>(scalar.type, bytes);
    if (value.imag != 0) {
      fail(ACLNN_ERR_PARAM_INVALID, scalar.name, " has the imaginary part ", value.imag,
           "; expected a real number, because the operands are ", type_name(type));
    }
    if (kind < Kind::kFloat) {
      math::write_as(type, element, whole_number(scalar, value.real, type));
      return;
    }
  }
  math::visit_type(math::ComputeClasses{}, math::compute_class(type), [&](auto tag) {
    math::write_as(type, element, math::read_as<typename decltype(tag)::Type>(scalar.type, bytes));
  });
}

}  // namespace acl_shim::ops
