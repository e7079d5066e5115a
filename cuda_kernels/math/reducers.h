// The maths of ReduceTask. A reducer lifts each element to a state, combines states in any order,
// and writes a result from the last one. C is the type that it computes in.
#pragma once

#include <cmath>

#include "acl_shim/device/tasks/rows.h"
#include "cuda_kernels/math/convert.h"

namespace acl_shim::math {

template <typename T>
using Accumulator = std::conditional_t<std::is_integral_v<T>, std::int64_t, ComputeType<T>>;

template <typename T, typename C>
ACL_SHIM_HOST_DEVICE void write_value(const ReduceTask& task, std::int64_t index, C value) {
  if (task.result_type == kTypeOf<T>) {
    elements<T>(task.out)[index] = convert<T>(value);
  } else {
    elements<Accumulator<T>>(task.out)[index] = convert<Accumulator<T>>(value);
  }
}

// Integers wrap around.
struct Plus {
  template <typename C>
  ACL_SHIM_HOST_DEVICE C operator()(C a, C b) const {
    if constexpr (std::is_integral_v<C>) {
      return static_cast<C>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
    } else {
      return a + b;
    }
  }
};

template <typename C>
struct Sum {
  using Value = C;
  using State = C;

  C divisor;

  ACL_SHIM_HOST_DEVICE State identity() const { return 0; }
  ACL_SHIM_HOST_DEVICE State lift(C value, std::int64_t /*position*/) const { return value; }
  ACL_SHIM_HOST_DEVICE State operator()(State a, State b) const { return Plus{}(a, b); }

  template <typename T>
  ACL_SHIM_HOST_DEVICE void write(const ReduceTask& task, std::int64_t index, State sum) const {
    write_value<T>(task, index, std::is_integral_v<C> ? sum : sum / divisor);
  }
};

template <typename C>
struct Norm {
  using Value = C;
  using State = C;

  C order;

  ACL_SHIM_HOST_DEVICE State identity() const { return order < 0 ? kInfinity<C> : 0; }

  ACL_SHIM_HOST_DEVICE State lift(C value, std::int64_t /*position*/) const {
    return order == 2 ? value * value : order == 0 ? C(value != 0) : std::fabs(value);
  }

  ACL_SHIM_HOST_DEVICE State operator()(State a, State b) const {
    if (!std::isinf(order)) {
      return a + b;
    }
    return std::isnan(a) || (order > 0 ? a > b : a < b) ? a : b;
  }

  template <typename T>
  ACL_SHIM_HOST_DEVICE void write(const ReduceTask& task, std::int64_t index, State state) const {
    write_value<T>(task, index, order == 2 ? std::sqrt(state) : state);
  }
};

// NaN is the greatest value, and the first of equal values wins.
template <typename C>
struct ArgMax {
  using Value = C;
  struct State {
    C value;
    std::int64_t position;
  };

  ACL_SHIM_HOST_DEVICE State identity() const { return {kLeast<C>, kHighest<std::int64_t>}; }
  ACL_SHIM_HOST_DEVICE State lift(C value, std::int64_t position) const {
    return {value, position};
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
  }
};

// Calls visitor(Tag<T>{}, reducer), where the reducer computes in Compute<T>.
template <template <typename> typename Compute, typename Visitor>
void visit_reducer(const ReduceTask& task, Visitor visitor) {
  using Types = TypeList<float, Float16, BFloat16, double, std::int32_t, std::int64_t>;
  visit_type(Types{}, task.type, [&](auto tag) {
    using C = Compute<typename decltype(tag)::Type>;
    if (task.op == ReduceOp::kSum) {
      visitor(tag, Sum<C>{static_cast<C>(task.parameter)});
    } else if (task.op == ReduceOp::kArgMax) {
      visitor(tag, ArgMax<C>{});
    } else if constexpr (std::is_floating_point_v<C>) {
      visitor(tag, Norm<C>{static_cast<C>(task.parameter)});
    }
  });
}

using ScanTypes = TypeList<float, Float16, BFloat16, double, std::int64_t>;

}  // namespace acl_shim::math
