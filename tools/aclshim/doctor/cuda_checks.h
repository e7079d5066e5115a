// The driver, the toolkit and the GPUs. `survey` holds the facts of acl_shim::kDescribeCuda.
#pragma once

#include "tools/aclshim/doctor/probe.h"
#include "tools/aclshim/doctor/report.h"

namespace aclshim::doctor {

inline constexpr const char* kDriverFix =
    "Check the GPU with nvidia-smi and dmesg, and reboot or reinstall the NVIDIA driver. "
    "ACL_SHIM_DEVICE=cpu avoids the driver";

void check_cuda(const ProbeResult& survey, Report& report);
void check_cuda_visible_devices(const ProbeResult& survey, Report& report);
void check_nvcc(TimeLimit limit, Report& report);

// What would make a GPU usable, where the library found none. It is a note if nothing suggests that
// the machine has one, and otherwise a warning.
struct Remedy {
  Status status;
  std::string fix;
};
Remedy remedy_for_no_gpu(const ProbeResult& survey);

}  // namespace aclshim::doctor
