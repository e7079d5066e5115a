#include "acl_shim/base/module.h"

#include <dlfcn.h>

namespace acl_shim {
namespace {

// It is found when the library is loaded, since the path may be relative, and the program may
// change directory before its first call.
const std::filesystem::path& library_directory() {
  static const auto& directory = *new std::filesystem::path([] {
    Dl_info self{};
    dladdr(reinterpret_cast<const void*>(&library_directory), &self);
    const char* library = self.dli_fname != nullptr ? self.dli_fname : "";
    std::error_code ignored;
    return std::filesystem::weakly_canonical(library, ignored).parent_path();
  }());
  return directory;
}

[[gnu::constructor]] void locate_library() { library_directory(); }

}  // namespace

// In a package it may be a link, and a module finds its libraries beside its real self.
std::filesystem::path module_path(const char* file) {
  std::error_code ignored;
  return std::filesystem::weakly_canonical(library_directory() / file, ignored);
}

bool has_module(const char* file) {
  std::error_code ignored;
  return std::filesystem::exists(module_path(file), ignored);
}

void* module_symbol(const char* file, const char* symbol, std::string& reason) {
  void* module = dlopen(module_path(file).c_str(), RTLD_NOW | RTLD_LOCAL);
  void* entry = module != nullptr ? dlsym(module, symbol) : nullptr;
  if (entry == nullptr) {
    reason = dlerror();
  }
  return entry;
}

}  // namespace acl_shim
