#include "acl_shim/ops/steps/dropout.h"

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/steps/random_stream.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/positional/basic.h"
#include "generated/ops/random/planners.h"

namespace acl_shim::ops {
namespace {

void plan_mask(OperatorPlan& plan, std::int64_t count, double p, const RandomStream& stream,
               const Tensor& mask) {
  constexpr std::int64_t kBitsPerUnit = 128;
  checked_chance("p", p);
  plan.output_type(mask, exactly(ACL_UINT8, "the operator"));
  const std::int64_t bytes = divide_up(count, kBitsPerUnit) * (kBitsPerUnit / 8);
  plan.output_shape(mask, {bytes}, ", for a bit for each element, in units of 128");
  check_overlap(mask, {});
  if (bytes > 0) {
    const StagedOutput result(plan, mask, ACL_UINT8);
    append_dropout_mask(plan, stream, p, *result);
    result.finish();
  }
}

// `p` is not rounded to `probType`: in BF16 the mask would then not match the scale 1 / (1 - p).
void plan_mask_for_shape(OperatorPlan& plan, IntArray shapeArray, double p,
                         const RandomStream& stream, aclDataType probType, const Tensor& mask) {
  check_type("probType", probType, Types::kFloats);
  std::int64_t count = 1;
  for (const std::int64_t extent : shapeArray) {
    if (extent < 0) {
      refuse("shapeArray is ", list_text(shapeArray), "; expected no negative size");
    }
    count = product({count, extent});
  }
  plan_mask(plan, count, p, stream, mask);
}

}  // namespace

void plan_dropout_gen_mask(OperatorPlan& plan, IntArray shapeArray, double p, int64_t seed,
                           int64_t offset, aclDataType probType, const Tensor& mask) {
  plan_mask_for_shape(plan, shapeArray, p, RandomStream::of(seed, offset), probType, mask);
}

void plan_dropout_gen_mask_tensor(OperatorPlan& plan, IntArray shapeArray, double p,
                                  const Tensor& seed, const Tensor& offset, uint64_t increment,
                                  aclDataType probType, const Tensor& mask) {
  plan_mask_for_shape(plan, shapeArray, p, RandomStream::on_device(seed, offset, increment, mask),
                      probType, mask);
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

void plan_dropout(OperatorPlan& plan, const Tensor& self, const Tensor* noiseShape, double p,
                  int64_t seed, int64_t offset, const Tensor& out, const Tensor& maskOut) {
  refuse_mode({noiseShape}, "a mask that is broadcast");
  plan_mask(plan, self.element_count, p, RandomStream::of(seed, offset), maskOut);
  check_overlap(maskOut, {&self});
  plan_dropout_do_mask(plan, self, maskOut, p, out);
}

}  // namespace acl_shim::ops
