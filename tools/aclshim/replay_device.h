// acl-shim's own libraries, which only a replay loads.
#pragma once

#include <stdexcept>
#include <string>

#include "acl/acl.h"
#include "aclnn/aclnn_base.h"

// ACL_SHIM_LOADED(device, aclrtMalloc)(...) calls that function.
#define ACL_SHIM_LOADED(device, name) (device).function<decltype(name)>(#name)

namespace aclshim {

// One call cannot be replayed. The others go on.
struct ReplayRefusal : std::runtime_error {
  ReplayRefusal(const std::string& why, int code = 0) : runtime_error(why), status(code) {}

  int status;  // What ACL answered to the call itself, or 0 if it did not get that far.
};

// Device 0, and a stream on it.
class ReplayDevice {
 public:
  ReplayDevice();
  ~ReplayDevice();
  ReplayDevice(const ReplayDevice&) = delete;
  ReplayDevice& operator=(const ReplayDevice&) = delete;

  template <typename Function>
  Function* function(const std::string& name) const {
    return reinterpret_cast<Function*>(find(name));
  }

  std::string name() const;
  aclrtStream stream() const { return stream_; }

  // Each throws ReplayRefusal, with ACL's own words.
  void require_prepared(bool succeeded) const;
  void require_accepted(int status) const;
  void synchronise() const;

 private:
  void* find(const std::string& name) const;
  std::string recent_error() const;

  void* runtime_;
  void* operators_;
  aclrtStream stream_ = nullptr;
};

}  // namespace aclshim
