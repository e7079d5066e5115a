#include <fmt/format.h>

#include <cstdlib>

#include "tools/aclshim/base/program.h"
#include "tools/aclshim/doctor/checks.h"

namespace aclshim::doctor {

std::optional<std::filesystem::path> programs_python() {
  const std::string own = variable(kWheelPython);
  return own.empty() ? find_program_in(split_list(variable("PATH")), "python3") : own;
}

// A package is found and not imported, which would take a second.
void check_atc(TimeLimit limit, Report& report) {
  constexpr char kScript[] = R"(
import importlib.util, sys
sys.path[:] = [each for each in sys.path if each]
lacks = [each for each in ("onnx", "numpy") if not importlib.util.find_spec(each)]
print("old" if sys.version_info < (3, 10) else "lacks " + " and ".join(lacks) if lacks else "ready")
)";
  std::string fix =
      "To convert models, put Python 3.10 or newer first on PATH, and run "
      "python3 -m pip install onnx";
  const std::optional<std::filesystem::path> python = programs_python();
  if (const std::string own = variable(kWheelPython); !own.empty()) {
    fix = fmt::format("To convert models, run \"{}\" -m pip install onnx", own);
  }
  if (!python) {
    report.add({"atc", kNote, "cannot run, as there is no python3 on PATH", fix});
    return;
  }
  const auto ask = [&](FactSink* /*sink*/) {
    unsetenv("LD_PRELOAD");  // It is meant for ACL programs.
    become_program(*python, {*python, "-c", kScript});
  };
  std::string state = "does not work";
  for (const std::string& line : split_list(probe(limit, ask).output, "\n")) {
    if (line == "ready") {
      report.add({"atc", kOk, fmt::format("{} has onnx and numpy", python->string())});
      return;
    }
    state = line == "old" ? "is too old" : line.starts_with("lacks ") ? line : state;
  }
  report.add({"atc", kNote, fmt::format("cannot run, as {} {}", python->string(), state), fix});
}

}  // namespace aclshim::doctor
