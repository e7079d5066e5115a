// Work on each plane of [channels, height, width] images, batched or not.
#pragma once

#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/images/window.h"
#include "acl_shim/ops/steps/staging.h"

namespace acl_shim::ops {

inline constexpr int kImageRank = 2;

inline void check_images(const Tensor& self, Types accepted) {
  check_type(self, accepted);
  check_rank(self, 3, 4);
}

inline Dims planes_of(const Tensor& self) { return shape_of(self).slice(0, self.rank - kImageRank); }

// `work` has all but its Window, and `type` is what it is compiled for.
template <typename Work>
void plan_window(OperatorPlan& plan, Work work, aclDataType type, const WindowShape& shape,
                 const Dims& steps, const Tensor& self, const Tensor& out, const Dims& out_shape) {
  const Dims image = image_shape(self, kImageRank);
  plan.output(out, out_shape, like(self));
  check_channels_first(out);
  check_overlap(out, {&self});
  if (out.element_count == 0) {
    return;
  }
  const Tensor in = dense_input(plan, self, self.type);
  const StagedOutput result(plan, out, out.type);
  static_cast<Window&>(work) = shape.window(image, steps);
  work.in = in.data;
  work.out = result->data;
  plan.append(PositionalTask{type, out.element_count, work});
  result.finish();
}

// For work that gives each image another size.
template <typename Work>
void plan_resize(OperatorPlan& plan, Work work, aclDataType type, const Dims& size,
                 const Tensor& self, const Tensor& out) {
  plan_window(plan, work, type, {{1, 1}, {1, 1}, {0, 0}, {1, 1}}, size, self, out,
              planes_of(self) + size);
}

}  // namespace acl_shim::ops
