#include "acl_shim/ops/attention/rotation.h"

#include "core/positional/basic.h"

namespace acl_shim::ops::attention {

Pairs pairs_of(const Tensor& tensor, bool are_adjacent) {
  const int last = tensor.rank - 1;
  const std::int64_t count = tensor.shape[last] / 2;
  const std::int64_t step = are_adjacent ? 2 : 1;
  return {narrow(tensor, last, 0, count, step),
          narrow(tensor, last, are_adjacent ? 1 : count, count, step)};
}

void append_rotation(OperatorPlan& plan, const Pairs& x, const Pairs& cos, const Pairs& sin,
                     const Pairs& out) {
  const auto size = static_cast<std::int64_t>(element_size(x[0].type));
  // As integers, because a tensor may have no address yet.
  const auto distance = [&](const Pairs& pairs) {
    return static_cast<std::int64_t>(reinterpret_cast<std::uintptr_t>(pairs[1].data) -
                                     reinterpret_cast<std::uintptr_t>(pairs[0].data)) /
           size;
  };
  Rotation work{x[0].data, cos[0].data, sin[0].data, out[0].data, {}, {}};
  work.second = {{distance(x), distance(cos), distance(sin), distance(out)}};
  for (int dim = x[0].rank - 1; dim >= 0; --dim) {
    work.shape.append(x[0].shape[dim], {{x[0].strides[dim], cos[0].strides[dim],
                                         sin[0].strides[dim], out[0].strides[dim]}});
  }
  plan.append(PositionalTask{x[0].type, work.shape.count(), work});
}

}  // namespace acl_shim::ops::attention
