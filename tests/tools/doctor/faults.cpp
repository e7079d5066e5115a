// Preloaded, this spoils the driver or an operator, as DOCTOR_FAULT says.
#include <dlfcn.h>
#include <unistd.h>

#include <cstdlib>
#include <string_view>

#include "acl_shim/api/core_symbols.h"

namespace {

bool fault_is(std::string_view name) {
  const char* fault = std::getenv("DOCTOR_FAULT");
  return fault != nullptr && fault == name;
}

}  // namespace

extern "C" int cudaGetDeviceCount(int* count) {
  constexpr int kNoDevice = 100;
  constexpr int kInsufficientDriver = 35;
  if (fault_is("driver crashes")) {
    std::abort();
  }
  while (fault_is("driver hangs")) {
    pause();
  }
  if (fault_is("driver is too old")) {
    return kInsufficientDriver;
  }
  auto* next = reinterpret_cast<int (*)(int*)>(dlsym(RTLD_NEXT, "cudaGetDeviceCount"));
  return next != nullptr ? next(count) : kNoDevice;
}

// It computes nothing, and says that all is well.
extern "C" int ACL_SHIM_CORE(aclnnAdd)(void* /*workspace*/, uint64_t /*size*/, void* /*executor*/,
                                       void* /*stream*/) {
  if (fault_is("add crashes")) {
    std::abort();
  }
  return 0;
}
