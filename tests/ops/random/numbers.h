// The result types, by arithmetic rather than by the bit tricks that the library uses.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "acl/acl.h"

namespace acl_test::random {

// Holds every value of every result type exactly.
using Number = long double;
using Numbers = std::vector<Number>;
static_assert(std::numeric_limits<Number>::digits >= 64);

inline constexpr aclDataType kRealTypes[] = {ACL_FLOAT, ACL_FLOAT16, ACL_BF16};
inline constexpr aclDataType kIntegerTypes[] = {ACL_INT32, ACL_UINT32, ACL_INT64, ACL_UINT64};

struct Type {
  const char* name;
  size_t bytes;
  int fraction_bits;  // 0 for an integer.
  Number lowest;
  Number highest;

  bool is_real() const { return fraction_bits > 0; }
  // The distance between the type's values in the binade of `value`.
  Number spacing(Number value) const;
  // The largest value of the type that is not above `value`.
  Number floor(Number value) const;
  // `value` must be one of the type's.
  uint64_t encode(Number value) const;
  Number decode(uint64_t bits) const;
};

const Type& type_of(aclDataType type);

}  // namespace acl_test::random
