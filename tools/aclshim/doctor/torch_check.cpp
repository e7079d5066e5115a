#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "tools/aclshim/base/program.h"
#include "tools/aclshim/doctor/checks.h"

namespace aclshim::doctor {
namespace {

// Importing takes seconds, and a wrong torch may crash, so the versions are read from files first.
constexpr char kTorchScript[] = R"py(
import importlib.metadata, importlib.util, os, re, runpy, sys
sys.path[:] = [each for each in sys.path if each]
def say(*words): print("fact", *words, flush=True)
try:
    wheel = importlib.metadata.distribution("torch_npu")
except importlib.metadata.PackageNotFoundError:
    sys.exit()
pins = [re.match(r"torch *\(?== *(\d+\.\d+\.\d+)", each) for each in wheel.requires or []]
needed = next((pin[1] for pin in pins if pin), re.match(r"[\d.]*\d", wheel.version)[0])
say("wheel", wheel.version)
say("needed", needed)
torch = importlib.util.find_spec("torch")
if not torch or not torch.origin:
    say("wrong", "it has no torch")
    sys.exit()
build = runpy.run_path(os.path.join(os.path.dirname(torch.origin), "version.py"))
version = build["__version__"]
others = [name.upper() for name in ("cuda", "hip", "xpu") if build.get(name)]
if others or version.split(".")[:2] != needed.split(".")[:2]:
    say("wrong", f"its torch is {version}" + "".join(f", built for {name}" for name in others))
    sys.exit()
say("torch", version)
try:
    import torch, torch_npu
    say("imported", "yes")
    result = (torch.arange(3.0).npu() * 2).tolist()
    say(*(("ready", "yes") if result == [0, 2, 4] else ("failed", f"a product gave {result}")))
except Exception as error:
    while error.__cause__ or error.__context__:
        error = error.__cause__ or error.__context__
    say("failed", " ".join(str(error).split())[:300])
)py";

constexpr std::array kTestedMinorReleases{"2.10.", "2.13."};

ProbeResult ask_about_torch(const std::filesystem::path& python, TimeLimit limit) {
  ProbeResult run = probe(limit, [&](FactSink* /*sink*/) {
    unsetenv("LD_PRELOAD");  // It is meant for ACL programs. The self-test has tried the device.
    setenv("ACL_SHIM_DEVICE", "cpu", 1);
    unsetenv("ASCEND_RT_VISIBLE_DEVICES");
    become_program(python, {python, "-c", kTorchScript});
  });
  constexpr std::string_view kMark = "fact ";
  for (const std::string& line : split_list(run.output, "\n")) {
    if (line.starts_with(kMark)) {
      const std::size_t space = line.find(' ', kMark.size());
      run.facts.push_back(
          {line.substr(kMark.size(), space - kMark.size()), line.substr(space + 1)});
    }
  }
  return run;
}

Check torch_failure(const ProbeResult& run, const std::string& which, const std::string& root) {
  const std::optional<std::string> error = run.find("failed");
  const std::string how = error ? "failed: " + *error : run.abnormal_end;
  if (run.find("imported")) {
    return {"torch_npu", kProblem, fmt::format("the first operator of {} {}", which, how),
            "Report a bug, with this output"};
  }
  const std::string text = fmt::format("importing {} {}", which, how);
  // The program may yet be started in another environment, as aclshim run gives it.
  if (error) {
    return {"torch_npu", kWarning, text,
            fmt::format("Source {}/set_env.sh, and install any module that is named", root)};
  }
  return {"torch_npu", kProblem, text,
          "Its torch may have another pybind11 than the wheel, as conda-forge's 2.14 has. Use "
          "PyTorch's own CPU build, or torch_npu 2.13.0"};
}

}  // namespace

void check_torch_npu(TimeLimit limit, Report& report) {
  const std::optional<std::filesystem::path> python = programs_python();
  if (!python) {
    return;
  }
  const ProbeResult run = ask_about_torch(*python, limit);
  const std::optional<std::string> wheel = run.find("wheel");
  if (!wheel) {
    report.add({"torch_npu", kNote, fmt::format("not installed in {}", python->string())});
    return;
  }
  const std::string needed = run.find("needed").value_or("");
  const std::string which = fmt::format("{} in {}", *wheel, python->string());
  const std::string install = fmt::format(
      "Run \"{0}\" -m pip install --force-reinstall --no-deps 'torch=={1}+cpu' with PyTorch's own "
      "index of CPU builds. In a conda environment, run micromamba install -c conda-forge "
      "'pytorch={1}=cpu*'",
      python->string(), needed);
  if (const auto wrong = run.find("wrong")) {
    report.add({"torch_npu", kProblem,
                fmt::format("{} needs torch {} for the CPU only, but {}", which, needed, *wrong),
                install});
  } else if (run.find("ready")) {
    report.add({"torch_npu", kOk,
                fmt::format("{}, with torch {}, passed a product on the CPU device", which,
                            run.find("torch").value_or(""))});
    if (std::ranges::none_of(kTestedMinorReleases,
                             [&](const char* start) { return wheel->starts_with(start); })) {
      report.add({"torch_npu", kNote, "this release has not been tested with acl-shim"});
    }
  } else {
    report.add(torch_failure(run, which, report.root));
  }
}

}  // namespace aclshim::doctor
