#include <fmt/format.h>

#include <cstdlib>

#include "tools/aclshim/base/paths.h"
#include "tools/aclshim/base/program.h"
#include "tools/aclshim/doctor/checks.h"

namespace aclshim::doctor {
namespace {

// Another acl is never imported. This install's is tried even if it is not on the path.
constexpr char kPyAclScript[] = R"(
import importlib.util, os, sys
sys.path[:] = [each for each in sys.path if each]
packages = sys.argv[1]
found = importlib.util.find_spec("acl")
origin = found and found.origin
if not origin:
    print("absent", flush=True)
elif os.path.realpath(origin) != os.path.realpath(packages + "/acl/__init__.py"):
    print("other", origin, flush=True)
sys.path.insert(0, packages)
try:
    import acl
    check, sent = acl.shim.check, b"acl-shim"
    back = bytes(len(sent))
    check(acl.init())
    check(acl.rt.set_device(0))
    memory = check(acl.rt.malloc(len(sent), 0))
    check(acl.rt.memcpy(memory, len(sent), acl.util.bytes_to_ptr(sent), len(sent), 1))
    check(acl.rt.memcpy(acl.util.bytes_to_ptr(back), len(sent), memory, len(sent), 2))
    print("ready" if back == sent else "failed a copy gave " + repr(back), flush=True)
except Exception as error:
    print("failed", error, flush=True)
)";

}  // namespace

void check_pyacl(TimeLimit limit, Report& report) {
  const std::filesystem::path packages = install_root() / "python/site-packages";
  const std::optional<std::filesystem::path> python = programs_python();
  if (!is_file(packages / "acl/__init__.py")) {
    report.add(
        {"pyacl", kNote, fmt::format("this install has no package acl in {}", packages.string())});
    return;
  }
  if (!python) {
    report.add({"pyacl", kNote, "not tried, as there is no python3 on PATH"});
    return;
  }
  const ProbeResult run = probe(limit, [&](FactSink* /*sink*/) {
    // A preload may break the shell script that starts Python. The self-test has tried the device.
    unsetenv("LD_PRELOAD");
    setenv("ACL_SHIM_DEVICE", "cpu", 1);
    unsetenv("ASCEND_RT_VISIBLE_DEVICES");
    become_program(*python, {*python, "-B", "-c", kPyAclScript, packages});
  });
  const std::string fix =
      fmt::format("Put {} first on PYTHONPATH, as set_env.sh does", packages.string());
  std::string failure = "it gave no result";
  for (const std::string& line : split_list(run.output, "\n")) {
    if (line == "absent") {
      report.add({"pyacl", kNote, "import acl finds nothing in this environment", fix});
    } else if (line.starts_with("other ")) {
      report.add(
          {"pyacl", kWarning, "import acl finds another package first: " + line.substr(6), fix});
    } else if (line.starts_with("failed ")) {
      failure = line.substr(7);
    } else if (line == "ready") {
      report.add(
          {"pyacl", kOk,
           fmt::format("passed a copy to the CPU device and back, in {}", python->string())});
      return;
    }
  }
  report.add(
      {"pyacl", kWarning, fmt::format("does not work in {}: {}", python->string(), failure),
       "Put a newer Python first on PATH. If it still fails, report a bug, with this output"});
}

}  // namespace aclshim::doctor
