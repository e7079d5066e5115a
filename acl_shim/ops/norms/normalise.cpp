// Softmax and the norms, which scale each row by its own statistics.

#include "acl_shim/ops/norms/normalise.h"

#include <algorithm>
#include <array>
#include <optional>

#include "acl_shim/base/list_text.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/staging.h"
#include "generated/ops/norms/planners.h"

namespace acl_shim::ops {
namespace {

// The tensors of one RowTask. Each but the first two may be null.
struct RowOperands {
  const Tensor* in;
  const Tensor* out;
  const Tensor* addend = nullptr;
  const Tensor* sum = nullptr;
  const Tensor* weight = nullptr;
  const Tensor* bias = nullptr;
  const Tensor* mean = nullptr;
  const Tensor* rstd = nullptr;
};

// Stages the operands of a task, whose rows are what the dimensions from `first_dim` hold.
class RowPlanner {
 public:
  RowPlanner(OperatorPlan& plan, aclDataType type, int first_dim)
      : plan_(plan), type_(type), first_dim_(first_dim) {}

  // With `groups`, each row is cut into that many.
  void append(RowTask task, const RowOperands& operands, std::int64_t groups = 1) {
    const Dims shape = shape_of(*operands.in);
    groups_ = groups;
    task.type = type_;
    task.rows = product(shape.slice(0, first_dim_)) * groups;
    task.length = length_ = operands.in->element_count / task.rows;
    task.in = input(operands.in);
    task.addend = input(operands.addend);
    const auto differs = [&](const Tensor* tensor) {
      return tensor != nullptr && tensor->type != type_;
    };
    task.parameter_type =
        differs(operands.weight) || differs(operands.bias) ? math::compute_class(type_) : type_;
    task.weight = parameter(operands.weight, task.parameter_type);
    task.bias = parameter(operands.bias, task.parameter_type);
    task.out = output(operands.out, 0);
    task.sum = output(operands.sum, 1);
    task.mean = statistic(operands.mean, 2);
    task.rstd = statistic(operands.rstd, 3);
    plan_.append(task);
    for (const auto& output : outputs_) {
      if (output) {
        output->finish();
      }
    }
  }

 private:
  std::optional<std::int64_t> row_stride(const Tensor& tensor) const {
    if (groups_ > 1) {
      return is_dense(tensor) ? std::optional(length_) : std::nullopt;
    }
    return stride_of_rows(tensor, first_dim_);
  }

  Rows rows_of(const Tensor& tensor) const { return {tensor.data, *row_stride(tensor)}; }

  Rows input(const Tensor* tensor) const {
    return tensor != nullptr
               ? rows_of(stage_input(plan_, *tensor, type_, row_stride(*tensor).has_value()))
               : Rows{};
  }

  const std::byte* parameter(const Tensor* tensor, aclDataType type) const {
    return tensor != nullptr ? dense_input(plan_, *tensor, type).data : nullptr;
  }

  Rows output(const Tensor* tensor, int slot) {
    return tensor != nullptr ? rows_of(*outputs_[slot].emplace(plan_, *tensor, type_,
                                                               row_stride(*tensor).has_value()))
                             : Rows{};
  }

  std::byte* statistic(const Tensor* tensor, int slot) {
    return tensor != nullptr
               ? outputs_[slot].emplace(plan_, *tensor, math::compute_class(type_))->data
               : nullptr;
  }

