#include <fmt/format.h>

#include <charconv>
#include <cstdlib>
#include <fstream>
#include <set>

#include "tools/aclshim/base/paths.h"
#include "tools/aclshim/base/program.h"
#include "tools/aclshim/doctor/checks.h"

namespace aclshim::doctor {
namespace {

namespace fact = acl_shim::fact;

// CUDA writes 12.4 as 12040.
struct CudaVersion {
  CudaVersion(const ProbeResult& survey, const char* name)
      : number(std::stoi(survey.find(name).value_or("0"))) {}

  int series() const { return number / 1000; }
  std::string text() const { return fmt::format("{}.{}", series(), number % 1000 / 10); }

  int number;
};

std::string real_path_of(const std::string& path) {
  const std::string real = real_path(path);
  return real.empty() ? path : real;
}

// Empty if the kernel module is not loaded.
std::string kernel_driver_release() {
  std::string release;
  std::ifstream("/sys/module/nvidia/version") >> release;
  return release;
}

void check_driver(const ProbeResult& survey, Report& report) {
  const CudaVersion driver(survey, fact::kDriverVersion);
  const std::string release = kernel_driver_release();
  if (driver.number > 0) {
    report.add({"driver", kOk,
                fmt::format("{}supports CUDA {}", release.empty() ? "" : release + ", which ",
                            driver.text())});
  } else if (survey.find(fact::kDriverVersion)) {
    report.add({"driver", kNote,
                release.empty() ? "none" : release + " is in the kernel, but has no libcuda here"});
  }
}

void check_gpus(const ProbeResult& survey, Report& report) {
  for (const Fact& each : survey.facts) {
    if (each.name == fact::kGpu || each.name == fact::kOldGpu) {
      report.add({"gpu", each.name == fact::kGpu ? kOk : kNote, each.value});
    }
  }
  if (const auto error = survey.find(fact::kCudaError)) {
    report.add({"gpu", kWarning, *error, kDriverFix});
  } else if (survey.abnormal_end.empty() && !survey.find(fact::kGpu) &&
             !survey.find(fact::kOldGpu)) {
    report.add({"gpu", kNote, "none is visible"});
  }
}

std::string conditional_nodes_fix(const ProbeResult& survey) {
  const bool driver_is_old =
      CudaVersion(survey, fact::kDriverVersion).number < acl_shim::kConditionalDriver;
  if (CudaVersion(survey, fact::kRuntimeVersion).number < acl_shim::kConditionalRuntime) {
    return fmt::format("{} {} off LD_LIBRARY_PATH and LD_PRELOAD, or replace it with a newer one",
                       driver_is_old ? "Update the NVIDIA driver. Also take" : "Take",
                       survey.find(fact::kRuntimePath).value_or("libcudart"));
  }
  return driver_is_old ? "Update the NVIDIA driver" : "Reinstall acl-shim";
}

void check_features(const ProbeResult& survey, Report& report) {
  for (const std::string& library : survey.all(fact::kLibrary)) {
    if (const auto path = survey.find(library + fact::kLibraryPath)) {
      report.add({library, kOk, real_path_of(*path)});
    } else if (const auto error = survey.find(library + fact::kLibraryError)) {
      report.add(
          {library, kWarning, *error, survey.find(library + fact::kLibraryRemedy).value_or("")});
    }
  }
  if (survey.find(fact::kConditionalNodes)) {
    report.add({"conditional-nodes", kOk, "supported"});
  } else if (const auto why = survey.find(fact::kNoConditionalNodes)) {
    report.add({"conditional-nodes", kWarning, *why,
                conditional_nodes_fix(survey) +
                    ". Until then, the host steers models that have branches"});
  }
}

bool names_a_gpu(const std::string& entry) {
  unsigned index = 0;
  const char* end = entry.data() + entry.size();
  return entry.starts_with("GPU-") || entry.starts_with("MIG-") ||
         (!entry.empty() && std::from_chars(entry.data(), end, index).ptr == end);
}

}  // namespace

void check_cuda(const ProbeResult& survey, Report& report) {
  if (!survey.find(fact::kModule)) {
    report.add({"cuda-runtime", kNote, "none: this is a CPU-only build"});
    return;
  }
  if (const auto error = survey.find(fact::kModuleError)) {
    report.add({"cuda-runtime", kNote, *error});
    return;
  }
  check_driver(survey, report);
  if (survey.find(fact::kRuntimeVersion)) {
    report.add({"cuda-runtime", kOk,
                fmt::format("{}, from {}", CudaVersion(survey, fact::kRuntimeVersion).text(),
                            real_path_of(survey.find(fact::kRuntimePath).value_or("")))});
  }
  check_gpus(survey, report);
  check_features(survey, report);
}

// The driver reads this one, and drops the rest of the list at a bad entry without a word.
void check_cuda_visible_devices(const ProbeResult& survey, Report& report) {
  const char* list = std::getenv("CUDA_VISIBLE_DEVICES");
  if (list == nullptr) {
    return;
  }
  const std::string setting = fmt::format("CUDA_VISIBLE_DEVICES is \"{}\"", list);
  const char* fix =
      "List each GPU once, by the index or UUID that nvidia-smi -L shows, or unset it";
  std::set<std::string> named;
  for (std::string entry : split_list(list, ",")) {
    std::erase(entry, ' ');
    if (entry.empty() || entry == "-1" || entry == "NoDevFiles") {
      break;  // The usual ways to hide the rest.
    }
    if (!names_a_gpu(entry) || !named.insert(entry).second) {
      report.add({"settings", kProblem,
                  fmt::format("{}, where \"{}\" is repeated or names no GPU", setting, entry),
                  fix});
      return;
    }
  }
  const std::size_t shown = survey.all(fact::kGpu).size() + survey.all(fact::kOldGpu).size();
  if (named.empty()) {
    report.add({"settings", kNote, setting + ", which hides every GPU"});
  } else if (CudaVersion(survey, fact::kDriverVersion).number > 0 && shown < named.size()) {
    report.add({"settings", kWarning,
                fmt::format("{}, but the driver shows {} of those", setting, shown), fix});
  }
}

void check_nvcc(TimeLimit limit, Report& report) {
  std::vector<std::string> folders = split_list(variable("PATH"));
  for (const std::string& home :
       {variable("CUDA_HOME"), variable("CUDA_PATH"), std::string("/usr/local/cuda")}) {
    if (!home.empty()) {
      folders.push_back(home + "/bin");
    }
  }
  const auto nvcc = find_program_in(folders, "nvcc");
  if (!nvcc) {
    report.add({"nvcc", kNote, "none; only building acl-shim needs it"});
    return;
  }
  std::string text = *nvcc;
  for (const std::string& part : split_list(output_of(*nvcc, "--version", limit), ",\n")) {
    if (part.starts_with(" release ")) {
      text = fmt::format("{}, from {}", part.substr(part.rfind(' ') + 1), nvcc->string());
    }
  }
  report.add({"nvcc", kOk, text});
}

Remedy remedy_for_no_gpu(const ProbeResult& survey) {
  const CudaVersion driver(survey, fact::kDriverVersion);
  const CudaVersion toolkit(survey, fact::kToolkitVersion);
  const Status unless_bare = kernel_driver_release().empty() ? kNote : kWarning;
  if (!survey.find(fact::kModule)) {
    return {unless_bare,
            "To use a GPU, install a release package, or build with -DACL_SHIM_CUDA=ON"};
  }
  if (survey.find(fact::kModuleError)) {
    return {unless_bare,
            "To use a GPU, install the CUDA runtime that acl-shim was built with, or reinstall "
            "acl-shim"};
  }
  if (survey.find(fact::kCudaError)) {
    return {kWarning, kDriverFix};
  }
  if (driver.number == 0) {
    return {unless_bare,
            "To use a GPU, install the NVIDIA driver, and start a container with --gpus all"};
  }
  const bool has_gpu = survey.find(fact::kGpu).has_value();
  if (driver.series() < toolkit.series() || (has_gpu && driver.number < toolkit.number)) {
    return {kWarning,
            fmt::format("Update the NVIDIA driver to one that supports CUDA {}, or build acl-shim "
                        "with an older toolkit",
                        toolkit.text())};
  }
  if (has_gpu) {
    return {kWarning, kDriverFix};
  }
  if (survey.find(fact::kOldGpu)) {
    return {kWarning, "Use a newer GPU, or set ACL_SHIM_DEVICE=cpu"};
  }
  return {kNote,
          "To use a GPU, check that nvidia-smi lists one, and that neither CUDA_VISIBLE_DEVICES "
          "nor a container's NVIDIA_VISIBLE_DEVICES hides it"};
}

}  // namespace aclshim::doctor
