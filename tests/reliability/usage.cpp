#include "tests/reliability/usage.h"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <iterator>
#include <string>

#include "gpusim/control.h"

namespace acl_test {
namespace {

// glibc counts the freed blocks in each thread's cache as in use, which hides a small leak in
// noise. Only a setting that it reads as the process starts turns those caches off.
[[gnu::constructor]] void restart_without_malloc_caches(int /*argc*/, char** argv) {
  if (std::getenv("GLIBC_TUNABLES") == nullptr) {
    setenv("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0", 1);
    execv("/proc/self/exe", argv);
  }
}

}  // namespace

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
