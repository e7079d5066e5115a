#include "tools/aclshim/replay/rerun.h"

#include <cstdlib>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/replay/call.h"

namespace aclshim {

Rerunner::Rerunner(const std::string& device) {
  if (!device.empty()) {
    setenv("ACL_SHIM_DEVICE", device.c_str(), 1);
  }
  device_ = std::make_unique<ReplayDevice>();
}

Rerunner::~Rerunner() = default;

std::string Rerunner::device_name() const { return device_->name(); }

std::vector<ArrayFile> Rerunner::run(const Recording& recording, const RecordedCall& call,
                                     Precision precision, const ChangeInput& change) const {
  try {
    return replay_call(*device_, recording, call, precision, change).read_outputs();
  } catch (const ReplayRefusal&) {
    throw;
  } catch (const std::exception& error) {
    fail("{}: call {}, {}: {}", recording.directory().string(), call.number, call.name,
         error.what());
  }
}

}  // namespace aclshim
