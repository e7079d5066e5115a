// Distances between the rows of matrices.

#include "core/positional/distances.h"

#include <algorithm>

#include "acl_shim/ops/steps/reduction.h"
#include "acl_shim/ops/steps/staging.h"
#include "generated/ops/distances/planners.h"

namespace acl_shim::ops {
namespace {

void check_norm_order(float p) {
  if (!(p >= 0)) {
    refuse("p is ", p, "; expected 0 or more");
  }
}

// Checks two sets of points, and gives the shape of their distances.
Dims distances_shape(const Tensor& x1, const Tensor& x2) {
  check_type(x1, Types::kFloats);
  check_type(x2, x1.type, x1.name);
  check_rank(x1, 2, kMaxRank);
  check_rank(x2, 2, kMaxRank);
  check_shape(x2, shape_of(x2).slice(0, x2.rank - 1) + Dims{extent_at(x1, 0)},
              ", with rows as long as those of x1");
  return broadcast_shape(x1, x1.rank - 2, x2, x2.rank - 2) +
         Dims{extent_at(x1, 1), extent_at(x2, 1)};
}

// Both are dense, and their batches broadcast to `batch`. It leaves `out` and the pieces open.
PointPairs point_pairs(const Tensor& left, const Tensor& right, const Dims& batch,
                       std::int64_t columns, float p) {
  PointPairs work{left.data, right.data,         nullptr, {}, extent_at(left, 1),
                  columns,   extent_at(left, 0), 1,       0,  p};
  for (int back = 0; back < batch.size(); ++back) {
    work.batch.append(batch[batch.size() - 1 - back],
                      {{stride_at(left, back + 2), stride_at(right, back + 2)}});
  }
  return work;
}

// Cuts sums of `length` terms, while they are too few to fill a GPU.
void cut_into_pieces(PointPairs& work, std::int64_t sums, std::int64_t length) {
  constexpr std::int64_t kEnoughSums = 1 << 18;
  constexpr std::int64_t kShortest = 64;
  constexpr std::int64_t kMostPieces = 1024;
  work.pieces =
      std::clamp(std::min(kEnoughSums / sums, length / kShortest), std::int64_t{1}, kMostPieces);
  work.piece_length = length / work.pieces;
}

void append_distances(OperatorPlan& plan, const Tensor& x1, const Tensor& x2, const Dims& batch,
                      float p, bool is_condensed, const Tensor& out) {
  if (out.element_count == 0 || extent_at(x1, 0) == 0) {
    append_zero(plan, out);
    return;
  }
  const aclDataType type = math::compute_class(out.type);
  const Tensor left = dense_input(plan, x1, type);
  const Tensor right = dense_input(plan, transpose(x2, x2.rank - 2, x2.rank - 1), type);
  const StagedOutput result(plan, out, type);
  Distances work{point_pairs(left, right, batch, extent_at(x2, 1), p), is_condensed};
  cut_into_pieces(work, out.element_count, work.features);
  work.out =
      work.pieces > 1 ? scratch(plan, type, {out.element_count, work.pieces}).data : result->data;
  const Dims positions{divide_up(work.rows, Distances::kRows), work.pieces, work.columns};
  plan.append(PositionalTask{type, product(batch + positions), work});
  if (work.pieces > 1) {
    plan.append(PositionalTask{type, out.element_count,
                               JoinDistances{work.out, result->data, work.pieces, p}});
  }
  result.finish();
}

}  // namespace

// computeMode would only allow a matrix product, which loses the digits of short distances.
void plan_cdist(OperatorPlan& plan, const Tensor& x1, const Tensor& x2, float p,
                int64_t computeMode, const Tensor& out) {
  const Dims shape = distances_shape(x1, x2);
  check_norm_order(p);
  check_range("computeMode", computeMode, 0, 2);
  plan.output(out, shape, like(x1));
  check_overlap(out, {&x1, &x2});
  append_distances(plan, x1, x2, shape.slice(0, shape.size() - 2), p, false, out);
}

void plan_pdist(OperatorPlan& plan, const Tensor& self, float p, const Tensor& out) {
  check_type(self, Types::kFloats);
  check_rank(self, 2, 2);
  check_norm_order(p);
  const std::int64_t rows = self.shape[0];
  plan.output(out, {rows > 0 ? product({rows, rows - 1}) / 2 : 0}, like(self));
  check_overlap(out, {&self});
  append_distances(plan, self, self, {}, p, true, out);
}

void plan_cdist_backward(OperatorPlan& plan, const Tensor& grad, const Tensor& x1, const Tensor& x2,
                         const Tensor& cdist, float p, const Tensor& out) {
  const Dims shape = distances_shape(x1, x2);
  for (const Tensor* each : {&grad, &cdist}) {
    check_type(*each, x1.type, x1.name);
    check_shape(*each, shape);
  }
  // torch_npu's way to write infinity.
  const float order = p == -1 ? math::kInfinity<float> : p;
  check_norm_order(order);
  plan.output(out, shape_of(x1), like(x1));
  check_overlap(out, {&grad, &x1, &x2, &cdist});
  if (out.element_count == 0 || grad.element_count == 0 || order == 0) {
    append_zero(plan, out);
    return;
  }
  const aclDataType type = math::compute_class(out.type);
  const Dims batch = shape.slice(0, shape.size() - 2);
  const Tensor left = dense_input(plan, x1, type);
  const Tensor right = dense_input(plan, x2, type);
  DistanceGradient work{point_pairs(left, right, batch, extent_at(x2, 1), order),
                        dense_input(plan, grad, type).data, dense_input(plan, cdist, type).data,
                        out.type};
  const std::int64_t count = product(batch + Dims{work.rows, work.features});
  cut_into_pieces(work, count, work.columns);
  if (work.pieces == 1 && count == out.element_count) {
    const StagedOutput result(plan, out, type);
    work.out = result->data;
    plan.append(PositionalTask{type, count, work});
    result.finish();
    return;
  }
  const Tensor parts = scratch(plan, type, batch + Dims{work.pieces, work.rows * work.features});
  work.out = parts.data;
  plan.append(PositionalTask{type, parts.element_count, work});
  Dims summed;
  for (int dim = 0; dim < batch.size(); ++dim) {
    if (extent_at(x1, batch.size() + 1 - dim) != batch[dim]) {
      summed.push_back(dim);
    }
  }
  append_reduction(plan, ReduceOp::kSum, 1, type, parts, summed + Dims{batch.size()}, out);
}

}  // namespace acl_shim::ops
