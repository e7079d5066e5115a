// The kernel for mixed types and for whatever else has no tuned kernel. The conversions are most
// of its code, so all operators share one instance per compute class, and choose at run time.

#include "cuda_kernels/elementwise/casting_kernel.h"

#include <cstdint>
#include <tuple>
#include <utility>

#include "core/elementwise/families.h"
#include "core/elementwise/library_complex.h"
#include "cuda_kernels/elementwise/indexer.cuh"

namespace acl_shim::cuda {
namespace {

constexpr int kThreads = 256;
constexpr std::size_t kOpCount = math::position_in<math::GumbelKey>(math::ElementwiseOps{}) + 1;

template <typename T>
struct CastingLoop {
  static constexpr int kCount = sizeof(T) <= 4 ? 4 : 2;
  using Values = Array<T, kCount>;
  using Offsets = Array<Indexer<kMaxElementwiseOperands>::Offsets, kCount>;

  math::Scalars<T> scalars;
  Indexer<kMaxElementwiseOperands> indexer;
  ThreadItems<kThreads, kCount> items;
  int op;
  aclDataType type;
  aclDataType operand_types[kMaxElementwiseOperands];  // Undefined past the last operand.

  // Rounds or wraps to the task's type, which may be narrower than its class.
  __device__ __forceinline__ void narrow(Values& values) const {
    math::visit_type(math::ElementTypes{}, type, [&](auto tag) {
      using Narrow = typename decltype(tag)::Type;
      if constexpr (math::kClassOf<Narrow> == math::kTypeOf<T>) {
#pragma unroll
        for (int k = 0; k < kCount; ++k) {
          values[k] = math::convert<T>(math::convert<Narrow>(values[k]));
        }
      }
    });
  }

  __device__ __forceinline__ Values load(int operand, const Offsets& offsets) const {
    Values values{};
    if (operand_types[operand] == ACL_DT_UNDEFINED) {
      return values;
    }
    math::visit_type(math::ElementTypes{}, operand_types[operand], [&](auto tag) {
      using Stored = typename decltype(tag)::Type;
#pragma unroll
      for (int k = 0; k < kCount; ++k) {
        values[k] = math::convert<T>(*indexer.address<Stored>(operand, offsets[k][operand]));
      }
    });
    narrow(values);
    return values;
  }

  __device__ __forceinline__ void store(Values values, const Offsets& offsets) const {
    narrow(values);
    math::visit_type(math::ElementTypes{}, operand_types[0], [&](auto tag) {
      using Stored = typename decltype(tag)::Type;
#pragma unroll
      for (int k = 0; k < kCount; ++k) {
        if (items.exists(k)) {
          *indexer.address<Stored>(0, offsets[k][0]) = math::convert<Stored>(values[k]);
        }
      }
    });
  }
};

template <typename Op, typename T, std::size_t... kInput>
__device__ __forceinline__ T apply(const math::Scalars<T>& scalars,
                                   [[maybe_unused]] const Array<T, kMaxElementwiseInputs>& inputs,
                                   std::index_sequence<kInput...>) {
  return math::convert<T>(math::ElementFunction<Op, T>{scalars}(inputs[kInput]...));
}

// As math::visit_op, which nvcc compiles to one comparison after another. This search favours the
// first operators, as moves, sums and products of mixed types are the most common.
template <std::size_t kFirst, std::size_t kCount, typename... Ops, typename Visitor>
__device__ __forceinline__ void search_op(math::TypeList<Ops...> list, int op, Visitor visitor) {
  constexpr std::size_t kLower = (kCount + 2) / 3;
  if constexpr (kCount == 1) {
    visitor(math::Tag<std::tuple_element_t<kFirst, std::tuple<Ops...>>>{});
  } else if (op < static_cast<int>(kFirst + kLower)) {
    search_op<kFirst, kLower>(list, op, visitor);
  } else {
    search_op<kFirst + kLower, kCount - kLower>(list, op, visitor);
  }
}

// A call, so that a kernel holds the maths of each operator once, and not once per element.
template <typename T>
__device__ __noinline__ T apply_any(int op, math::Scalars<T> scalars,
                                    Array<T, kMaxElementwiseInputs> inputs) {
  T result{};
  search_op<0, kOpCount>(math::ElementwiseOps{}, op, [&](auto tag) {
    using Op = typename decltype(tag)::Type;
    if constexpr (math::kIsIn<T, typename Op::Classes>) {
      result = apply<Op>(scalars, inputs, std::make_index_sequence<Op::kInputs>{});
    }
  });
  return result;
}

template <typename T>
__global__ void __launch_bounds__(kThreads) casting_kernel(const CastingLoop<T> loop) {
  if (!loop.items.exists(0)) {
    return;
  }
  using Values = typename CastingLoop<T>::Values;
  const auto offsets = loop.indexer.offsets(loop.items.clamped_indices());
  const Values inputs[kMaxElementwiseInputs] = {loop.load(1, offsets), loop.load(2, offsets),
                                                loop.load(3, offsets)};
  Values results;
#pragma unroll
  for (int k = 0; k < CastingLoop<T>::kCount; ++k) {
    results[k] = apply_any<T>(loop.op, loop.scalars, {{inputs[0][k], inputs[1][k], inputs[2][k]}});
  }
  loop.store(results, offsets);
}

template <typename T>
cudaError_t launch_as(const ElementwiseTask& task, const LaunchTarget& target) {
  CastingLoop<T> loop{math::scalars_of<T>(task),
                      Indexer<kMaxElementwiseOperands>(task),
                      {static_cast<std::uint32_t>(element_count(task))},
                      0,
                      task.type,
                      {}};
  math::visit_op(math::ElementwiseOps{}, task.function->id, [&](auto op) {
    loop.op = math::position_in<typename decltype(op)::Type>(math::ElementwiseOps{});
  });
  for (int i = 0; i < kMaxElementwiseOperands; ++i) {
    loop.operand_types[i] = i < task.operand_count ? task.operands[i].type : ACL_DT_UNDEFINED;
  }
  for (int dim = 0; dim < task.rank; ++dim) {
    loop.indexer.append(task, dim, task.shape[dim]);
  }
  return launch_kernel<casting_kernel<T>>(target, loop.items.block_count(), kThreads, loop);
}

}  // namespace

cudaError_t launch_casting_kernel(const ElementwiseTask& task, const LaunchTarget& target) {
  return launch_for_type(math::ComputeClasses{}, math::compute_class(task.type), [&](auto tag) {
    return launch_as<typename decltype(tag)::Type>(task, target);
  });
}

}  // namespace acl_shim::cuda
