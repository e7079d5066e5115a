#include "acl_shim/device/cuda/conditionals.h"

#include <dlfcn.h>

#include <atomic>
#include <filesystem>
#include <string>

#include "acl_shim/base/process.h"
#include "acl_shim/device/cuda/kernel_loading.h"
#include "acl_shim/device/facts.h"

namespace acl_shim::cuda {
namespace {

std::string version_text(int version) { return concat(version / 1000, ".", version % 1000 / 10); }

struct GateLibrary {
  GateLibrary() {
    int driver = 0;
    check(cudaDriverGetVersion(&driver), "cudaDriverGetVersion");
    int runtime = 0;
    check(cudaRuntimeGetVersion(&runtime), "cudaRuntimeGetVersion");
    if (driver < kConditionalDriver) {
      obstacle = concat("conditional graph nodes need a CUDA ", version_text(kConditionalDriver),
                        " driver, and this one is ", version_text(driver));
    } else if (runtime < kConditionalRuntime) {
      obstacle =
          concat("conditional graph nodes need libcudart ", version_text(kConditionalRuntime),
                 ", and this process has loaded ", version_text(runtime));
    } else {
      open();
    }
  }

  void open() {
    Dl_info module{};
    dladdr(reinterpret_cast<const void*>(&load_gate_kernels), &module);
    const auto path =
        std::filesystem::path(module.dli_fname).replace_filename("libacl_shim_cuda_gates.so");
    void* library = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
    void* entry = library != nullptr ? dlsym(library, kGetConditionals) : nullptr;
    if (entry != nullptr) {
      reinterpret_cast<GetConditionals*>(entry)(&calls);
    } else {
      obstacle = concat("the gate kernels did not load: ", dlerror());
    }
  }

  std::string obstacle;
  Conditionals calls{};
  std::atomic<bool> is_refused = false;
};

}  // namespace

const Conditionals& conditionals() {
  const auto& library = immortal<GateLibrary>();
  if (!library.obstacle.empty()) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, library.obstacle);
  }
  if (library.is_refused) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "the NVIDIA driver cannot link the gate kernels");
  }
  return library.calls;
}

void load_gate_kernels(const Gpu& gpu) {
  auto& library = immortal<GateLibrary>();
  if (library.is_refused) {
    return;
  }
  for (Kernel* kernel : library.calls.kernels) {
    const cudaError_t status = load_kernel(*kernel, gpu.ordinal);
    if (!succeeded(status) && status == cudaErrorSymbolNotFound) {
      library.is_refused = true;
      return;
    }
    check(status, "loading a kernel");
  }
}

}  // namespace acl_shim::cuda
