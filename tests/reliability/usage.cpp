#include "tests/reliability/usage.h"

#include <dlfcn.h>
#include <malloc.h>

#include <cstdlib>
#include <filesystem>
#include <iterator>
#include <string>

#include "tests/gpusim/control.h"

namespace acl_test {

int64_t heap_bytes() {
  // A sanitizer has a malloc of its own.
  if (void* symbol = dlsym(RTLD_DEFAULT, "__sanitizer_get_current_allocated_bytes")) {
    return static_cast<int64_t>(reinterpret_cast<size_t (*)()>(symbol)());
  }
  const struct mallinfo2 info = mallinfo2();
  return static_cast<int64_t>(info.uordblks + info.hblkhd);
}

int thread_count() {
  return static_cast<int>(
      std::distance(std::filesystem::directory_iterator("/proc/self/task"), {}));
}

std::array<uint64_t, 6> cuda_objects() {
  const gpusim::Counters now = gpusim::counters();
  return {now.device_allocations, now.pinned_allocations, now.streams, now.events, now.graphs,
          now.executables};
}

uint64_t setting(const char* variable, uint64_t fallback) {
  const char* text = std::getenv(variable);
  return text == nullptr ? fallback : std::stoull(text);
}

}  // namespace acl_test
