#include "acl_shim/ops/steps/staging.h"
#include "generated/ops/images/planners.h"

namespace acl_shim::ops {

void plan_channel_shuffle(OperatorPlan& plan, const Tensor& self, int64_t groups,
                          const Tensor& out) {
  plan.put_channels_first();
  check_type(self, Types::kAll);
  check_rank(self, 3, kMaxRank);
  check_channels_first(self);
  const std::int64_t channels = self.shape[1];
  if (groups < 1 || channels % groups != 0) {
    refuse("groups is ", groups, "; expected a divisor of the ", channels, " channels of self");
  }
  plan.output(out, shape_of(self), like(self));
  check_channels_first(out);
  check_overlap(out, {&self});
  if (out.element_count == 0) {
    return;
  }
  // The channels take two dimensions, so an image of many is taken as one.
  const Dims sizes = shape_of(self).slice(2, self.rank);
  const Dims image = self.rank < kMaxRank ? sizes : Dims{product(sizes)};
  const Dims grouped = Dims{self.shape[0], groups, channels / groups} + image;
  const Dims dealt = Dims{self.shape[0], channels / groups, groups} + image;
  const Tensor in = stage_input(plan, self, self.type, view(self, grouped).has_value());
  const StagedOutput result(plan, out, out.type, view(out, dealt).has_value());
  append_copy(plan, view(*result, dealt).value(), transpose(view(in, grouped).value(), 1, 2));
  result.finish();
}

}  // namespace acl_shim::ops
