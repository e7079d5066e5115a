// What the benchmarks of operators share.
#pragma once

#include <array>
#include <string>

#include "benchmarks/harness.h"

namespace acl_bench {

// With two sets of operands, no run finds its data in the cache.
inline constexpr int kSets = 2;

struct Type {
  const char* name;  // PyTorch's.
  aclDataType type;
};

inline constexpr std::array kHalfTypes = {Type{"float16", ACL_FLOAT16}, Type{"bfloat16", ACL_BF16}};
inline constexpr std::array kFloatTypes = {Type{"float32", ACL_FLOAT}, kHalfTypes[0],
                                           kHalfTypes[1]};

struct View {
  static View dense(const Shape& shape);

  std::int64_t count() const;
  std::int64_t extent() const;
  // As "shape/strides", from which pytorch_peer.py makes the same view.
  std::string text() const;

  Shape shape;
  Shape strides;
};

struct Operand {
  Operand(const View& view, aclDataType type)
      : memory(random_values(view.extent(), type)),
        tensor(make_tensor(memory.get(), type, view.shape, view.strides)) {}

  Memory memory;
  Tensor tensor;
};

// Grows on first use, which is in the warm-up.
class Workspace {
 public:
  // Both phases of an operator.
  template <class Plan, class Launch, class... Arguments>
  void run(Plan plan, Launch launch, Arguments... arguments) {
    std::uint64_t needed = 0;
    aclOpExecutor* executor = nullptr;
    check(plan(arguments..., &needed, &executor));
    if (needed > size_) {
      memory_ = allocate(needed);
      size_ = needed;
    }
    check(launch(memory_.get(), needed, executor, stream()));
  }

 private:
  Memory memory_{nullptr, aclrtFree};
  std::uint64_t size_ = 0;
};

// Reports the speed of `operations` floating-point operations in each run.
void report_flops(benchmark::State& state, double operations);

}  // namespace acl_bench
