#include "tools/aclshim/doctor/report.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "tools/aclshim/base/text.h"

namespace aclshim::doctor {
namespace {

const char* name_of(Status status) {
  constexpr const char* kNames[] = {"ok", "note", "warning", "problem"};
  return kNames[static_cast<int>(status)];
}

nlohmann::ordered_json text_or_null(const std::string& text) {
  return text.empty() ? nlohmann::ordered_json() : nlohmann::ordered_json(printable(text));
}

}  // namespace

int Report::count(Status status) const {
  return static_cast<int>(std::ranges::count(checks, status, &Check::status));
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
  text += fmt::format("\n{}, {}.", counted(count(kProblem), "problem"),
                      counted(count(kWarning), "warning"));
  if (count(kProblem) == 0) {
    text += fmt::format(" Programs will run on the {}.", backend == "cuda" ? "GPU" : "CPU");
  }
  return text + "\n";
}

std::string Report::as_json() const {
  nlohmann::ordered_json json = {{"version", version},
                                 {"root", printable(root)},
                                 {"ok", count(kProblem) == 0},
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
