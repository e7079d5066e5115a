#include "acl_shim/device/choice/backend_choice.h"

#include <charconv>
#include <string>

#include "acl_shim/base/fork.h"
#include "acl_shim/base/module.h"
#include "acl_shim/base/process.h"
#include "acl_shim/device/choice/gpu_code_list.h"
#include "acl_shim/device/cpu/cpu_backend.h"
#include "acl_shim/device/nvidia_remedy.h"

namespace acl_shim {
namespace {

constexpr const char* kCudaModule = "libacl_shim_cuda.so";

// The loader's text starts with the name of the library that it lacks.
std::string remedy_for_loader(const std::string& error) {
  for (const int cuda : {12, 13}) {
    if (const std::string runtime = concat("libcudart.so.", cuda); error.starts_with(runtime)) {
      return ". To use a GPU, run: " + nvidia_remedy({"cuda-runtime", "cublas"}, cuda, runtime);
    }
  }
  return "";
}

// Gives null and the reason if it is not to be had.
void* find_in_module(const char* name, std::string& reason) {
  if (!has_module(kCudaModule)) {
    reason = concat("this build has no CUDA device (there is no ",
                    module_path(kCudaModule).string(), ")");
    return nullptr;
  }
  std::string error;
  void* entry = module_symbol(kCudaModule, name, error);
  if (entry == nullptr) {
    reason = concat("the CUDA module did not load: ", error, remedy_for_loader(error));
  }
  return entry;
}

Backend* open_cuda(std::string& reason) {
  auto* open = reinterpret_cast<OpenBackend*>(find_in_module(kOpenCudaBackend, reason));
  return open != nullptr ? open(ACL_SHIM_VERSION, listed_gpu_code, &reason) : nullptr;
}

BackendChoice choose() {
  const std::string wanted = wanted_backend();
  std::string reason = concat("ACL_SHIM_DEVICE is ", wanted);
  if (wanted != "cpu") {
    std::string obstacle;
    if (Backend* cuda = open_cuda(obstacle)) {
      return {*cuda, "cuda", reason + ", and a GPU can be used"};
    }
    if (wanted == "cuda") {
      fail(ACL_ERROR_RT_NO_DEVICE, reason, ", but ", obstacle);
    }
    notice("using the CPU device, because ", obstacle);
    reason = obstacle;
  }
  return {*cpu::make_backend(wanted_cpu_devices()), "cpu", reason};
}

// Programs often print only the code, and these failures are mended outside the program.
BackendChoice choose_or_fail_loudly() {
  try {
    return choose();
  } catch (const Error& error) {
    notice(error.what());
    throw;
  }
}

}  // namespace

std::string wanted_backend() { return auto_or_one_of("ACL_SHIM_DEVICE", "cuda", "cpu"); }

int wanted_cpu_devices() {
  constexpr int kMaxDevices = 16;
  const std::string text = environment("ACL_SHIM_CPU_DEVICES", "1");
  const char* end = text.data() + text.size();
  int count = 0;
  if (std::from_chars(text.data(), end, count).ptr != end || count < 1 || count > kMaxDevices) {
    fail(ACL_ERROR_RT_PARAM_INVALID, "ACL_SHIM_CPU_DEVICES is \"", text, "\"; expected 1 to ",
         kMaxDevices);
  }
  return count;
}

const BackendChoice& backend_choice() {
  static const auto& choice = *new BackendChoice(choose_or_fail_loudly());
  [[maybe_unused]] static const bool watches_forks = (refuse_forked_children(), true);
  return choice;
}

void describe_cuda_module(FactSink* sink) {
  if (!has_module(kCudaModule)) {
    return;
  }
  sink(fact::kModule, module_path(kCudaModule).c_str());
  std::string reason;
  if (auto* describe = reinterpret_cast<Describe*>(find_in_module(kDescribeCudaModule, reason))) {
    describe(sink);
  } else {
    sink(fact::kModuleError, reason.c_str());
  }
}

}  // namespace acl_shim
