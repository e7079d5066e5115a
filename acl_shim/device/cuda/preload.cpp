#include "acl_shim/device/cuda/preload.h"

#include <link.h>

#include <filesystem>
#include <span>
#include <string_view>
#include <vector>

#include "acl_shim/device/cuda/conditionals.h"
#include "acl_shim/device/cuda/custom.h"
#include "acl_shim/device/cuda/kernel_loading.h"

namespace acl_shim::cuda {
namespace {

int links_cuda(dl_phdr_info* object, std::size_t /*size*/, void* /*data*/) {
  const ElfW(Dyn)* entries = nullptr;
  for (const auto& segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
    if (segment.p_type == PT_DYNAMIC) {
      entries = reinterpret_cast<const ElfW(Dyn)*>(object->dlpi_addr + segment.p_vaddr);
    }
  }
  // We open our modules and NVIDIA's libraries ourselves, so those say nothing of the program.
  const std::string name = std::filesystem::path(object->dlpi_name).filename();
  if (entries == nullptr || name.starts_with("libacl_shim_cuda") || name.starts_with("libcu")) {
    return 0;
  }
  const char* names = nullptr;
  for (const auto* entry = entries; entry->d_tag != DT_NULL; ++entry) {
    names = entry->d_tag == DT_STRTAB ? reinterpret_cast<const char*>(entry->d_un.d_ptr) : names;
  }
  for (const auto* entry = entries; entry->d_tag != DT_NULL; ++entry) {
    if (entry->d_tag == DT_NEEDED &&
        std::string_view(names + entry->d_un.d_val).starts_with("libcuda")) {
      return 1;
    }
  }
  return 0;
}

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
      try {
        if (!load_custom_code(*code, gpu, kLoadPatience)) {
          break;
        }
      } catch (const Error&) {
        // It may never be used. Its own launch tries again, and says what is wrong.
      }
    }
  }

  Gpu gpu;
  ListGpuCode* programs_code;
  bool has_our_kernels = false;
  std::size_t code_count = 0;
};

// Guarded by hold_off_open_ended_work().
struct Preloads {
  std::vector<Preloaded> gpus;
  bool have_begun = false;
};

}  // namespace

void enrol_for_preload(const Gpu& gpu, ListGpuCode* programs_code, bool was_in_use) {
  // Before our lock, as a library that is being opened may want that.
  const bool program_uses_cuda = was_in_use || dl_iterate_phdr(links_cuda, nullptr) != 0;
  const WaitLock lock = hold_off_open_ended_work();
  auto& preloads = immortal<Preloads>();
  Preloaded added{gpu, programs_code};
  if (preloads.have_begun || program_uses_cuda) {
    added.catch_up();
  }
  preloads.gpus.push_back(added);
}

WaitLock preload() {
  WaitLock lock = hold_off_open_ended_work();
  auto& preloads = immortal<Preloads>();
  preloads.have_begun = true;
  for (Preloaded& each : preloads.gpus) {
    each.catch_up();
  }
  return lock;
}

}  // namespace acl_shim::cuda
