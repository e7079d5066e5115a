#include "acl_shim/device/cuda/preload.h"

#include <vector>

#include "acl_shim/device/cuda/conditionals.h"
#include "acl_shim/device/cuda/custom.h"
#include "acl_shim/device/cuda/kernel_loading.h"

namespace acl_shim::cuda {
namespace {

struct Preloaded {
  // Calls nothing of CUDA once there is nothing new.
  void catch_up() {
    if (!has_our_kernels) {
      const DeviceScope scope(gpu);
      for (Kernel* kernel : all_kernels()) {
        check(load_kernel(*kernel, gpu.ordinal), "loading a kernel");
      }
      load_gate_kernels(gpu);
      has_our_kernels = true;
    }
    // Code from a library that was opened beside open-ended work may have to wait for a later call.
    for (; const ascendc::GpuCode* code = programs_code(code_count); ++code_count) {
      const DeviceScope scope(gpu);
      if (!load_custom_code(*code, gpu, kLoadPatience)) {
        break;
      }
    }
  }

  Gpu gpu;
  ListGpuCode* programs_code;
  bool has_our_kernels = false;
  std::size_t code_count = 0;
};

// Guarded by lock_waits().
struct Preloads {
  std::vector<Preloaded> gpus;
  bool have_begun = false;
};

}  // namespace

void enrol_for_preload(const Gpu& gpu, ListGpuCode* programs_code) {
  const WaitLock lock = lock_waits();
  auto& preloads = immortal<Preloads>();
  Preloaded added{gpu, programs_code};
  if (preloads.have_begun) {
    added.catch_up();
  }
  preloads.gpus.push_back(added);
}

WaitLock preload() {
  WaitLock lock = lock_waits();
  auto& preloads = immortal<Preloads>();
  preloads.have_begun = true;
  for (Preloaded& each : preloads.gpus) {
    each.catch_up();
  }
  return lock;
}

}  // namespace acl_shim::cuda
