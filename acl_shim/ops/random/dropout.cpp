#include "acl_shim/ops/steps/dropout.h"

#include <algorithm>
#include <bit>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/steps/staging.h"
#include "generated/ops/random/planners.h"

namespace acl_shim::ops {

// `p` is not rounded to `probType`: in BF16 the mask would then not match the scale 1 / (1 - p).
void plan_dropout_gen_mask(OperatorPlan& plan, IntArray shapeArray, double p, int64_t seed,
                           int64_t offset, aclDataType probType, const Tensor& mask) {
  constexpr std::int64_t kBitsPerUnit = 128;
  checked_chance("p", p);
  check_type("probType", probType, Types::kFloats);
  std::int64_t count = 1;
  for (const std::int64_t extent : shapeArray) {
    if (extent < 0) {
      refuse("shapeArray is ", list_text(shapeArray), "; expected no negative size");
    }
    count = product({count, extent});
  }
  plan.output_type(mask, exactly(ACL_UINT8, "the operator"));
  const std::int64_t bytes = divide_up(count, kBitsPerUnit) * (kBitsPerUnit / 8);
  plan.output_shape(mask, {bytes}, ", for a bit for each element, in units of 128");
  check_overlap(mask, {});
  if (bytes == 0) {
    return;
  }
  const StagedOutput result(plan, mask, ACL_UINT8);
  RandomTask task{};
  task.distribution = Distribution::kDropoutMask;
  task.type = ACL_FLOAT;
  task.result = result->data;
  task.capacity = task.count.bits = product({bytes, 8});
  task.seed.bits = static_cast<std::uint64_t>(seed);
  task.offset = static_cast<std::uint64_t>(offset);
  task.first.bits = std::bit_cast<std::uint32_t>(static_cast<float>(p));
  plan.append(task);
  result.finish();
}

void plan_dropout_do_mask(OperatorPlan& plan, const Tensor& self, const Tensor& mask, double p,
                          const Tensor& out) {
  check_type(self, Types::kFloats);
  const Tensor bits = used_mask_bytes(mask, self.element_count);
  const double scale = kept_scale(1 - checked_chance("p", p));
  plan.output(out, shape_of(self), like(self));
  check_overlap(out, {&mask}, {&self});
  if (out.element_count == 0) {
    return;
  }
  const StagedOutput result(plan, out, out.type);
  const Dropout work{dense_input(plan, self, self.type).data, result->data,
                     dense_input(plan, bits, ACL_UINT8).data, scale};
  plan.append(PositionalTask{self.type, out.element_count, work});
  result.finish();
}

}  // namespace acl_shim::ops
