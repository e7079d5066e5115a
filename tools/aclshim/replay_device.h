#pragma once

#include <stdexcept>
#include <string>

#include "acl/acl.h"
#include "aclnn/aclnn_base.h"
#include "tools/aclshim/installed_acl.h"

namespace aclshim {

// One call cannot be replayed. The others go on.
struct ReplayRefusal : std::runtime_error {
  ReplayRefusal(const std::string& why, int code = 0) : runtime_error(why), status(code) {}

  int status;  // What ACL answered to the call itself, or 0 if it did not get that far.
};

// Device 0, and a stream on it.
class ReplayDevice : public InstalledAcl {
 public:
  ReplayDevice();
  ~ReplayDevice();
  ReplayDevice(const ReplayDevice&) = delete;
  ReplayDevice& operator=(const ReplayDevice&) = delete;

  std::string name() const;
  aclrtStream stream() const { return stream_; }

  // Each throws ReplayRefusal, with ACL's own words.
  void require_prepared(bool succeeded) const;
  void require_accepted(int status) const;
  void synchronise() const;

 private:
  aclrtStream stream_ = nullptr;
};

}  // namespace aclshim
