#include "acl_shim/ops/attention/tasks.h"

#include <algorithm>

#include "acl_shim/ops/promotion.h"
#include "acl_shim/ops/steps/staging.h"
#include "core/types/convert.h"

namespace acl_shim::ops::attention {
namespace {

bool has_adjacent_elements(const Tensor& tensor) {
  return joint_stride(tensor, {tensor.rank - 1}) == 1;
}

// Adjacent sequences share a task if they have equally many queries. They must also have equally
// many keys, unless the task can list those.
void take_sequences(AttentionTask& task, const Operands& operands, std::int64_t first) {
  const Lengths& keys = operands.keys;
  const bool lengths_vary = operands.queries.given.size() > 1 || keys.given.size() > 1;
  const bool can_list = !keys.is_packed && keys.room <= INT32_MAX;
  task.queries = operands.queries.of(first);
  task.keys = keys.of(first);
  task.batch = lengths_vary ? 1 : operands.sequences;
  for (std::int64_t next = first + task.batch; next < operands.sequences; ++next, ++task.batch) {
    const bool needs_list = task.lists_keys || keys.of(next) != task.keys;
    if (operands.queries.of(next) != task.queries ||
        (needs_list && (!can_list || task.batch >= AttentionTask::kMostListed))) {
      break;
    }
    task.lists_keys = needs_list;
    task.keys = std::max(task.keys, keys.of(next));
  }
  for (std::int64_t i = 0; task.lists_keys && i < task.batch; ++i) {
    task.listed_keys[i] = static_cast<std::int32_t>(keys.of(first + i));
  }
}

Heads heads_from(const std::optional<Tensor>& tensor, const Lengths& lengths, std::int64_t first) {
  if (!tensor) {
    return {};
  }
  const Dims strides = strides_of(*tensor);
  const std::int64_t offset = first * strides[kBatch] + lengths.start_of(first) * strides[kToken];
  return {as_strided(*tensor, {}, {}, offset).data,
          lengths.is_packed ? lengths.of(first) * strides[kToken] : strides[kBatch], strides[kHead],
          strides[kToken]};
}

// For the rows from `token` on, which belong to no query.
void append_padding(OperatorPlan& plan, const Operands& operands, std::int64_t first,
                    std::int64_t batch, std::int64_t token) {
  const auto rows = [&](const Tensor& tensor) {
    return narrow(narrow(tensor, kBatch, first, batch), kToken, token,
                  tensor.shape[kToken] - token);
  };
  append_zero(plan, rows(operands.out));
  if (operands.log_sum_exp) {
    append_fill(plan, rows(*operands.log_sum_exp), scalar_of(math::kLeast<double>));
  }
}

void append_sequences(OperatorPlan& plan, AttentionTask task, const Operands& operands,
                      std::int64_t first) {
  task.query = heads_from(operands.query, operands.queries, first);
  task.out = heads_from(operands.out, operands.queries, first);
  task.bias = heads_from(operands.bias, operands.queries, first);
  task.hidden = heads_from(operands.hidden, operands.queries, first);
  task.log_sum_exp = heads_from(operands.log_sum_exp, operands.queries, first);
  task.statistics = {heads_from(operands.softmax_max, operands.queries, first),
                     heads_from(operands.softmax_sum, operands.queries, first)};
  const std::optional<Tensor>& table = operands.block_table;
  task.key = heads_from(operands.key, operands.keys, table ? 0 : first);
  task.value = heads_from(operands.value, operands.keys, table ? 0 : first);
  if (table) {
    task.block_table = math::elements<std::int32_t>(narrow(*table, 0, first, 1).data);
    task.table_stride = strides_of(*table)[0];
    task.blocks = operands.key.shape[kBatch];
    task.block_size = operands.key.shape[kToken];
  }
  plan.append(task);
}

Operands with_adjacent_inputs(OperatorPlan& plan, Operands operands) {
  const auto stage = [&](Tensor& tensor) {
    tensor = stage_input(plan, tensor, tensor.type, has_adjacent_elements(tensor));
  };
  for (Tensor* tensor : {&operands.query, &operands.key, &operands.value}) {
    stage(*tensor);
  }
  for (std::optional<Tensor>* tensor : {&operands.bias, &operands.hidden, &operands.block_table}) {
    if (*tensor) {
      stage(**tensor);
    }
  }
  return operands;
}

}  // namespace

std::int64_t Lengths::longest() const {
  std::int64_t most = of(0);
  for (std::int64_t sequence = 1; sequence < std::ssize(given); ++sequence) {
    most = std::max(most, of(sequence));
  }
  return most;
}

void append_attention(OperatorPlan& plan, const Operands& operands, float scale, bool is_causal) {
  const StagedOutput result(plan, operands.out, operands.out.type,
                            has_adjacent_elements(operands.out));
  Operands staged = with_adjacent_inputs(plan, operands);
  staged.out = *result;
  for (std::int64_t first = 0; first < operands.sequences;) {
    AttentionTask task{};
    task.type = operands.query.type;
    task.is_causal = is_causal;
    task.scale = scale;
    task.key_heads = operands.key.shape[kHead];
    task.group = operands.query.shape[kHead] / task.key_heads;
    task.key_size = operands.key.shape[kWithin];
    task.value_size = operands.value.shape[kWithin];
    take_sequences(task, staged, first);
    if (!operands.queries.is_packed) {
      append_padding(plan, staged, first, task.batch, task.queries);
    }
    if (task.queries > 0) {
      append_sequences(plan, task, staged, first);
    }
    first += task.batch;
  }
  if (operands.queries.is_packed) {
    append_padding(plan, staged, 0, 1, operands.queries.given.back());
  }
  result.finish();
}

}  // namespace acl_shim::ops::attention
