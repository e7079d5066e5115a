// Where an operator's random numbers start. docs/reference/random-numbers.md specifies the stream.
#pragma once

#include <bit>
#include <cstdint>

#include "acl_shim/ops/operator_plan.h"

namespace acl_shim::ops {

struct RandomStream {
  RandomParameter seed;
  RandomParameter base_offset;
  std::uint64_t offset;

  // Seeds and offsets are signed for some operators, and count by their bits.
  template <typename Integer>
  static RandomStream of(Integer seed, Integer offset) {
    return {{nullptr, static_cast<std::uint64_t>(seed)}, {}, static_cast<std::uint64_t>(offset)};
  }

  // The tensors are read when the task runs, and `out` must not overwrite them meanwhile.
  static RandomStream on_device(const Tensor& seed, const Tensor& offset, std::uint64_t increment,
                                const Tensor& out) {
    for (const Tensor* word : {&seed, &offset}) {
      if (word->type != ACL_UINT64) {
        check_type(*word, ACL_INT64, "the operator");
      }
      if (word->element_count != 1) {
        refuse(word->name, " has shape ", text_of(shape_of(*word)), "; expected one element");
      }
    }
    check_overlap(out, {&seed, &offset});
    return {{seed.data, 0}, {offset.data, 0}, increment};
  }

  RandomTask task(Distribution distribution) const {
    RandomTask result{};
    result.distribution = distribution;
    result.seed = seed;
    result.base_offset = base_offset;
    result.offset = offset;
    return result;
  }
};

// Draws every bit of a dense UINT8 tensor that is not empty.
inline void append_dropout_mask(OperatorPlan& plan, const RandomStream& stream, double chance,
                                const Tensor& mask) {
  RandomTask task = stream.task(Distribution::kDropoutMask);
  task.type = ACL_FLOAT;
  task.result = mask.data;
  task.capacity = task.count.bits = product({mask.element_count, 8});
  task.first.bits = std::bit_cast<std::uint32_t>(static_cast<float>(chance));
  plan.append(task);
}

}  // namespace acl_shim::ops