  OperatorPlan& plan_;
  aclDataType type_;
  int first_dim_;
  std::int64_t groups_ = 1;
  std::int64_t length_ = 0;
  std::array<std::optional<StagedOutput>, 4> outputs_;
};

RowTask row_task(RowOp op, double epsilon = 0) {
  RowTask task{};
  task.op = op;
  task.epsilon = epsilon;
  return task;
}

// Checks what all norms share, and gives the type to compute in. Clients disagree on the shape of
// statistics, so only their number is checked.
aclDataType check_norm(OperatorPlan& plan, const RowOperands& operands, const Dims& statistics) {
  const std::int64_t rows = product(statistics);
  Tensor promoted = at_least_1d(*operands.in);
  for (const Tensor* input : {operands.in, operands.addend, operands.weight, operands.bias}) {
    if (input != nullptr) {
      check_type(*input, Types::kFloats);
      promoted.type = promote(promoted, at_least_1d(*input));
    }
  }
  for (const Tensor* output : {operands.out, operands.sum}) {
    if (output != nullptr) {
      plan.output(*output, shape_of(*operands.in), one_of(Types::kFloats, operands.in->type));
      check_overlap(
          *output,
          {operands.weight, operands.bias, output == operands.out ? operands.sum : nullptr},
          {operands.in, operands.addend});
    }
  }
  for (const Tensor* statistic : {operands.mean, operands.rstd}) {
    if (statistic == nullptr) {
      continue;
    }
    plan.output(*statistic, statistic->lacks_shape ? statistics : shape_of(*statistic),
                one_of(Types::kFloats, math::compute_class(operands.in->type)));
    if (statistic->element_count != rows) {
      refuse(statistic->name, " has shape ", text_of(shape_of(*statistic)), "; expected ", rows,
             " elements, one for each row that is normalised");
    }
    check_overlap(*statistic, {operands.in, operands.addend, operands.weight, operands.bias,
                               operands.out, operands.sum});
  }
  // 16-bit rows compute in float32 anyway, so FLOAT weights need not widen them.
  const auto has_type_of_in = [&](const Tensor* each) {
    return each == nullptr || each->type == operands.in->type;
  };
  const bool stays = promoted.type == ACL_FLOAT && has_type_of_in(operands.addend) &&
                     has_type_of_in(operands.out) && has_type_of_in(operands.sum);
  return stays ? operands.in->type : promoted.type;
}

// The statistics of rows with no elements are 0 / 0.
void append_empty_statistics(OperatorPlan& plan, const RowOperands& operands) {
  for (const Tensor* statistic : {operands.mean, operands.rstd}) {
    if (statistic != nullptr) {
      append_fill(plan, *statistic, scalar_of(NAN));
    }
  }
}

void plan_row_norm(OperatorPlan& plan, const RowTask& task, const RowOperands& operands,
                   int first_dim) {
  Dims statistics = shape_of(*operands.in);
  for (int dim = first_dim; dim < statistics.size(); ++dim) {
    statistics[dim] = 1;
  }
  const aclDataType type = check_norm(plan, operands, statistics);
  if (operands.in->element_count == 0) {
    append_empty_statistics(plan, operands);
  } else {
    RowPlanner(plan, type, first_dim).append(task, operands);
  }
}

void plan_softmax_as(OperatorPlan& plan, RowOp op, const Tensor& self, std::int64_t dim,
                     const Tensor& out) {
  check_type(self, Types::kFloats);
  const int along = wrap_dim("dim", dim, self.rank);
  plan.output(out, shape_of(self), one_of(Types::kFloats, self.type));
  check_overlap(out, {}, {&self});
  if (out.element_count == 0) {
    return;
  }
  const Tensor in = move_last(at_least_1d(self), along);
  const Tensor result = move_last(at_least_1d(out), along);
  RowPlanner(plan, promote(in, result), in.rank - 1).append(row_task(op), {&in, &result});
}

}  // namespace

std::optional<std::int64_t> stride_of_rows(const Tensor& tensor, int first_dim) {
  const Dims columns = Dims::range(first_dim, tensor.rank);
  return joint_stride(tensor, columns) == 1
             ? joint_stride(tensor, Dims::range(0, first_dim), product(extents_of(tensor, columns)))
             : std::nullopt;
}

int first_normalised_dim(const Tensor& x, const Tensor& gamma) {
  const int first = x.rank - gamma.rank;
  if (first < 0 || shape_of(gamma) != shape_of(x).slice(first, x.rank)) {
    refuse("gamma has shape ", text_of(shape_of(gamma)), "; expected the last dimensions of ",
           x.name, ", which has shape ", text_of(shape_of(x)));
  }
  return first;
}

void plan_softmax(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& out) {
  plan_softmax_as(plan, RowOp::kSoftmax, self, dim, out);
}

void plan_log_softmax(OperatorPlan& plan, const Tensor& self, int64_t dim, const Tensor& out) {
  plan_softmax_as(plan, RowOp::kLogSoftmax, self, dim, out);
}

void plan_rms_norm(OperatorPlan& plan, const Tensor& x, const Tensor& gamma, double epsilon,
                   const Tensor& y, const Tensor* rstdOut) {
  plan_row_norm(plan, row_task(RowOp::kRmsNorm, epsilon),
                {.in = &x, .out = &y, .weight = &gamma, .rstd = rstdOut},
                first_normalised_dim(x, gamma));
}

void plan_add_rms_norm(OperatorPlan& plan, const Tensor& x1, const Tensor& x2, const Tensor& gamma,
                       double epsilon, const Tensor& y, const Tensor* rstdOut, const Tensor& xOut) {
  check_shape(x2, shape_of(x1));
  plan_row_norm(
      plan, row_task(RowOp::kRmsNorm, epsilon),
      {.in = &x1, .out = &y, .addend = &x2, .sum = &xOut, .weight = &gamma, .rstd = rstdOut},
      first_normalised_dim(x1, gamma));
}

int first_layer_dim(const Tensor& input, IntArray normalizedShape, const Tensor* weight,
                    const Tensor* bias) {
  const Dims shape = shape_of(input);
  const std::int64_t first = input.rank - std::ssize(normalizedShape);
  if (normalizedShape.empty() || first < 0 ||
      !std::equal(shape.begin() + first, shape.end(), normalizedShape.begin())) {
    refuse("normalizedShape is ", list_text(normalizedShape),
           "; expected one or more of the last dimensions of input, which has shape ",
           text_of(shape));
  }
  for (const Tensor* parameter : {weight, bias}) {
    if (parameter != nullptr) {
      check_shape(*parameter, shape.slice(static_cast<int>(first), input.rank));
    }
  }
  return static_cast<int>(first);
}

void plan_layer_norm(OperatorPlan& plan, const Tensor& input, IntArray normalizedShape,
                     const Tensor* weight, const Tensor* bias, double eps, const Tensor& out,
                     const Tensor* meanOut, const Tensor* rstdOut) {
  plan_row_norm(
      plan, row_task(RowOp::kLayerNorm, eps),
      {.in = &input, .out = &out, .weight = weight, .bias = bias, .mean = meanOut, .rstd = rstdOut},
      first_layer_dim(input, normalizedShape, weight, bias));
}

Dims grouped_shape(const Tensor& self, const Tensor* gamma, const Tensor* beta, int64_t N,
                   int64_t C, int64_t HxW, int64_t group) {
  check_rank(self, 2, kMaxRank);
  check_channels_first(self);
  const Dims shape = shape_of(self);
  const std::int64_t pixels = product(shape.slice(2, self.rank));
  check_range("N", N, shape[0], shape[0]);
  check_range("C", C, shape[1], shape[1]);
  check_range("HxW", HxW, pixels, pixels);
  if (group < 1 || C % group != 0) {
    refuse("group is ", group, "; expected a divisor of C, which is ", C);
  }
  for (const Tensor* parameter : {gamma, beta}) {
    if (parameter != nullptr) {
      check_shape(*parameter, {C});
    }
  }
  return {N, group, C / group, HxW};
}

void plan_group_norm(OperatorPlan& plan, const Tensor& self, const Tensor* gamma,
                     const Tensor* beta, int64_t N, int64_t C, int64_t HxW, int64_t group,
                     double eps, const Tensor& out, const Tensor* meanOut, const Tensor* rstdOut) {
  plan.put_channels_first();
  grouped_shape(self, gamma, beta, N, C, HxW, group);
  check_channels_first(out);
  const RowOperands operands{
      .in = &self, .out = &out, .weight = gamma, .bias = beta, .mean = meanOut, .rstd = rstdOut};
  const aclDataType type = check_norm(plan, operands, {N, group});
  if (self.element_count == 0) {
    append_empty_statistics(plan, operands);
    return;
  }
  // ggml misaligns them. The kernels allow for that, but a copy would not.
  for (const Tensor* statistic : {meanOut, rstdOut}) {
    if (statistic != nullptr && statistic->type == math::compute_class(type) &&
        is_dense(*statistic)) {
      plan.allow_any_alignment(*statistic);
    }
  }
  RowTask task = row_task(RowOp::kLayerNorm, eps);
  if (gamma != nullptr || beta != nullptr) {
    task.weight_run = HxW;
    task.weight_sets = group;
  }
  RowPlanner(plan, type, 1).append(task, operands, group);
}

}  // namespace acl_shim::ops
