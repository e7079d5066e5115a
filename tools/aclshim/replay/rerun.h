// Runs one recorded call again, on its recorded inputs.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "tools/aclshim/readers/recording/recording.h"
#include "tools/aclshim/replay/device.h"

namespace aclshim {

// Holds ACL's device 0, so a process has one at a time.
class Rerunner {
 public:
  // `device` is a value of ACL_SHIM_DEVICE, such as "cpu". If it is empty, that variable chooses.
  // It is a Failure if there is no such device.
  explicit Rerunner(const std::string& device = "");
  ~Rerunner();
  Rerunner(const Rerunner&) = delete;
  Rerunner& operator=(const Rerunner&) = delete;

  std::string device_name() const;

  // One array in memory for each of call.outputs, in that order and with that shape. Throws
  // ReplayRefusal, as when the operator does not take float64. What is malformed is a Failure.
  std::vector<ArrayFile> run(const Recording& recording, const RecordedCall& call,
                             Precision precision = Precision::kAsRecorded,
                             const ChangeInput& change = {}) const;

 private:
  std::unique_ptr<ReplayDevice> device_;
};

}  // namespace aclshim
