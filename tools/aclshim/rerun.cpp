#include "tools/aclshim/rerun.h"

#include <cstdlib>

#include "tools/aclshim/failure.h"
#include "tools/aclshim/replay_call.h"

namespace aclshim {

std::optional<std::string> why_not_rerunnable(const RecordedCall& call) {
  if (call.kind != CallKind::kOperator && call.kind != CallKind::kRandom &&
      call.kind != CallKind::kModel) {
    return "only operators, random tasks and models can be run again";
  }
  if (call.captured) {
    return "it went into a model, and has no data of its own";
  }
  if (call.status != 0) {
    return "it was refused, and has no data";
  }
  if (call.missing) {
    return "the recording lacks its data: " + *call.missing;
  }
  return std::nullopt;
}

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
