// Conversions, each rounded once in the mode that is asked for.
#pragma once

#include <cstdint>
#include <limits>
#include <type_traits>

#include "ascendc/arithmetic.h"

namespace AscendC {

// To even, unless float to float; to even; down; up; ties away from zero; to zero; to odd.
enum class RoundMode : std::uint8_t {
  CAST_NONE,
  CAST_RINT,
  CAST_FLOOR,
  CAST_CEIL,
  CAST_ROUND,
  CAST_TRUNC,
  CAST_ODD,
};

namespace detail {

// Whether to add one to a magnitude that was truncated by `dropped`, out of a last place of `unit`.
template <typename T>
ACL_SHIM_AICORE bool rounds_away(RoundMode mode, bool is_negative, bool is_odd, T dropped, T unit) {
  switch (mode) {
    case RoundMode::CAST_FLOOR: return dropped > 0 && is_negative;
    case RoundMode::CAST_CEIL: return dropped > 0 && !is_negative;
    case RoundMode::CAST_ROUND: return dropped >= unit / 2;
    case RoundMode::CAST_TRUNC: return false;
    case RoundMode::CAST_ODD: return dropped > 0 && !is_odd;
    default: return dropped > unit / 2 || (dropped == unit / 2 && is_odd);
  }
}

ACL_SHIM_AICORE float round_to_integer(float value, RoundMode mode) {
  const float whole = truncf(fabsf(value));
  const bool is_odd = truncf(whole / 2) != whole / 2;
  const bool away = rounds_away(mode, value < 0, is_odd, fabsf(value) - whole, 1.0F);
  return copysignf(away ? whole + 1 : whole, value);
}

template <typename Out>
ACL_SHIM_AICORE Out round_to_narrow(float value, RoundMode mode) {
  Out result = value;
  const float size = fabsf(value);
  if (mode <= RoundMode::CAST_RINT || !(fabsf(result) != size && size == size)) {  // NOLINT: NaN
    return result;
  }
  const Out nearest = result;
  std::uint16_t& bits = result.stored.bits;
  bits -= fabsf(result) > size ? 1 : 0;
  Out next = result;
  ++next.stored.bits;
  // Beside infinity, rounding to even already takes a tie away from zero.
  if (mode == RoundMode::CAST_ROUND && fabsf(next) == INFINITY) {
    return nearest;
  }
  const float below = fabsf(result);
  const bool away = rounds_away(mode, value < 0, bits % 2 != 0, size - below, fabsf(next) - below);
  return away ? next : result;
}

template <typename In>
ACL_SHIM_AICORE float round_to_float(In value, RoundMode mode) {
  const bool is_negative = value < 1 && value != 0;
  const auto bits = static_cast<std::uint64_t>(value);
  const std::uint64_t size = is_negative ? 0 - bits : bits;
  std::uint64_t kept = size;
  std::uint64_t unit = 1;
  for (; kept >> std::numeric_limits<float>::digits != 0; kept /= 2) {
    unit *= 2;
  }
  if (unit > 1 && rounds_away(mode, is_negative, kept % 2 != 0, size - kept * unit, unit)) {
    ++kept;
  }
  const float result = static_cast<float>(kept) * static_cast<float>(unit);
  return is_negative ? -result : result;
}

// NaN gives 0.
template <typename Out, typename In>
ACL_SHIM_AICORE Out saturate(In value) {
  constexpr Out kLeast = std::numeric_limits<Out>::min();
  constexpr Out kMost = std::numeric_limits<Out>::max();
  if constexpr (!kIsInteger<In>) {
    if (value >= static_cast<In>(kMost) || value <= static_cast<In>(kLeast)) {
      return value > 0 ? kMost : kLeast;
    }
    return value == value ? static_cast<Out>(value) : 0;  // NOLINT(misc-redundant-expression)
  } else if (value > 0) {
    return static_cast<std::uint64_t>(value) > std::uint64_t{kMost} ? kMost : value;
  } else {
    return static_cast<std::int64_t>(value) < std::int64_t{kLeast} ? kLeast : value;
  }
}

template <typename Out, typename In>
ACL_SHIM_AICORE Out convert(Wide<In> value, RoundMode mode) {
  if constexpr (kIsInteger<In> && kIsInteger<Out>) {
    return saturate<Out>(value);
  } else if constexpr (kIsInteger<Out>) {
    return saturate<Out>(round_to_integer(value, mode));
  } else if constexpr (kIsInteger<In> && kIsNarrow<Out>) {
    return round_to_narrow<Out>(round_to_float(value, RoundMode::CAST_ODD), mode);
  } else if constexpr (kIsInteger<In>) {
    return round_to_float(value, mode);
  } else if constexpr (kIsNarrow<Out>) {
    return round_to_narrow<Out>(value, mode);
  } else {
    const bool rounds = std::is_same_v<In, float> && mode != RoundMode::CAST_NONE;
    return rounds ? round_to_integer(value, mode) : value;
  }
}

}  // namespace detail

template <typename Out, typename In>
ACL_SHIM_AICORE void Cast(const LocalTensor<Out>& dst, const LocalTensor<In>& src, RoundMode mode,
                          std::int64_t count) {
  static_assert(detail::kIsNumber<Out> && detail::kIsNumber<In>, "Cast takes only Number types");
  detail::map([mode](detail::Wide<In> x) { return detail::convert<Out, In>(x, mode); }, count, dst,
              src);
}

}  // namespace AscendC
