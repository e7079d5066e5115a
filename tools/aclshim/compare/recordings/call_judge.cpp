#include "tools/aclshim/compare/recordings/call_judge.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <nlohmann/json.hpp>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/compare/pictures/planes.h"
#include "tools/aclshim/compare/pictures/previews.h"
#include "tools/aclshim/compare/results/offline_models.h"
#include "tools/aclshim/compare/results/overwrites.h"
#include "tools/aclshim/compare/results/results.h"
#include "tools/recorder/format/picture.h"

namespace aclshim {
namespace {

// The memory of an output before the launch, or nothing if it was not recorded.
std::vector<std::byte> bytes_before(const Side& side, const RecordedTensor& output) {
  const auto input = std::ranges::find(side.call.inputs, output.name, &RecordedTensor::name);
  return input == side.call.inputs.end() || input->file.empty()
             ? std::vector<std::byte>()
             : side.recording.open(*input).read_all();
}

// B's output, with A's elements wherever they differ and neither launch changed them. Nothing, if
// there are none such.
std::optional<ArrayFile> without_untouched(const Sides& sides, size_t index) {
  const ArrayFile b = sides[1].output(index);
  const std::vector after_a = sides[0].output(index).read_all();
  const std::vector before_a = bytes_before(sides[0], sides[0].call.outputs[index]);
  const std::vector before_b = bytes_before(sides[1], sides[1].call.outputs[index]);
  std::vector after_b = b.read_all();
  const size_t size = after_b.size();
  if (after_a.size() != size || before_a.size() != size || before_b.size() != size) {
    return std::nullopt;
  }
  const size_t width = info(b.dtype()).width;
  bool found = false;
  for (size_t at = 0; at < size; at += width) {
    const auto same = [&](const std::vector<std::byte>& x, const std::vector<std::byte>& y) {
      return std::memcmp(&x[at], &y[at], width) == 0;
    };
    if (!same(after_a, after_b) && same(before_a, after_a) && same(before_b, after_b)) {
      std::copy_n(&after_a[at], width, &after_b[at]);
      found = true;
    }
  }
  return found ? std::optional(ArrayFile("B", b.dtype(), b.shape(), std::move(after_b)))
               : std::nullopt;
}

// Judges a launch of an Ascend C kernel, which nothing here can run again.
//
// Its tensors are all the memory that it may touch, some of which nobody has written yet. So only
// the elements that it changes count, and its inputs matter only if those differ.
void judge_kernel(const Sides& sides, OperandJudge& operands, const Comparison& comparison,
                  Entry& entry) {
  Producer producer = producer_of(sides[0].call);
  producer.operator_class = OperatorClass::kReduction;  // It may well add.
  std::vector<TensorResult> results;
  std::vector<size_t> inexact;
  std::optional<bool> inputs_are_identical;
  for (size_t i = 0; i < sides[0].call.outputs.size(); ++i) {
    TensorResult& result =
        results.emplace_back(compare_recorded(sides, false, i, producer, comparison));
    if (!result.errors || result.identical()) {
      continue;
    }
    const ArrayFile a = sides[0].output(i);
    std::optional<ArrayFile> b = without_untouched(sides, i);
    if (b) {
      result = compare_elements(a, *b, result.name, producer, comparison);
    }
    if (!b) {
      b = sides[1].output(i);
      inexact.push_back(i);
    } else if (!result.identical()) {
      // As a source, it would vouch for what it left alone.
      operands.note_unseen_work(fmt::format("the kernel of call {}", sides[0].call.number));
    }
    if (result.status != Status::kDiffer) {
      continue;
    }
    if (!inputs_are_identical) {
      inputs_are_identical = operands.judge_inputs(sides, entry);
    }
    if (*inputs_are_identical) {
      explain(a, *b, producer, comparison, result);
    } else {
      withdraw_difference(result, Status::kMissing,
                          "not judged: its results differ, its inputs are not identical, and a "
                          "kernel has no reference");
    }
  }
  for (const size_t index : inexact) {
    operands.add_result(sides, index);
  }
  for (TensorResult& result : results) {
    entry.add(std::move(result));
  }
}

constexpr const char* kCaptured = "part of a model, whose results are compared where it runs";

// Returns whether they are the same.
bool judge_arguments(const RecordedCall& a, const RecordedCall& b, Entry& entry) {
  const auto arguments_of = [](const RecordedCall& call) {
    const nlohmann::json& all = call.fields->at("arguments");
    return call.kind == CallKind::kMedia ? without_layout(all) : all;
  };
  const nlohmann::json of_a = arguments_of(a);
  const nlohmann::json of_b = arguments_of(b);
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

// Two converters may give a model's tensors different dimensions of 1.
bool differ_only_by_ones(const Tensors& a, const Tensors& b) {
  return std::ranges::equal(a, b, [](const RecordedTensor& x, const RecordedTensor& y) {
    return without_ones(x.shape) == without_ones(y.shape);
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
  return call.name.starts_with("aclnnNonzero") || call.name == "aclnnMaskedSelect" ||
         call.name.starts_with("aclnnUnique") || call.encodes();
}

// What says how much memory its pictures take, and so how much the program may read back.
nlohmann::json room_of(const RecordedCall& call) {
  return call.fields->at("arguments").value("outputs", nlohmann::json());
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

void CallJudge::note_unrecorded(const RecordedCall& call) {
  types_vary_ = true;
  note_unseen_work(fmt::format("{}, which only one recorder saw", call.name));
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
      add_previews(sides, comparison_, entry);
    } catch (const Failure& failure) {
      entry.remark(Status::kUnreadable, failure.what());
    }
  } else if (a.name == "aclvdecSendSkippedFrame") {
    judge_arguments(a, b, entry);
    operands_.judge_inputs(sides, entry);
    entry.remark(Status::kSkipped, "a frame of video that the program skips");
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
  if (types_vary_ && a.kind == CallKind::kCopy && !are_alike(a.outputs, b.outputs, true)) {
    entry.remark(Status::kMissing, "not judged: only one recorder knows the type of what it reads");
    return;
  }
  const bool in_shape =
      !sizes_vary_ && !(a.kind == CallKind::kOffline && differ_only_by_ones(a.inputs, b.inputs) &&
                        differ_only_by_ones(a.outputs, b.outputs));
  if (!have_same_tensors(a.inputs, b.inputs, in_shape, "inputs", entry) ||
      !have_same_tensors(a.outputs, b.outputs, in_shape && !is_sized_by_data(a), "outputs",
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
  const bool is_model = a.kind == CallKind::kOffline;
  const bool is_one_call = operands_.judge_inputs(sides, entry) && same_arguments &&
                           (is_model || are_alike(a.inputs, b.inputs, true));
  if (draws_numbers(a)) {
    for (size_t i = 0; i < a.outputs.size(); ++i) {
      add_output(sides, i, draws_.judge(sides, i, is_one_call), entry);
    }
    return;
  }
  if (has_picture_steps(a)) {
    judge_model_with_pictures(sides, is_one_call, entry);
    return;
  }
  const bool is_media = a.kind == CallKind::kMedia;
  if (is_media && same_arguments && room_of(a) != room_of(b)) {
    sizes_vary_ = true;
    note_unseen_work(
        fmt::format("call {}, whose picture has another layout on each side", a.number));
  }
  if (is_media && a.encodes() && a.outputs.size() == 1) {
    add_output(sides, 0, streams_.judge(sides), entry);
    return;
  }
  std::vector<TensorResult> results =
      is_model   ? judge_offline_results(sides, is_one_call, comparison_)
      : is_media ? judge_planes(sides, is_one_call, reference_, comparison_)
                 : judge_results(sides, is_one_call, reference_, comparison_);
  for (size_t i = 0; i < results.size(); ++i) {
    add_output(sides, i, std::move(results[i]), entry);
  }
}

// Two right devices may round a picture differently, and no tolerance covers what follows from
// that.
void CallJudge::judge_model_with_pictures(const Sides& sides, bool is_one_call, Entry& entry) {
  const std::vector<RecordedTensor>& outputs = sides[0].call.outputs;
  const auto is_plane = [&](size_t i) { return !format::channels_of(outputs[i].name).empty(); };
  // A plane that a later step overwrites is not among the outputs.
  bool has_planes = false;
  bool planes_are_identical = true;
  for (size_t i = 0; i < outputs.size(); ++i) {
    if (is_plane(i)) {
      TensorResult result = judge_plane_of_model(sides, i, is_one_call, comparison_);
      has_planes = true;
      planes_are_identical &= result.identical();
      add_output(sides, i, std::move(result), entry);
    }
  }
  std::vector<TensorResult> results;
  for (size_t i = 0; i < outputs.size(); ++i) {
    if (is_plane(i)) {
      continue;
    }
    if (has_planes && planes_are_identical && results.empty()) {
      results = judge_results(sides, is_one_call, reference_, comparison_);
    }
    TensorResult result =
        results.empty() ? operands_.judge_readback(sides, i) : std::move(results[i]);
    if (results.empty() && result.status == Status::kDiffer) {
      withdraw_difference(
          result, Status::kMissing,
          "not judged: it differs, and may be computed from a picture that differs. "
          "Turn capture off to judge its calls");
    }
    add_output(sides, i, std::move(result), entry);
  }
}

void CallJudge::add_output(const Sides& sides, size_t index, TensorResult result, Entry& entry) {
  const RecordedTensor& a = sides[0].call.outputs[index];
  const RecordedTensor& b = sides[1].call.outputs[index];
  if (!result.identical() && result.status != Status::kUnreadable && !a.file.empty() &&
      !b.file.empty()) {
    operands_.add_result(sides, index);
  }
  if (without_ones(a.shape) != without_ones(b.shape)) {
    sizes_vary_ = true;
    note_unseen_work(
        fmt::format("call {}, whose result has another size on each side", sides[0].call.number));
  }
  entry.add(std::move(result));
}

}  // namespace aclshim
