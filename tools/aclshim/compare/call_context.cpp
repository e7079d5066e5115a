#include "tools/aclshim/compare/call_context.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace aclshim {
namespace {

// A path as one word of a shell command, which no command takes for an option.
std::string shell_word(const std::filesystem::path& path) {
  const std::string text = (path.string().starts_with('-') ? "./" : "") + path.string();
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view("_-./+,:@%").find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (std::all_of(text.begin(), text.end(), is_plain)) {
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
  // The side that is wrong has the data that shows the fault.
  const bool prefers_b = entry.right_sides() == std::array{true, false};
  for (const Side& side : sides) {
    const bool is_b = std::string_view(side.label) == "B";
    context.callers[is_b ? 1 : 0] = fmt::format("{:.500}", side.call.caller);
    if (can_be_exported(side) && (context.export_command.empty() || prefers_b)) {
      context.export_command =
          fmt::format("aclshim export {0} --call {1} -o call-{1}",
                      shell_word(side.recording.directory()), side.call.number);
    }
  }
  return context;
}

std::string device_of(const Recording& recording) {
  return fmt::format("{:.200}", text_member(recording.header(), "device"));
}

}  // namespace aclshim
