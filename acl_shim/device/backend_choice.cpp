#include "acl_shim/device/backend_choice.h"

#include <dlfcn.h>

#include <charconv>
#include <filesystem>
#include <string>

#include "acl_shim/base/fork.h"
#include "acl_shim/base/process.h"
#include "acl_shim/device/cpu/cpu_backend.h"

namespace acl_shim {
namespace {

// The module lies beside this library. It is found when the library is loaded, since the path may
// be relative, and the program may change directory before its first call.
const std::filesystem::path& module_path() {
  static const auto& path = *new std::filesystem::path([] {
    Dl_info self{};
    dladdr(reinterpret_cast<const void*>(&module_path), &self);
    std::error_code ignored;
    const auto library =
        std::filesystem::weakly_canonical(self.dli_fname != nullptr ? self.dli_fname : "", ignored);
    // In a package it is a link, and the module finds libcudart beside its real self.
    return std::filesystem::weakly_canonical(library.parent_path() / "libacl_shim_cuda.so",
                                             ignored);
  }());
  return path;
}

[[gnu::constructor]] void locate_module() { module_path(); }

Backend* open_cuda(std::string& reason) {
  std::error_code ignored;
  if (!std::filesystem::exists(module_path(), ignored)) {
    reason = concat("this build has no CUDA device (there is no ", module_path().string(), ")");
    return nullptr;
  }
  void* module = dlopen(module_path().c_str(), RTLD_NOW | RTLD_LOCAL);
  void* entry = module != nullptr ? dlsym(module, kOpenCudaBackend) : nullptr;
  if (entry == nullptr) {
    reason = concat("the CUDA module did not load: ", dlerror());
    return nullptr;
  }
  return reinterpret_cast<OpenBackend*>(entry)(ACL_SHIM_VERSION, &reason);
}

// Programs often print only the code, and these failures are mended outside the program.
[[noreturn]] void fail_loudly(aclError code, const std::string& text) {
  notice(text);
  fail(code, text);
}

Backend& open_cpu() {
  constexpr int kMaxDevices = 16;
  const std::string text = environment("ACL_SHIM_CPU_DEVICES", "1");
  const char* end = text.data() + text.size();
  int count = 0;
  if (std::from_chars(text.data(), end, count).ptr != end || count < 1 || count > kMaxDevices) {
    fail_loudly(ACL_ERROR_RT_PARAM_INVALID,
                concat("ACL_SHIM_CPU_DEVICES is \"", text, "\"; expected 1 to ", kMaxDevices));
  }
  return *cpu::make_backend(count);
}

Backend& choose() {
  const std::string wanted = environment("ACL_SHIM_DEVICE", "auto");
  if (wanted == "cpu") {
    return open_cpu();
  }
  if (wanted != "auto" && wanted != "cuda") {
    fail_loudly(ACL_ERROR_RT_PARAM_INVALID,
                concat("ACL_SHIM_DEVICE is \"", wanted, "\"; expected auto, cuda or cpu"));
  }
  std::string reason;
  if (Backend* cuda = open_cuda(reason)) {
    return *cuda;
  }
  if (wanted == "cuda") {
    fail_loudly(ACL_ERROR_RT_NO_DEVICE, concat("ACL_SHIM_DEVICE is cuda, but ", reason));
  }
  notice("using the CPU device, because ", reason);
  return open_cpu();
}

}  // namespace

Backend& chosen_backend() {
  static Backend& backend = choose();
  [[maybe_unused]] static const bool watches_forks = (refuse_forked_children(), true);
  return backend;
}

}  // namespace acl_shim
