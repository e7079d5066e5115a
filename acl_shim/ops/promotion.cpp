#include "acl_shim/ops/promotion.h"

#include <cmath>
#include <cstdint>
#include <optional>

#include "acl_shim/ops/checks.h"
#include "core/types/convert.h"
#include "core/types/data_type.h"

namespace acl_shim::ops {
namespace {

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
      refuse(without_sign.name, " is ACL_UINT64 and ", with_sign.name, " is ",
             type_name(with_sign.type),
             ", and no integer type holds both; expected a cast of one of them");
  }
}

// A 0-D tensor counts for less than one with a shape, and a scalar for less again.
int priority_of(const Tensor& tensor) { return tensor.rank > 0 ? 2 : tensor.is_scalar ? 0 : 1; }

aclDataType promote_within_kind(const Tensor& a, const Tensor& b) {
  if (priority_of(a) != priority_of(b)) {
    return priority_of(a) < priority_of(b) ? b.type : a.type;
  }
  if (is_signed_integer(a.type) != is_signed_integer(b.type)) {
    return is_signed_integer(a.type) ? promote_mixed_signs(a, b) : promote_mixed_signs(b, a);
  }
  // Only FLOAT16 and BF16 are left with equal widths.
  return element_size(a.type) == element_size(b.type) ? ACL_FLOAT : wider(a.type, b.type);
}

aclDataType promote_across_kinds(const Tensor& higher, const Tensor& lower) {
  if (kind_of(lower.type) != TypeKind::kFloat || priority_of(lower) < priority_of(higher)) {
    return higher.type;
  }
  const bool lower_sets_precision = priority_of(lower) > priority_of(higher);
  return lower_sets_precision ? complex_of(lower.type) : wider(higher.type, complex_of(lower.type));
}

// The value modulo 2^64.
std::uint64_t whole_number(const Scalar& scalar, double value, aclDataType type) {
  if (!(value >= -0x1p63 && value < 0x1p64) || std::trunc(value) != value) {
    refuse(scalar.name, " is ", value,
           "; expected a whole number of at most 64 bits, because the operands are ",
           type_name(type));
  }
  return value < 0 ? static_cast<std::uint64_t>(static_cast<std::int64_t>(value))
                   : static_cast<std::uint64_t>(value);
}

Scalar cast_scalar(const Scalar& scalar, aclDataType type) {
  check_type(scalar.name, scalar.type, Types::kAll);
  if (scalar.type == type) {
    return scalar;
  }
  Scalar result{.name = scalar.name, .type = type};
  math::visit_type(math::ComputeClasses{}, math::compute_class(scalar.type), [&](auto tag) {
    using T = typename decltype(tag)::Type;
    math::write_as(type, result.bytes.data(), math::read_as<T>(scalar.type, scalar.bytes.data()));
  });
  return result;
}

// Of the real part.
long double exact_value(const Scalar& scalar) {
  switch (scalar.type) {
    case ACL_INT64: return math::read<std::int64_t>(scalar.bytes.data());
    case ACL_UINT64: return math::read<std::uint64_t>(scalar.bytes.data());
    default: return math::read_as<double>(scalar.type, scalar.bytes.data());
  }
}

}  // namespace

aclDataType promote(const Tensor& a, const Tensor& b) {
  check_type(a, Types::kAll);
  if (a.type == b.type) {
    return a.type;
  }
  check_type(b, Types::kAll);
  if (kind_of(a.type) == kind_of(b.type)) {
    return promote_within_kind(a, b);
  }
  return kind_of(a.type) > kind_of(b.type) ? promote_across_kinds(a, b)
                                           : promote_across_kinds(b, a);
}

aclDataType promote(const Tensor& tensor, const Scalar& scalar) {
  check_type(tensor, Types::kAll);
  check_type(scalar.name, scalar.type, Types::kAll);
  const TypeKind kind = kind_of(scalar.type);
  if (kind <= kind_of(tensor.type)) {
    return tensor.type;
  }
  return kind == TypeKind::kComplex ? complex_of(tensor.type)
         : kind == TypeKind::kFloat ? ACL_FLOAT
                                    : ACL_INT64;
}

