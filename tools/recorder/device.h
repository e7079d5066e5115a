// Looks at the device, in ways that the program cannot tell.
#pragma once

#include <chrono>
#include <mutex>
#include <set>
#include <stdexcept>
#include <string>

#include "acl/acl.h"
#include "tools/recorder/format/view.h"

namespace aclshim::recorder {

// A call's data cannot be had. The recording says so, and goes on.
struct Unreadable : std::runtime_error {
  using runtime_error::runtime_error;
};

class Device {
 public:
  explicit Device(double wait_seconds) : patience_(wait_seconds) {}

  static std::string name();
  static bool holds(const void* pointer);

  // Both throw Unreadable.
  void wait_for(aclrtStream stream);
  static format::Bytes read(format::Range range, bool may_be_capturing);

 private:
  std::chrono::duration<double> patience_;
  std::mutex mutex_;
  // The patience is spent once for each stall, and not for each call behind it.
  std::set<aclrtStream> stalled_;
};

}  // namespace aclshim::recorder
