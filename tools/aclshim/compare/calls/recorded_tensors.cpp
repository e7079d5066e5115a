#include "tools/aclshim/compare/calls/recorded_tensors.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/compare/common/tensors.h"

namespace aclshim {
namespace {

// A path as one word of a shell command, which no command takes for an option.
std::string shell_word(const std::filesystem::path& path) {
  std::string text = (path.string().starts_with('-') ? "./" : "") + path.string();
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view("_-./+,:@%").find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (std::ranges::all_of(text, is_plain)) {
    return text;
  }
  std::string quoted = "'";
  for (const char c : text) {
    quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  }
  return quoted + "'";
}

bool can_be_exported(const Side& side) {
  const RecordedCall& call = side.call;
  return (call.kind == CallKind::kOperator || call.kind == CallKind::kRandom) && !call.captured &&
         (!call.missing || call.failure != 0) && (call.status == 0 || side.recording.version() > 1);
}

size_t index_of(const Side& side) { return std::string_view(side.label) == "B" ? 1 : 0; }

bool make_one_call(const RecordedCall& a, const RecordedCall& b) {
  return a.fields->at("arguments") == b.fields->at("arguments") &&
         std::ranges::equal(a.inputs, b.inputs, {}, &RecordedTensor::file, &RecordedTensor::file);
}

// The program expects the recorded result, so the side that is right is best. But if the inputs
// are not the same, only the side that is wrong is sure to have those that show the fault.
std::string export_command(const std::vector<Side>& sides, const Entry& entry) {
  const RightSides is_right = entry.right_sides().value_or(RightSides{true, true});
  const bool wants_right = sides.size() == 2 && make_one_call(sides[0].call, sides[1].call);
  const Side* chosen = nullptr;
  const auto suits = [&](const Side& side) { return is_right[index_of(side)] == wants_right; };
  for (const Side& side : sides) {
    if (can_be_exported(side) && (chosen == nullptr || (suits(side) && !suits(*chosen)))) {
      chosen = &side;
    }
  }
  return chosen == nullptr
             ? ""
             : fmt::format("aclshim export {0} --call {1} -o call-{1}{2}",
                           shell_word(chosen->recording.directory()), chosen->call.number,
                           is_right[index_of(*chosen)] ? "" : " --doubted");
}

}  // namespace

TensorResult compare_elements(const ArrayFile& a, const ArrayFile& b, const std::string& name,
                              const Producer& producer, const Comparison& comparison) {
  TensorResult result;
  result.name = name;
  if (const auto pair = pair_up(a, b, comparison.progress, result)) {
    judge_elements(*pair,
                   comparison.tolerances.choose(pair->dtype(), producer.name,
                                                producer.operator_class, producer.term_size),
                   result);
  }
  return result;
}

TensorResult compare_recorded(const Sides& sides, bool is_input, size_t index,
                              const Producer& producer, const Comparison& comparison) {
  const RecordedTensor& a = (is_input ? sides[0].call.inputs : sides[0].call.outputs)[index];
  const RecordedTensor& b = (is_input ? sides[1].call.inputs : sides[1].call.outputs)[index];
  TensorResult result;
  result.dtype = dtype_named(a.dtype);
  result.shape = a.shape;
  if (a.file.empty() || b.file.empty()) {
    if (element_count(a.shape) != 0 || element_count(b.shape) != 0) {
      result.remark(Status::kMissing, fmt::format("{} has no data", a.file.empty() ? "A" : "B"));
    }
  } else {
    try {
      result = compare_elements(sides[0].recording.open_defined(a),
                                sides[1].recording.open_defined(b), a.name, producer, comparison);
    } catch (const Failure& failure) {
      result.remark(Status::kUnreadable, failure.what());
    }
  }
  if (!is_input && result.status == Status::kDiffer) {
    if (const char* why = why_unspecified(sides[0].call, a)) {
      withdraw_difference(result, Status::kAgree, why);
    }
  }
  result.name = a.name;
  result.is_input = is_input;
  return result;
}

void explain(const ArrayFile& a, const ArrayFile& b, const Producer& producer,
             const Comparison& comparison, TensorResult& result) {
  if (result.errors) {
    explain_mismatches(ArrayPair(a, b, comparison.progress), producer, comparison.options, result);
  }
}

void withdraw_difference(TensorResult& result, Status status, std::string note) {
  result.errors.reset();
  result.status = status;
  result.notes = {std::move(note)};
  if (is_failure(status)) {
    result.values = 0;
  }
}

void note_lack_of_reference(const std::string& why, bool inputs_are_identical,
                            TensorResult& result) {
  if (inputs_are_identical) {
    result.notes.push_back(
        fmt::format("which side is right is not known, as there is no reference: {:.300}", why));
  } else {
    withdraw_difference(
        result, Status::kMissing,
        fmt::format("not judged: its inputs are not identical, and there is no reference: {:.300}",
                    why));
  }
}

CallContext describe_call(const std::vector<Side>& sides, const Entry& entry) {
  CallContext context;
  const RecordedCall& call = sides.front().call;
  for (const auto& item : call.fields->at("arguments").items()) {
    context.arguments.emplace_back(item.key(), argument_text(call, item.key()));
  }
  context.inputs = call.inputs;
  for (const Side& side : sides) {
    context.callers[index_of(side)] = fmt::format("{:.500}", side.call.caller);
  }
  context.export_command = export_command(sides, entry);
  return context;
}

std::string device_of(const Recording& recording) {
  return fmt::format("{:.200}", text_member(recording.header(), "device"));
}

}  // namespace aclshim
