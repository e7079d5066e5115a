#include "tools/aclshim/compare/calls/call_context.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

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

CallContext describe_call(const std::vector<Side>& sides, const Entry& entry) {
  CallContext context;
  const RecordedCall& call = sides.front().call;
  for (const auto& item : call.fields->at("arguments").items()) {
    context.arguments.emplace_back(item.key(), argument_text(call, item.key()));
  }
  for (const RecordedTensor& input : call.inputs) {
    context.inputs.push_back({input.name, input.dtype, input.shape});
  }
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