aclDataType promote(std::span<const Tensor* const> tensors) {
  if (tensors.size() <= 2) {
    return promote(*tensors.front(), *tensors.back());
  }
  // 0-D tensors meet the others last, as they count for less.
  std::optional<Tensor> shaped;
  std::optional<Tensor> single;
  for (const Tensor* tensor : tensors) {
    std::optional<Tensor>& group = tensor->rank > 0 ? shaped : single;
    const aclDataType type = promote(group.value_or(*tensor), *tensor);
    if (!group || group->type != type) {
      group = *tensor;
      group->type = type;
    }
  }
  return promote(shaped ? *shaped : *single, single ? *single : *shaped);
}

aclDataType promote_members(TensorList tensors) {
  Tensor promoted = at_least_1d(tensors.front());
  for (const Tensor& tensor : tensors) {
    promoted.type = promote(promoted, at_least_1d(tensor));
  }
  return promoted.type;
}

aclDataType scaling_type(const Tensor& a, const Tensor& b) {
  const aclDataType type = promote(a, b);
  const auto is_scalar = [&](const Tensor& factor) {
    return factor.rank == 0 && factor.type != type;
  };
  return is_half(type) && (is_scalar(a) || is_scalar(b)) ? ACL_FLOAT : type;
}

aclDataType comparison_type(aclDataType type) {
  return kind_of(type) < TypeKind::kFloat ? math::compute_class(type) : type;
}

aclDataType summand_type(aclDataType term, aclDataType result) {
  const bool wraps_alike = kind_of(term) <= TypeKind::kInteger && is_integer(result);
  return wraps_alike || (is_half(term) && result == ACL_FLOAT) ? term : result;
}

aclDataType kernel_type(aclDataType type) {
  if (kind_of(type) == TypeKind::kFloat) {
    return type;
  }
  return element_size(type) < 4 || type == ACL_INT32 ? ACL_INT32 : ACL_INT64;
}

void convert_scalar(const Scalar& scalar, aclDataType type, std::byte* element) {
  check_type(scalar.name, scalar.type, Types::kAll);
  const std::byte* bytes = scalar.bytes.data();
  const TypeKind kind = kind_of(type);
  if (kind_of(scalar.type) > kind && kind_of(scalar.type) >= TypeKind::kFloat) {
    const auto value = math::read_as<math::Complex128>(scalar.type, bytes);
    if (value.imag != 0) {
      refuse(scalar.name, " has the imaginary part ", value.imag,
             "; expected a real number, because the operands are ", type_name(type));
    }
    if (kind < TypeKind::kFloat) {
      math::write_as(type, element, whole_number(scalar, value.real, type));
      return;
    }
  }
  math::visit_type(math::ComputeClasses{}, math::compute_class(type), [&](auto tag) {
    math::write_as(type, element, math::read_as<typename decltype(tag)::Type>(scalar.type, bytes));
  });
}

void check_fits(const Scalar& scalar, aclDataType type, bool may_be_lower, bool may_be_higher) {
  math::visit_type(math::ElementTypes{}, type, [&]<typename T>(math::Tag<T>) {
    if constexpr (std::is_integral_v<T>) {
      const long double value = std::trunc(exact_value(scalar));
      if (std::isnan(value) || (value < math::kLowest<T> && !may_be_lower) ||
          (value > math::kHighest<T> && !may_be_higher)) {
        refuse(scalar.name, " is ", value, "; expected ", +math::kLowest<T>, " to ",
               +math::kHighest<T>, ", the range of ", type_name(type));
      }
    }
  });
}

Scalar element_of(const Scalar& scalar, aclDataType type) {
  const Scalar element = cast_scalar(scalar, type);
  // PyTorch lets small negative numbers wrap around in UINT8.
  check_fits(scalar, type, type == ACL_UINT8 && exact_value(scalar) >= -UINT8_MAX, false);
  return element;
}

double real_value(const Scalar& scalar) {
  double value = 0;
  convert_scalar(scalar, ACL_DOUBLE, reinterpret_cast<std::byte*>(&value));
  return value;
}

Scalar scalar_of(double value) {
  Scalar scalar{.name = "", .type = ACL_DOUBLE};
  math::write(scalar.bytes.data(), value);
  return scalar;
}

}  // namespace acl_shim::ops
