#include "tools/aclshim/compare/recordings/operands.h"

#include <fmt/format.h>

namespace aclshim {
namespace {

TensorPair pair_at(const Sides& sides, bool is_input, size_t index) {
  const auto of = [&](const Side& side) {
    return (is_input ? side.call.inputs : side.call.outputs)[index];
  };
  return {of(sides[0]), of(sides[1]), strides_of(sides[0].call, is_input, index)};
}

void account_for(TensorResult& result, int64_t call) {
  const std::optional<Element> worst = result.errors ? result.errors->worst_absolute : std::nullopt;
  withdraw_difference(
      result, Status::kAgree,
      fmt::format(
          "A and B differ{}, but each holds its own result of call {}, which is judged there",
          worst ? fmt::format(" by up to {:.4g}", worst->error) : "", call));
  result.method = Method::kProvenance;
}

}  // namespace

bool OperandJudge::judge_inputs(const Sides& sides, Entry& entry, size_t first) {
  const Producer producer;
  bool are_identical = true;
  for (size_t i = first; i < sides[0].call.inputs.size(); ++i) {
    const TensorPair tensor = pair_at(sides, true, i);
    if (const auto known = is_identical_.find(tensor.files()); known != is_identical_.end()) {
      are_identical &= known->second;
      continue;
    }
    if (provenance_.writer_of(tensor) || has_no_effect(sides, tensor)) {
      are_identical = false;
      continue;
    }
    TensorResult result = compare_recorded(sides, true, i, producer, comparison_);
    if (result.status == Status::kDiffer) {
      trace(sides, tensor, producer, result);
    }
    if (is_failure(result.status)) {
      are_identical = false;
      entry.add(std::move(result));
    } else if (!tensor.a.file.empty() && !tensor.b.file.empty()) {
      // The call may read its padding, so that must be the same too.
      const bool has_padding = !tensor.a.padding.empty() || !tensor.b.padding.empty();
      const bool is_identical = has_padding ? tensor.a.file == tensor.b.file : result.identical();
      if (is_identical || !has_padding) {
        is_identical_[tensor.files()] = is_identical;
      }
      are_identical &= is_identical;
    }
  }
  return are_identical;
}

bool OperandJudge::has_unexplained_target(const Sides& sides) {
  const TensorPair target = pair_at(sides, true, 0);
  const TensorPair output = pair_at(sides, false, 0);
  if (target.a.file == target.b.file || target.a.shape != target.b.shape || target.a.file.empty() ||
      target.b.file.empty() || output.a.file.empty() || output.b.file.empty() ||
      provenance_.writer_of(target)) {
    return false;
  }
  return partly_written_.contains(target.files()) || !provenance_.trace(target).is_whole;
}

void OperandJudge::add_overwrite(const Sides& sides) {
  const TensorPair output = pair_at(sides, false, 0);
  partly_written_.insert(output.files());
  provenance_.add_change(pair_at(sides, true, 0), output, sides[0].call.number);
}

// As when attention takes a whole cache, and masks the rows that are not yet written.
bool OperandJudge::has_no_effect(const Sides& sides, const TensorPair& input) const {
  if (!partly_written_.contains(input.files()) || sides[0].call.kind == CallKind::kKernel) {
    return false;
  }
  const Producer producer = producer_of(sides[0].call);
  for (size_t i = 0; i < sides[0].call.outputs.size(); ++i) {
    if (compare_recorded(sides, false, i, producer, comparison_).status != Status::kAgree) {
      return false;
    }
  }
  return true;
}

TensorResult OperandJudge::judge_readback(const Sides& sides, size_t index) {
  const Producer producer = producer_of(sides[0].call);
  TensorResult result = compare_recorded(sides, false, index, producer, comparison_);
  if (result.status == Status::kDiffer) {
    trace(sides, pair_at(sides, false, index), producer, result);
    host_saw_differences_ |= result.status == Status::kAgree;
  }
  return result;
}

void OperandJudge::add_result(const Sides& sides, size_t index) {
  provenance_.add_result(pair_at(sides, false, index), sides[0].call.number);
}

void OperandJudge::trace(const Sides& sides, const TensorPair& tensor, const Producer& producer,
                         TensorResult& result) {
  if (const std::optional<int64_t> call = provenance_.writer_of(tensor)) {
    account_for(result, *call);
    return;
  }
  Provenance::Trace trace = provenance_.trace(tensor);
  if (trace.is_whole) {
    account_for(result, trace.call.value());
    return;
  }
  if (trace.is_doubtful) {
    withdraw_difference(result, Status::kMissing,
                        "not judged: it differs, and may come from earlier results that differ, "
                        "but it cannot be traced to them");
    return;
  }
  const ArrayFile a = sides[0].recording.open_defined(tensor.a);
  ArrayFile b = sides[1].recording.open_defined(tensor.b);
  if (!trace.rest_of_b.empty() && result.errors) {
    ArrayFile rest(tensor.b.name, b.dtype(), b.shape(), std::move(trace.rest_of_b));
    TensorResult of_rest = compare_elements(a, rest, result.name, producer, comparison_);
    if (of_rest.status == Status::kAgree) {
      account_for(result, trace.call.value());
      return;
    }
    if (of_rest.errors && 2 * of_rest.errors->mismatches.count < result.errors->mismatches.count) {
      of_rest.is_input = result.is_input;
      result = std::move(of_rest);
      result.notes.emplace_back(
          "the figures leave out the elements that come from earlier results");
      b = std::move(rest);
    }
  }
  if (may_be_unseen_work(tensor, result)) {
    withdraw_difference(result, Status::kMissing,
                        "not judged: it differs, and may come from " + unseen_work_);
    return;
  }
  explain(a, b, producer, comparison_, result);
  result.notes.emplace_back(
      "no earlier result accounts for it: look at what the host uploads or copies, and at the "
      "view. Or it is memory that nothing has written");
  if (host_saw_differences_) {
    result.notes.emplace_back(
        "the host has read results that differ. If it computed this from them, use a replay");
  }
}

// Rounding leaves a small error, and random numbers any.
bool OperandJudge::may_be_unseen_work(const TensorPair& tensor, const TensorResult& result) const {
  const std::optional<Errors>& errors = result.errors;
  return !unseen_work_.empty() &&
         (!errors || (tensor.a.random && tensor.b.random) ||
          (errors->nan_mismatches.count == 0 && errors->infinity_mismatches.count == 0 &&
           errors->norm_of_difference <= errors->norm_a / 20));
}

}  // namespace aclshim
