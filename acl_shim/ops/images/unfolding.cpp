// Windows laid out as columns, and summed back.

#include "acl_shim/ops/images/planes.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "core/positional/windows.h"
#include "generated/ops/images/planners.h"

namespace acl_shim::ops {

void plan_im2col(OperatorPlan& plan, const Tensor& self, IntArray kernelSize, IntArray dilation,
                 IntArray padding, IntArray stride, const Tensor& out) {
  check_images(self, Types::kAll);
  const WindowShape shape{
      per_dimension(kernelSize, kImageRank, 1), per_dimension(stride, kImageRank, 1),
      per_dimension(padding, kImageRank, 0), per_dimension(dilation, kImageRank, 1)};
  const Dims steps = shape.steps_over(self);
  Dims rows = planes_of(self);
  rows[rows.size() - 1] = product(Dims{rows[rows.size() - 1]} + shape.kernel);
  plan_window(plan, Unfold{}, word_type(element_size(self.type)), shape, steps, self, out,
              rows + Dims{product(steps)});
}

}  // namespace acl_shim::ops
