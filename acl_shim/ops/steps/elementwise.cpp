#include "acl_shim/ops/steps/elementwise.h"

#include <algorithm>
#include <cstdlib>

namespace acl_shim::ops {
namespace {

static_assert(kMaxRank <= kMaxElementwiseRank);

using Inputs = std::span<const Tensor* const>;

// The input whose extent the others must have, unless theirs is 1.
const Tensor& broadcast_source(Inputs inputs, int back) {
  const Tensor* source = inputs.front();
  for (const Tensor* input : inputs) {
    if (extent_at(*source, back) == 1) {
      source = input;
    } else if (const std::int64_t extent = extent_at(*input, back);
               extent != 1 && extent != extent_at(*source, back)) {
      refuse(source->name, " has shape ", text_of(shape_of(*source)), " and ", input->name,
             " has shape ", text_of(shape_of(*input)), "; expected shapes that broadcast");
    }
  }
  return *source;
}

// Lets all the types of one width share a loop, where the operator cannot tell them apart.
void erase_type(ElementwiseTask& task) {
  const ElementwiseFunction& info = *task.function;
  const bool by_width = info.by_width == ByWidth::kAll ||
                        (info.by_width == ByWidth::kIntegers && is_integer(task.type));
  if (!by_width || !math::is_single_type(task)) {
    return;
  }
  task.type = task.scalar_type = word_type(element_size(task.type));
  for (int i = 0; i < task.operand_count; ++i) {
    task.operands[i].type = info.is_mask[i] ? ACL_BOOL : task.type;
  }
}

// Puts the dimensions in the order of the output's memory, and merges those that run on.
void set_layout(ElementwiseTask& task, Inputs operands) {
  const Tensor& out = *operands.front();
  const auto out_step = [&](int back) { return std::abs(stride_at(out, back)); };
  std::array<int, kMaxRank> order;
  int dim_count = 0;
  for (int back = 0; back < out.rank; ++back) {
    if (extent_at(out, back) == 1) {
      continue;
    }
    int place = dim_count++;
    for (; place > 0 && out_step(order[place - 1]) > out_step(back); --place) {
      order[place] = order[place - 1];
    }
    order[place] = back;
  }

  std::array<std::int64_t, kMaxElementwiseOperands> sizes;
  for (int i = 0; i < task.operand_count; ++i) {
    sizes[i] = static_cast<std::int64_t>(element_size(operands[i]->type));
    task.operands[i].strides[0] = sizes[i];
  }
  task.shape[0] = 1;
  int rank = 0;
  for (const int back : std::span(order.data(), dim_count)) {
    const std::int64_t extent = extent_at(out, back);
    const bool reversed = stride_at(out, back) < 0;
    bool runs_on = rank > 0;
    for (int i = 0; i < task.operand_count; ++i) {
      ElementwiseOperand& operand = task.operands[i];
      std::int64_t stride = stride_at(*operands[i], back) * sizes[i];
      if (reversed) {
        // As an integer, because addresses are not checked until the launch.
        operand.data = reinterpret_cast<std::byte*>(reinterpret_cast<std::uintptr_t>(operand.data) +
                                                    stride * (extent - 1));
        stride = -stride;
      }
      operand.strides[rank] = stride;
      std::int64_t run = 0;
      runs_on = runs_on &&
                !__builtin_mul_overflow(operand.strides[rank - 1], task.shape[rank - 1], &run) &&
                run == stride;
    }
    if (runs_on) {
      task.shape[rank - 1] *= extent;
    } else {
      task.shape[rank++] = extent;
    }
  }
  task.rank = static_cast<std::uint8_t>(std::max(rank, 1));
}

// Checks the types, and fills in all but the layout.
ElementwiseTask typed_task(const ElementwiseCall& call) {
  const auto& [info, type, out, inputs, scalars] = call;
  ElementwiseTask task{};
  task.function = &info;
  task.type = type;
  task.operand_count = static_cast<std::uint8_t>(1 + inputs.size());
  task.scalar_count = static_cast<std::uint8_t>(scalars.size());

  for (int i = 0; i < task.operand_count; ++i) {
    const Tensor& tensor = i == 0 ? out : *inputs[i - 1];
    const bool is_mask_input = i > 0 && info.is_mask[i];
    if (!is_mask_input) {
      check_type(tensor, Types::kAll);
    } else if (tensor.type != ACL_BOOL && tensor.type != ACL_UINT8) {
      refuse(tensor.name, " is ", type_name(tensor.type), "; expected ACL_BOOL or ACL_UINT8");
    }
    task.operands[i].data = tensor.data;
    task.operands[i].type = is_mask_input ? ACL_BOOL : tensor.type;
  }
  if (!info.accepts(type)) {
    refuse("the operands are ", type_name(type), ", for which ", info.name, " is not defined");
  }

  // Arithmetic on 16-bit floats takes its scalars unrounded.
  const bool computes_in_float =
      info.by_width != ByWidth::kAll && math::compute_class(type) == ACL_FLOAT;
  task.scalar_type = computes_in_float ? ACL_FLOAT : type;
  for (std::size_t i = 0; i < scalars.size(); ++i) {
    convert_scalar(*scalars[i], task.scalar_type, task.scalars[i].data());
  }
  return task;
}

void append_task(OperatorPlan& plan, ElementwiseTask& task, const ElementwiseCall& call) {
  if (call.out.element_count == 0) {
    return;
  }
  std::array<const Tensor*, kMaxElementwiseOperands> operands = {&call.out};
  std::copy(call.inputs.begin(), call.inputs.end(), operands.begin() + 1);
  erase_type(task);
  set_layout(task, Inputs(operands.data(), task.operand_count));
  plan.append(task);
}

}  // namespace

void output_broadcast_shape(OperatorPlan& plan, const Tensor& out, Inputs inputs) {
  const auto has_outs_shape = [&](const Tensor* input) {
    bool is_same = input->rank == out.rank;
    for (int dim = 0; is_same && dim < out.rank; ++dim) {
      is_same = input->shape[dim] == out.shape[dim];
    }
    return is_same;
  };
  if (!out.lacks_shape && std::all_of(inputs.begin(), inputs.end(), has_outs_shape)) {
    return;
  }
  int rank = 0;
  for (const Tensor* input : inputs) {
    rank = std::max(rank, input->rank);
  }
  Dims shape = Dims::range(0, rank);
  for (int back = 0; back < rank; ++back) {
    shape[rank - 1 - back] = extent_at(broadcast_source(inputs, back), back);
  }
  plan.output_shape(out, shape, ", the broadcast shape of the inputs");
}

Tensor only_element(const Tensor& tensor) {
  if (tensor.element_count != 1) {
    refuse(tensor.name, " has shape ", text_of(shape_of(tensor)), "; expected one element");
  }
  Tensor single = tensor;
  single.rank = 0;
  return single;
}

void plan_elementwise(OperatorPlan& plan, const ElementwiseCall& call) {
  if (call.out.lacks_type) {
    plan.output_type(call.out, able_to_hold(call.function.is_mask[0] ? ACL_BOOL : call.type));
  }
  ElementwiseTask task = typed_task(call);
  output_broadcast_shape(plan, call.out, call.inputs);
  check_overlap(call.out, {}, call.inputs);
  append_task(plan, task, call);
}

void append_elementwise(OperatorPlan& plan, const ElementwiseCall& call) {
  ElementwiseTask task = typed_task(call);
  append_task(plan, task, call);
}

}  // namespace acl_shim::ops
