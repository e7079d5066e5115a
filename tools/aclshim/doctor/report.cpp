#include "tools/aclshim/doctor/report.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "tools/aclshim/base/printable.h"

namespace aclshim::doctor {
namespace {

const char* name_of(Status status) {
  constexpr const char* kNames[] = {"ok", "note", "warning", "problem"};
  return kNames[static_cast<int>(status)];
}

std::string counted(int count, const char* noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

nlohmann::ordered_json text_or_null(const std::string& text) {
  return text.empty() ? nlohmann::ordered_json() : nlohmann::ordered_json(printable(text));
}

}  // namespace

int Report::count(Status status) const {
  return static_cast<int>(std::count_if(
      checks.begin(), checks.end(), [&](const Check& check) { return check.status == status; }));
}

std::string Report::as_text() const {
  std::string text;
  const auto add_line = [&](const char* status, const std::string& topic, const std::string& rest) {
    text += fmt::format("{:8} {:18} {}\n", status, topic, printable(rest));
  };
  for (const Check& check : checks) {
    add_line(name_of(check.status), check.topic, check.text);
    if (!check.fix.empty()) {
      add_line("", "", "Fix: " + check.fix);
    }
  }
  text += fmt::format("\n{}, {}.", counted(count(Status::kProblem), "problem"),
                      counted(count(Status::kWarning), "warning"));
  if (count(Status::kProblem) == 0) {
    text += fmt::format(" Programs will run on the {}.", backend == "cuda" ? "GPU" : "CPU");
  }
  return text + "\n";
}

std::string Report::as_json() const {
  nlohmann::ordered_json json = {{"version", version},
                                 {"root", printable(root)},
                                 {"ok", count(Status::kProblem) == 0},
                                 {"device", text_or_null(backend)}};
  for (const Check& check : checks) {
    json["checks"].push_back({{"topic", check.topic},
                              {"status", name_of(check.status)},
                              {"text", printable(check.text)},
                              {"fix", text_or_null(check.fix)}});
  }
  return json.dump(2) + "\n";
}

}  // namespace aclshim::doctor
