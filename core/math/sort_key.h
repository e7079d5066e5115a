#pragma once

#include <cstdint>
#include <type_traits>

#include "core/types/convert.h"

namespace acl_shim::math {

using SortTypes = TypeList<float, double, std::int32_t, std::int64_t>;

template <typename T>
using SortKey = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;

// An unsigned number that ascends in the order of the sort. Both zeros have one key, as do all
// NaNs.
template <typename T>
ACL_SHIM_HOST_DEVICE SortKey<T> sort_key(T value, bool descending) {
  using Key = SortKey<T>;
  constexpr Key kSign = Key{1} << (8 * sizeof(Key) - 1);
  const Key bits = value == 0 ? 0 : bit_cast<Key>(canonical_nan(value));
  const Key key = std::is_floating_point_v<T> && (bits & kSign) != 0 ? ~bits : bits ^ kSign;
  return descending ? ~key : key;
}

}  // namespace acl_shim::math
