// The reducers that search for the greatest or least value. reducers.h says what a reducer is.
#pragma once

#include <cstdint>
#include <type_traits>

#include "core/tasks/rows.h"
#include "core/types/convert.h"

namespace acl_shim::math {

// May reverse the order of values, so that the search for the greatest also finds the least. It is
// its own inverse.
template <typename C>
class Direction {
 public:
  explicit Direction(bool reverses)
      : flip_(static_cast<C>(reverses                ? -1
                             : std::is_integral_v<C> ? 0
                                                     : 1)) {}

  ACL_SHIM_HOST_DEVICE C operator()(C value) const {
    if constexpr (std::is_integral_v<C>) {
      return value ^ flip_;
    } else {
      return value * flip_;
    }
  }

 private:
  C flip_;
};

// NaN wins in either direction.
template <typename C>
struct Extreme {
  using Value = C;
  using State = C;

  Direction<C> direction;

  ACL_SHIM_HOST_DEVICE State identity() const { return kLeast<C>; }
  ACL_SHIM_HOST_DEVICE State lift(C value, std::int64_t /*position*/) const {
    return direction(value);
  }
  ACL_SHIM_HOST_DEVICE State operator()(State a, State b) const {
    return is_nan(a) || a > b ? a : b;
  }

  template <typename T>
  ACL_SHIM_HOST_DEVICE void write(const ReduceTask& task, std::int64_t index, State best) const {
    elements<T>(task.out)[index] = convert<T>(direction(best));
  }
};

// The same with its position. The first of equal values wins.
template <typename C>
struct ArgExtreme {
  using Value = C;
  struct State {
    C value;
    std::int64_t position;
  };

  Direction<C> direction;

  ACL_SHIM_HOST_DEVICE State identity() const { return {kLeast<C>, kHighest<std::int64_t>}; }
  ACL_SHIM_HOST_DEVICE State lift(C value, std::int64_t position) const {
    return {direction(value), position};
  }

  ACL_SHIM_HOST_DEVICE State operator()(State a, State b) const {
    if (is_nan(a.value) != is_nan(b.value)) {
      return is_nan(a.value) ? a : b;
    }
    return a.value > b.value || (!(a.value < b.value) && a.position < b.position) ? a : b;
  }

  template <typename T>
  ACL_SHIM_HOST_DEVICE void write(const ReduceTask& task, std::int64_t index, State best) const {
    if (task.result_type == ACL_INT32) {
      elements<std::int32_t>(task.out)[index] = static_cast<std::int32_t>(best.position);
    } else {
      elements<std::int64_t>(task.out)[index] = best.position;
    }
    if (task.companion != nullptr) {
      elements<T>(task.companion)[index] = convert<T>(direction(best.value));
    }
  }
};

}  // namespace acl_shim::math
