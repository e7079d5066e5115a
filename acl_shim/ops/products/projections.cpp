#include <cmath>

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/elementwise/binary.h"
#include "generated/ops/products/planners.h"

namespace acl_shim::ops {

void plan_transform_bias_rescale_qkv(OperatorPlan& plan, const Tensor& qkv, const Tensor& qkvBias,
                                     int64_t numHeads, const Tensor& qOut, const Tensor& kOut,
                                     const Tensor& vOut) {
  check_type(qkv, Types::kFloats);
  check_type(qkvBias, qkv.type, qkv.name);
  check_rank(qkv, 3, 3);
  check_range("numHeads", numHeads, 1, INT32_MAX);
  if (qkv.shape[2] % (3 * numHeads) != 0) {
    refuse("qkv has shape ", text_of(shape_of(qkv)), " and numHeads is ", numHeads,
           "; expected a last dimension that is a multiple of 3 * numHeads");
  }
  check_shape(qkvBias, {qkv.shape[2]});
  const std::int64_t size = qkv.shape[2] / (3 * numHeads);
  const Dims shape{qkv.shape[0], numHeads, qkv.shape[1], size};
  const std::array outputs{&qOut, &kOut, &vOut};
  for (int part = 0; part < 3; ++part) {
    plan.output(*outputs[part], shape, like(qkv));
    check_overlap(*outputs[part],
                  {&qkv, &qkvBias, part > 0 ? &qOut : nullptr, part > 1 ? &kOut : nullptr});
  }
  if (qOut.element_count == 0) {
    return;
  }
  const auto append_biased = [&](int part, aclDataType type, const Tensor& out) {
    const auto heads_of = [&](const Tensor& tensor) {
      const std::int64_t step = stride_at(tensor, 0);
      return as_strided(tensor, shape,
                        {stride_at(tensor, 2), step * size, stride_at(tensor, 1), step},
                        part * numHeads * size * step);
    };
    const Tensor values = heads_of(qkv);
    const Tensor bias = heads_of(qkvBias);
    const Scalar one = scalar_of(1);
    append_elementwise<math::Add>(plan, type, out, {&values, &bias}, {&one});
  };
  const Tensor queries = scratch(plan, math::compute_class(qkv.type), shape);
  const Scalar scale = scalar_of(1 / std::sqrt(size));
  append_biased(0, queries.type, queries);
  append_elementwise<math::WithScalar<math::Mul>>(plan, queries.type, qOut, {&queries}, {&scale});
  append_biased(1, qkv.type, kOut);
  append_biased(2, qkv.type, vOut);
}

}  // namespace acl_shim::ops
