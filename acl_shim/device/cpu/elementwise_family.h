// The CPU device's loops for one family of functions. The build writes a file for each family,
// which calls add_family().
#pragma once

#include <array>
#include <type_traits>
#include <utility>

#include "acl_shim/device/cpu/elementwise_loops.h"
#include "core/elementwise/function.h"

namespace acl_shim::cpu {

template <typename Function, std::size_t... kInput>
[[gnu::always_inline]] inline void apply(const ElementwiseTask& task, std::byte* const* operands,
                                         std::int64_t count,
                                         std::index_sequence<kInput...> /*inputs*/) {
  using Output = typename Function::Output;
  const Function function{math::scalars_of<typename Function::Compute>(task)};
  std::byte* const out = operands[0];
  [[maybe_unused]] const std::array<std::byte*, sizeof...(kInput)> in = {operands[1 + kInput]...};
  // An output that is also an input carries nothing from one iteration to the next.
#ifdef __clang__
#pragma clang loop vectorize(assume_safety)
#else
#pragma GCC ivdep
#endif
  for (std::int64_t i = 0; i < count; ++i) {
    math::write(out + i * sizeof(Output),
                function(math::read<typename Function::template Input<kInput>>(
                    in[kInput] + i * sizeof(typename Function::template Input<kInput>))...));
  }
}

template <typename Function>
void run_baseline(const ElementwiseTask& task, std::byte* const* operands, std::int64_t count) {
  apply<Function>(task, operands, count, typename Function::InputIndices{});
}

#ifdef __x86_64__
// Baseline x86-64 calls the C library for each fma. The choice is made by hand, because the
// resolvers of `target_clones` run before the sanitizers are ready.
template <typename Function>
[[gnu::target("avx2,fma")]] void run_avx2(const ElementwiseTask& task, std::byte* const* operands,
                                          std::int64_t count) {
  apply<Function>(task, operands, count, typename Function::InputIndices{});
}
#endif

template <typename Function>
FunctionLoop loop_for(aclDataType type) {
  FunctionLoop loop{};
  const auto choose = [&](auto tag) {
    using T = typename decltype(tag)::Type;
    loop = {math::kTypeOf<T>, run_baseline<math::TypedFunction<Function, T>>};
#ifdef __x86_64__
    if (has_avx2()) {
      loop.run = run_avx2<math::TypedFunction<Function, T>>;
    }
#endif
  };
  // Only the cheapest functions gain enough from more loops to pay for compiling them.
  using Tuned = std::conditional_t<Function::kByWidth != ByWidth::kNone, typename Function::Tuned,
                                   math::TypeList<>>;
  if (!math::visit_type(Tuned{}, type, choose)) {
    math::visit_type(typename Function::Classes{}, math::compute_class(type), choose);
  }
  return loop;
}

template <typename... Functions>
bool add_family(math::TypeList<Functions...> /*family*/) {
  (add_function(math::kFunction<Functions>.id, loop_for<Functions>), ...);
  return true;
}

}  // namespace acl_shim::cpu
