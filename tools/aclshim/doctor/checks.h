// The checks of the machine. `survey` holds the facts of acl_shim::kDescribeCuda.
#pragma once

#include <filesystem>

#include "tools/aclshim/base/installed_acl.h"
#include "tools/aclshim/doctor/probe.h"
#include "tools/aclshim/doctor/report.h"

namespace aclshim::doctor {

// The command that pip installs sets this variable to its own Python.
inline constexpr const char* kWheelPython = "ACLSHIM_WHEEL_PYTHON";

// Looks for a CANN, or another acl-shim, that programs would load or build against in our place.
void check_shadowing(TimeLimit limit, Report& report);

inline constexpr const char* kDriverFix =
    "Check the GPU with nvidia-smi and dmesg, and reboot or reinstall the NVIDIA driver. "
    "ACL_SHIM_DEVICE=cpu avoids the driver";

void check_cuda(const ProbeResult& survey, Report& report);
void check_cuda_visible_devices(const ProbeResult& survey, Report& report);
void check_nvcc(TimeLimit limit, Report& report);

// The one that pip installed this command for, or else the python3 on PATH.
std::optional<std::filesystem::path> programs_python();
// Whether `import acl` finds this install's package, and whether that works.
void check_pyacl(TimeLimit limit, Report& report);
// Whether that Python's torch_npu, if it has one, has the torch that it needs, and works.
void check_torch_npu(TimeLimit limit, Report& report);

// Runs each part of DVPP once on device 0, and check_media reports what that sent.
void run_media_trials(FactSink* sink);
void check_media(const ProbeResult& trials, Report& report);

// Whether the Python that atc would use has the packages that it needs.
void check_atc(TimeLimit limit, Report& report);

// What would make a GPU usable, where the library found none. It is a note if nothing suggests that
// the machine has one, and otherwise a warning.
struct Remedy {
  Status status;
  std::string fix;
};
Remedy remedy_for_no_gpu(const ProbeResult& survey);

// The facts that the self-test sends. It stops at the first failure.
inline constexpr const char* kStepBegan = "step_began";
inline constexpr const char* kStepPassed = "step_passed";
inline constexpr const char* kStepFailed = "step_failed";           // Why the last that began did.
inline constexpr const char* kRanByScheduler = "ran_by_scheduler";  // Why the model is no graph.

// Runs a little of everything on device 0, and checks the results. It frees nothing, and is for a
// process that ends afterwards.
void run_self_test(const InstalledAcl& acl, FactSink* sink);

}  // namespace aclshim::doctor
