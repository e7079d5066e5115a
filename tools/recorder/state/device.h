// Looks at the device, in ways that the program cannot tell.
#pragma once

#include <atomic>
#include <chrono>
#include <mutex>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>

#include "acl/acl.h"
#include "tools/recorder/format/view.h"

namespace aclshim::recorder {

// A call's data cannot be had. The recording says so, and goes on.
struct Unreadable : std::runtime_error {
  explicit Unreadable(const std::string& why, aclError code = ACL_SUCCESS)
      : runtime_error(why), status(code) {}

  aclError status;  // Of the ACL call that failed, if one did.
};

class Device {
 public:
  explicit Device(double wait_seconds) : patience_(wait_seconds) {}

  static std::string name();
  // Nothing if ACL cannot say.
  static std::optional<bool> holds(const void* pointer);

  void note_capture() { has_captured_ = true; }

  // Whether the stream's work ends soon, and well.
  bool settles(aclrtStream stream);

  // These throw Unreadable. The wait gives the code of failed work that is not yet reported.
  aclError wait_for(aclrtStream stream);
  static format::Bytes read_host(format::Range range);
  format::Bytes read(format::Range range) const;

 private:
  std::chrono::duration<double> patience_;
  std::atomic<bool> has_captured_ = false;
  std::atomic<bool> has_been_slow_ = false;
  std::mutex mutex_;
  // The patience is spent once for each stall, and not for each call behind it.
  std::set<aclrtStream> stalled_;
};

}  // namespace aclshim::recorder
