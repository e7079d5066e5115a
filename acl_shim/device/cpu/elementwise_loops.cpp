#include "acl_shim/device/cpu/elementwise_loops.h"

#include <array>
#include <utility>

#include "cuda_kernels/math/elementwise_function.h"

namespace acl_shim::cpu {
namespace {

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

template <typename Op, typename T>
OperatorLoop best_loop() {
  using Function = math::ElementFunction<Op, T>;
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
    return {math::kTypeOf<T>, run_avx2<Function>};
  }
#endif
  return {math::kTypeOf<T>, run_baseline<Function>};
}

template <typename To, typename From>
void convert_all(std::byte* to, const std::byte* from, std::int64_t count) {
  for (std::int64_t i = 0; i < count; ++i) {
    math::write(to + i * sizeof(To), math::convert<To>(math::read<From>(from + i * sizeof(From))));
  }
}

}  // namespace

OperatorLoop operator_loop(const ElementwiseTask& task) {
  OperatorLoop loop{};
  math::visit_op(math::ElementwiseOps{}, task.op, [&](auto op) {
    using Op = typename decltype(op)::Type;
    const auto choose = [&](auto type) { loop = best_loop<Op, typename decltype(type)::Type>(); };
    if (!math::visit_type(typename Op::Tuned{}, task.type, choose)) {
      math::visit_type(typename Op::Classes{}, math::compute_class(task.type), choose);
    }
  });
  return loop;
}

ConversionLoop conversion_loop(aclDataType to, aclDataType from) {
  ConversionLoop loop = nullptr;
  math::visit_type(math::ElementTypes{}, to, [&](auto to_tag) {
    math::visit_type(math::ElementTypes{}, from, [&](auto from_tag) {
      loop = convert_all<typename decltype(to_tag)::Type, typename decltype(from_tag)::Type>;
    });
  });
  return loop;
}

}  // namespace acl_shim::cpu
