// The maths of ReduceTask and ScanTask. A reducer lifts each element to a state, combines states in
// any order, and writes a result from the last one. C is the type that it computes in.
#pragma once

#include <cmath>

#include "core/math/extremes.h"
#include "core/tasks/rows.h"
#include "core/types/arithmetic.h"
#include "core/types/convert.h"

namespace acl_shim::math {

template <typename T>
using Accumulator = std::conditional_t<std::is_integral_v<T>, std::int64_t, ComputeType<T>>;

template <typename C, typename T>
ACL_SHIM_HOST_DEVICE C widen_to(T element) {
  if constexpr (kIsComplex<T>) {
    return {element.real, element.imag};
  } else {
    return static_cast<C>(widen(element));
  }
}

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
struct NanSum : Sum<C> {
  ACL_SHIM_HOST_DEVICE C lift(C value, std::int64_t /*position*/) const {
    return is_nan(value) ? 0 : value;
  }
};

template <typename C>
struct Product {
  using Value = C;
  using State = C;

  ACL_SHIM_HOST_DEVICE State identity() const { return convert<C>(1); }
  ACL_SHIM_HOST_DEVICE State lift(C value, std::int64_t /*position*/) const { return value; }
  ACL_SHIM_HOST_DEVICE State operator()(State a, State b) const { return multiply(a, b); }

  template <typename T>
  ACL_SHIM_HOST_DEVICE void write(const ReduceTask& task, std::int64_t index, State state) const {
    write_value<T>(task, index, state);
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

// The sum is kept relative to the greatest value, so no exponential overflows.
template <typename C>
struct LogSumExp {
  using Value = C;
  struct State {
    C greatest;
    C sum;
  };

  ACL_SHIM_HOST_DEVICE State identity() const { return {kLeast<C>, 0}; }
  ACL_SHIM_HOST_DEVICE State lift(C value, std::int64_t /*position*/) const { return {value, 1}; }

  ACL_SHIM_HOST_DEVICE State operator()(State a, State b) const {
    const State high = a.greatest > b.greatest ? a : b;
    const State low = a.greatest > b.greatest ? b : a;
    // Equal infinities have no difference.
    const C gap = low.greatest == high.greatest ? 0 : low.greatest - high.greatest;
    return {high.greatest, high.sum + low.sum * std::exp(gap)};
  }

  template <typename T>
  ACL_SHIM_HOST_DEVICE void write(const ReduceTask& task, std::int64_t index, State state) const {
    write_value<T>(task, index, state.greatest + std::log(state.sum));
  }
};

// Welford's update, in Chan's form for two groups. It takes one pass, and nothing large cancels.
template <typename C>
struct Variance {
  using Value = C;
  struct State {
    C count;
    C mean;
    C squares;  // Of the deviations from that mean.
  };

  C divisor;

  ACL_SHIM_HOST_DEVICE State identity() const { return {0, 0, 0}; }
  // Even one infinity has no variance.
  ACL_SHIM_HOST_DEVICE State lift(C value, std::int64_t /*position*/) const {
    return {1, value, std::fabs(value) * 0};
  }

  ACL_SHIM_HOST_DEVICE State operator()(State a, State b) const {
    if (a.count == 0 || b.count == 0) {
      return a.count == 0 ? b : a;
    }
    const C count = a.count + b.count;
    const C gap = b.mean - a.mean;
    const C shift = gap * share(b.count, count);
    return {count, a.mean + shift, a.squares + b.squares + gap * shift * a.count};
  }

  template <typename T>
  ACL_SHIM_HOST_DEVICE void write(const ReduceTask& task, std::int64_t index, State state) const {
    const C variance = state.squares / divisor;
    write_value<T>(task, index, task.op == ReduceOp::kDeviation ? std::sqrt(variance) : variance);
    if (task.companion != nullptr) {
      elements<Accumulator<T>>(task.companion)[index] = convert<Accumulator<T>>(state.mean);
    }
  }

  static ACL_SHIM_HOST_DEVICE C share(C part, C whole) {
#ifdef __CUDA_ARCH__
    // An exact division for each element would be slower than memory.
    if constexpr (std::is_same_v<C, float>) {
      return __fdividef(part, whole);
    } else {
      return part / whole;
    }
#else
    return part / whole;
#endif
  }
};

// Calls visitor(Tag<T>{}, reducer), where the reducer computes in Compute<T>.
template <template <typename> typename Compute, typename Visitor>
void visit_reducer(const ReduceTask& task, Visitor visitor) {
  using Types = TypeList<float, Float16, BFloat16, double, std::int32_t, std::int64_t, Bool,
                         Complex64, Complex128>;
  visit_type(Types{}, task.type, [&](auto tag) {
    using T = typename decltype(tag)::Type;
    using C = Compute<T>;
    const ReduceOp op = task.op;
    if constexpr (!kIsComplex<T>) {
      if (op == ReduceOp::kMax || op == ReduceOp::kMin) {
        visitor(tag, Extreme<C>{Direction<C>(op == ReduceOp::kMin)});
      }
    }
    if constexpr (!std::is_same_v<T, Bool> && !std::is_same_v<T, std::int32_t>) {
      if (op == ReduceOp::kProduct) {
        visitor(tag, Product<C>{});
      }
    }
    if constexpr (!std::is_same_v<T, Bool> && !kIsComplex<T>) {
      if (op == ReduceOp::kSum) {
        visitor(tag, Sum<C>{static_cast<C>(task.parameter)});
      } else if (finds_position(op)) {
        visitor(tag, ArgExtreme<C>{Direction<C>(op == ReduceOp::kArgMin)});
      }
    }
    if constexpr (std::is_floating_point_v<C>) {
      const auto parameter = static_cast<C>(task.parameter);
      if (op == ReduceOp::kNanSum) {
        visitor(tag, NanSum<C>{{parameter}});
      } else if (op == ReduceOp::kNorm) {
        visitor(tag, Norm<C>{parameter});
      } else if (op == ReduceOp::kLogSumExp) {
        visitor(tag, LogSumExp<C>{});
      } else if (op == ReduceOp::kVariance || op == ReduceOp::kDeviation) {
        visitor(tag, Variance<C>{parameter});
      }
    }
  });
}

using ScanTypes = TypeList<float, Float16, BFloat16, double, std::int64_t, Complex64, Complex128>;

// A scan waits for memory, so sums and products share their loops.
template <typename C>
struct ScanStep {
  bool multiplies;

  ACL_SHIM_HOST_DEVICE C identity() const { return convert<C>(multiplies ? 1 : 0); }

  ACL_SHIM_HOST_DEVICE C operator()(C a, C b) const {
    if constexpr (kIsComplex<C>) {
      return multiply(a, b);
    } else {
      return multiplies ? multiply(a, b) : Plus{}(a, b);
    }
  }
};

}  // namespace acl_shim::math
