#include "tools/aclshim/compare/recordings/call_judge.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/compare/recordings/kernels.h"
#include "tools/aclshim/compare/results/overwrites.h"
#include "tools/aclshim/compare/results/results.h"

namespace aclshim {
namespace {

constexpr const char* kCaptured = "part of a model, whose results are compared where it runs";

// Returns whether they are the same.
bool judge_arguments(const RecordedCall& a, const RecordedCall& b, Entry& entry) {
  const nlohmann::json& of_a = a.fields->at("arguments");
  const nlohmann::json& of_b = b.fields->at("arguments");
  // Version 1 keeps no arguments for a refused call.
  if (of_a == of_b || (a.status != 0 && (of_a.empty() || of_b.empty()))) {
    return true;
  }
  nlohmann::json of_either = of_a;
  of_either.update(of_b);
  for (const auto& item : of_either.items()) {
    const std::string& name = item.key();
    if (!of_a.contains(name) || !of_b.contains(name) || of_a[name] != of_b[name]) {
      entry.remark(Status::kDiffer, fmt::format("the argument {} is {} in A, and {} in B", name,
                                                argument_text(a, name), argument_text(b, name)));
    }
  }
  return false;
}

// Returns whether both calls ran in the same way, and left their data.
bool judge_outcomes(const Sides& sides, Entry& entry) {
  const RecordedCall& a = sides[0].call;
  const RecordedCall& b = sides[1].call;
  for (const Side& side : sides) {
    if (side.call.missing) {
      entry.remark(Status::kMissing,
                   fmt::format("{} has no data: {}", side.label, *side.call.missing));
    }
  }
  if (a.status != b.status) {
    entry.remark(Status::kDiffer,
                 fmt::format("it returned {} in A, and {} in B", a.status, b.status));
  }
  for (const Side& side : sides) {
    if (const std::optional<std::string> failure = how_it_failed(side.call)) {
      entry.remark(a.failure == b.failure ? Status::kMissing : Status::kDiffer,
                   fmt::format("in {}, {}", side.label, *failure));
    }
    if (std::string reason = text_member(*side.call.fields, "error"); !reason.empty()) {
      entry.notes.push_back(std::move(reason));
    }
  }
  if (a.captured != b.captured) {
    entry.remark(Status::kDiffer,
                 fmt::format("it is part of a model only in {}", a.captured ? "A" : "B"));
  }
  if (a.kind != b.kind) {
    entry.remark(Status::kMissing, "the two recorders do not know it as one kind");
  }
  return !is_failure(entry.status);
}

using Tensors = std::vector<RecordedTensor>;

bool are_alike(const Tensors& a, const Tensors& b, bool in_shape) {
  return std::ranges::equal(a, b, [&](const RecordedTensor& x, const RecordedTensor& y) {
    return x.name == y.name && x.dtype == y.dtype && (!in_shape || x.shape == y.shape);
  });
}

bool have_same_tensors(const Tensors& a, const Tensors& b, bool in_shape, const char* role,
                       Entry& entry) {
  const auto list = [](const Tensors& tensors) {
    std::vector<std::string> each(tensors.size());
    std::transform(tensors.begin(), tensors.end(), each.begin(), tensor_text);
    return fmt::format("({})", fmt::join(each, "; "));
  };
  const bool same = are_alike(a, b, in_shape);
  if (!same) {
    entry.remark(Status::kDiffer,
                 fmt::format("the {} are {} in A, and {} in B", role, list(a), list(b)));
  }
  return same;
}

bool is_sized_by_data(const RecordedCall& call) {
  return call.name == "aclnnNonzero" || call.name == "aclnnMaskedSelect";
}

}  // namespace

std::optional<std::string> how_it_failed(const RecordedCall& call) {
  if (call.kind == CallKind::kWait) {
    return fmt::format("this wait failed with {}, so some work may not have been done",
                       call.status);
  }
  if (call.failure != 0) {
    return fmt::format("its work failed on the device with {}", call.failure);
  }
  return std::nullopt;
}

void CallJudge::follow_models(const RecordedCall& call) {
  models_.follow(call);
  if (call.captured && call.model == 0) {
    note_unseen_work("a model");
  }
}

void CallJudge::pass_over(const RecordedCall& a, const RecordedCall* b) {
  follow_models(a);
  if (b == nullptr || a.outputs.size() != b->outputs.size() || a.kind == CallKind::kCopy) {
    return;
  }
  const Sides sides{{{"A", a_, a}, {"B", b_, *b}}};
  for (size_t i = 0; i < a.outputs.size(); ++i) {
    if (!a.outputs[i].file.empty() && !b->outputs[i].file.empty()) {
      operands_.add_result(sides, i);  // The fault is here, and not in all that follows.
    }
  }
}

void CallJudge::judge(const RecordedCall& a, const RecordedCall& b, Entry& entry) {
  const Sides sides{{{"A", a_, a}, {"B", b_, b}}};
  follow_models(a);
  const std::string name = fmt::format("call {}, whose results were not seen", a.number);
  if (!judge_outcomes(sides, entry)) {
    note_unseen_work(name);
    return;
  }
  if (a.status != 0) {
    judge_arguments(a, b, entry);
    entry.remark(Status::kSkipped, fmt::format("refused on both sides, with status {}", a.status));
  } else if (a.captured) {
    judge_arguments(a, b, entry);
    have_same_tensors(a.inputs, b.inputs, true, "inputs", entry);
    have_same_tensors(a.outputs, b.outputs, true, "outputs", entry);
    entry.remark(Status::kSkipped, kCaptured);
  } else if (!a.outputs.empty() || !b.outputs.empty()) {
    try {
      judge_data(sides, entry);
    } catch (const Failure& failure) {
      entry.remark(Status::kUnreadable, failure.what());
    }
  } else if (computes_nothing(a)) {
    entry.remark(Status::kSkipped, "a model that computes nothing");
  } else {
    judge_arguments(a, b, entry);
    entry.remark(Status::kMissing,
                 a.kind == CallKind::kUnknown
                     ? "the recorder does not know it, so its results were not seen"
                     : "no result of it was recorded");
    note_unseen_work(name);
  }
}

void CallJudge::judge_data(const Sides& sides, Entry& entry) {
  const RecordedCall& a = sides[0].call;
  const RecordedCall& b = sides[1].call;
  const bool same_arguments =
      (sizes_vary_ && a.kind == CallKind::kCopy) || judge_arguments(a, b, entry);
  if (!have_same_tensors(a.inputs, b.inputs, !sizes_vary_, "inputs", entry) ||
      !have_same_tensors(a.outputs, b.outputs, !sizes_vary_ && !is_sized_by_data(a), "outputs",
                         entry)) {
    return;
  }
  if (a.kind == CallKind::kCopy) {
    for (size_t i = 0; i < a.outputs.size(); ++i) {
      entry.add(operands_.judge_readback(sides, i));
    }
    return;
  }
  if (a.kind == CallKind::kKernel) {
    judge_kernel(sides, operands_, comparison_, entry);
    return;
  }
  if (only_overwrites(a) && only_overwrites(b) && operands_.has_unexplained_target(sides)) {
    operands_.judge_inputs(sides, entry, 1);
    entry.add(judge_overwrite(sides, reference_, comparison_));
    operands_.add_overwrite(sides);
    return;
  }
  const bool is_one_call =
      operands_.judge_inputs(sides, entry) && same_arguments && are_alike(a.inputs, b.inputs, true);
  if (draws_numbers(a)) {
    for (size_t i = 0; i < a.outputs.size(); ++i) {
      add_output(sides, i, draws_.judge(sides, i, is_one_call), entry);
    }
    return;
  }
  std::vector<TensorResult> results = judge_results(sides, is_one_call, reference_, comparison_);
  for (size_t i = 0; i < results.size(); ++i) {
    add_output(sides, i, std::move(results[i]), entry);
  }
}

void CallJudge::add_output(const Sides& sides, size_t index, TensorResult result, Entry& entry) {
  const RecordedTensor& a = sides[0].call.outputs[index];
  const RecordedTensor& b = sides[1].call.outputs[index];
  if (!result.identical() && result.status != Status::kUnreadable && !a.file.empty() &&
      !b.file.empty()) {
    operands_.add_result(sides, index);
  }
  if (a.shape != b.shape) {
    sizes_vary_ = true;
    note_unseen_work(
        fmt::format("call {}, whose result has another size on each side", sides[0].call.number));
  }
  entry.add(std::move(result));
}

}  // namespace aclshim
