// Preloaded, this makes a machine look as if it had no cuBLAS.

#include <dlfcn.h>

#include <string_view>

extern "C" void* dlopen(const char* file, int mode) {
  static const auto next = reinterpret_cast<decltype(&dlopen)>(dlsym(RTLD_NEXT, "dlopen"));
  const bool is_hidden = file != nullptr && std::string_view(file).starts_with("libcublas.");
  return next(is_hidden ? "libcublas.so.hidden" : file, mode);
}
