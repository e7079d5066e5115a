// Operators on a list that is cut into segments: repeats of each slice, and bags of embeddings.

#include <algorithm>
#include <array>

#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/indexing.h"
#include "acl_shim/ops/steps/scan_sort.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/positional/grouping.h"
#include "generated/ops/indexing/planners.h"

namespace acl_shim::ops {
namespace {

// Checks the dense `bounds`, and gives each member's segment, unless `out` is empty.
void append_segments(OperatorPlan& plan, const Tensor& bounds, std::int64_t members,
                     const Tensor& out) {
  const StagedOutput result(plan, out, ACL_INT64);
  const SegmentOfMember work{
      math::elements<std::int64_t>(bounds.data), bounds.element_count - 1, members,
      out.element_count > 0 ? math::elements<std::int64_t>(result->data) : nullptr, nullptr};
  plan.append(PositionalTask{ACL_INT64, std::max(bounds.element_count, out.element_count), work});
  result.finish();
}

void check_repeats(const Tensor& repeats, std::int64_t slices, std::int64_t total,
                   const char* total_name) {
  check_type(repeats, Types::kIndices);
  check_rank(repeats, 0, 1);
  if (repeats.element_count != 1) {
    check_shape(repeats, {slices}, ", or one count for all");
  }
  check_range(total_name, total, 0, slices > 0 ? INT64_MAX : 0);
}

// The slice that each of the `total` repeated ones is a copy of.
Tensor append_sources(OperatorPlan& plan, const Tensor& repeats, std::int64_t slices,
                      std::int64_t total) {
  const Tensor sources = scratch(plan, ACL_INT64, {total});
  const ScratchScope scope(plan);
  const Tensor bounds = scratch(plan, ACL_INT64, {checked_sum(slices, 1)});
  append_zero(plan, narrow(bounds, 0, 0, 1));
  append_scan(plan, expand(repeats, {slices}), 0, narrow(bounds, 0, 1, slices));
  append_segments(plan, bounds, total, sources);
  return sources;
}

}  // namespace

void plan_repeat_interleave_with_dim(OperatorPlan& plan, const Tensor& self, const Tensor& repeats,
                                     int64_t dim, int64_t outputSize, const Tensor& out) {
  check_type(self, Types::kAll);
  check_rank(self, 1, kMaxRank);
  const int along = wrap_dim("dim", dim, self.rank);
  check_repeats(repeats, self.shape[along], outputSize, "outputSize");
  Dims shape = shape_of(self);
  shape[along] = outputSize;
  plan.output(out, shape, like(self));
  check_overlap(out, {&self, &repeats});
  if (self.element_count > 0) {
    const Tensor sources = append_sources(plan, repeats, self.shape[along], outputSize);
    append_gather(plan, out, SimpleLookup::of_slices(self, along, sources));
  }
}

void plan_repeat_interleave_flat(OperatorPlan& plan, const Tensor& self, const Tensor& repeats,
                                 int64_t outputSize, const Tensor& out) {
  check_type(self, Types::kAll);
  plan.output_type(out, like(self));
  check_overlap(out, {&self});
  plan_repeat_interleave_with_dim(plan, reshaped_input(plan, self, {self.element_count}), repeats,
                                  0, outputSize, out);
}

void plan_repeat_interleave_grad(OperatorPlan& plan, const Tensor& gradOutput,
                                 const Tensor& repeats, int64_t dim, const Tensor& out) {
  check_type(gradOutput, Types::kInexact);
  check_rank(gradOutput, 1, kMaxRank);
  const int along = wrap_dim("dim", dim, gradOutput.rank);
  const std::int64_t total = gradOutput.shape[along];
  // One count may stand for any number of slices, and then only `out` says how many.
  if (repeats.element_count == 1 && out.lacks_shape) {
    plan.output_type(out, like(gradOutput));
    return;
  }
  const bool is_shared = repeats.element_count == 1 && along < out.rank;
  Dims shape = shape_of(gradOutput);
  shape[along] = is_shared ? out.shape[along] : repeats.element_count;
  check_repeats(repeats, shape[along], total, "the size of gradOutput along dim");
  plan.output(out, shape, like(gradOutput));
  check_overlap(out, {&gradOutput, &repeats});
  append_zero(plan, out);
  if (out.element_count > 0) {
    const Tensor sources = append_sources(plan, repeats, shape[along], total);
    append_scatter(plan, SimpleLookup::of_slices(out, along, sources), gradOutput,
                   Combination::kSum);
  }
}

// `scaleGradByFreq` and `sparse` concern only the gradient.
void plan_embedding_bag(OperatorPlan& plan, const Tensor& weight, const Tensor& indices,
                        const Tensor& offsets, bool /*scaleGradByFreq*/, int64_t mode,
                        bool /*sparse*/, const Tensor* perSampleWeights, bool includeLastOffset,
                        int64_t paddingIdx, const Tensor& out, const Tensor& offset2bagOut,
                        const Tensor& bagSizeOut, const Tensor& maxIndicesOut) {
  check_type(weight, Types::kFloats);
  check_rank(weight, 2, 2);
  for (const Tensor* list : {&indices, &offsets}) {
    check_type(*list, Types::kIntegers);
    check_rank(*list, 1, 1);
  }
  check_range("mode", mode, 0, static_cast<std::int64_t>(BagMode::kMax));
  check_range("the length of offsets", offsets.shape[0], includeLastOffset ? 1 : 0);
  const auto how = static_cast<BagMode>(mode);
  if (perSampleWeights != nullptr) {
    check_type(*perSampleWeights, weight.type, weight.name);
    check_shape(*perSampleWeights, shape_of(indices), ", that of indices");
    if (how != BagMode::kSum) {
      refuse("mode is ", mode, "; expected 0, a sum, as there are perSampleWeights");
    }
  }
  const std::int64_t count = indices.element_count;
  const std::int64_t bags = offsets.shape[0] - (includeLastOffset ? 1 : 0);
  const Dims shape = {bags, weight.shape[1]};
  plan.output(out, shape, like(weight));
  const auto state = [&](const Tensor& output, const Dims& usual, const Dims& other) {
    plan.output(output, !output.lacks_shape && shape_of(output) == other ? other : usual,
                one_of(Types::kIndices, ACL_INT64));
  };
  state(offset2bagOut, {count}, {0});
  state(bagSizeOut, {bags}, shape_of(offsets));
  state(maxIndicesOut, how == BagMode::kMax ? shape : Dims{bags},
        how == BagMode::kMax ? shape : Dims{0});
  const std::array<const Tensor*, 8> operands = {&weight,          &indices,      &offsets,
                                                 perSampleWeights, &out,          &offset2bagOut,
                                                 &bagSizeOut,      &maxIndicesOut};
  for (std::size_t i = 4; i < operands.size(); ++i) {
    check_overlap(*operands[i], std::span(operands).first(i), {});
  }
  append_zero(plan, narrow(bagSizeOut, 0, bags, bagSizeOut.element_count - bags));
  if (bags == 0) {
    append_zero(plan, offset2bagOut);
    return;
  }

  const Tensor bounds = scratch(plan, ACL_INT64, {checked_sum(bags, 1)});
  append_copy(plan, narrow(bounds, 0, 0, offsets.shape[0]), offsets);
  if (!includeLastOffset) {
    append_fill(plan, narrow(bounds, 0, bags, 1), scalar_of(static_cast<double>(count)));
  }
  append_segments(plan, bounds, count, offset2bagOut);
  const Tensor rows = dense_input(plan, indices, indices.type == ACL_INT32 ? ACL_INT32 : ACL_INT64);
  const StagedOutput result(plan, out, out.type);
  const StagedOutput sizes(plan, narrow(bagSizeOut, 0, 0, bags), ACL_INT64);
  const StagedOutput winners(plan, maxIndicesOut, ACL_INT64);
  ReduceBags work{};
  work.indices = {rows.data, rows.type == ACL_INT64, weight.shape[0], nullptr};
  work.index_count = count;
  work.bounds = math::elements<std::int64_t>(bounds.data);
  work.weight = weight.data;
  work.row_step = strides_of(weight)[0];
  work.column_step = strides_of(weight)[1];
  work.columns = shape[1];
  if (perSampleWeights != nullptr) {
    work.factors = dense_input(plan, *perSampleWeights, weight.type).data;
  }
  work.padding = paddingIdx;
  work.mode = how;
  work.out = result->data;
  work.sizes = math::elements<std::int64_t>(sizes->data);
  work.winners = math::elements<std::int64_t>(winners->data);
  plan.append(PositionalTask{weight.type, std::max(out.element_count, bags), work});
  result.finish();
  sizes.finish();
  if (how == BagMode::kMax) {
    winners.finish();
  } else if (maxIndicesOut.element_count > 0) {
    append_copy(plan, maxIndicesOut, *sizes);
  }
}

}  // namespace acl_shim::ops
