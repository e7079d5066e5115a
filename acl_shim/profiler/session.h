#pragma once

#include <atomic>
#include <cstdint>
#include <set>

#include "acl_shim/profiler/nvtx.h"

// Whether profiling is on.
namespace acl_shim::profiler {

using Devices = std::set<std::uint32_t>;

// ACL_SHIM_PROFILE. Fails on a bad value.
bool is_wanted();

void initialise();
// Also stops every device.
void finalise();

// Each changes all of the devices, or none.
void start(const Devices& devices);
void stop(const Devices& devices);

// True while any device is started, and throughout under ACL_SHIM_PROFILE=1.
extern constinit std::atomic<bool> is_on;

// A range around one call. With profiling off it costs a load and two branches.
class CallRange {
 public:
  explicit CallRange(const char* name) : pushed_(is_on.load(std::memory_order_relaxed)) {
    if (pushed_) [[unlikely]] {
      nvtx::push_range(name);
    }
  }
  CallRange(const CallRange&) = delete;
  CallRange& operator=(const CallRange&) = delete;
  ~CallRange() {
    if (pushed_) [[unlikely]] {
      nvtx::pop_range();
    }
  }

 private:
  const bool pushed_;
};

}  // namespace acl_shim::profiler
