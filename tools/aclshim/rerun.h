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

#include "tools/aclshim/recording.h"

namespace aclshim {

// kFloat64 widens every float tensor, scalar and type argument, and sets cubeMathType to 0. Complex
// numbers become complex128. Integers keep their types.
enum class Precision { kAsRecorded, kFloat64 };

// May change the values of each float64 input of an operator, before it runs.
using ChangeInput = std::function<void(std::span<std::byte> doubles)>;

// One call cannot be run here. Others still can.
struct ReplayRefusal : std::runtime_error {
  explicit ReplayRefusal(const std::string& why, int refused_with = 0, int failed_with = 0)
      : runtime_error(why), status(refused_with), failure(failed_with) {}

  int status;   // What ACL answered to the call itself, or 0 if it did not get that far.
  int failure;  // The code of its work, if that failed on the device.
};

// Nothing for an operator, a random task or a model that ran and has its data.
std::optional<std::string> why_not_rerunnable(const RecordedCall& call);

class ReplayDevice;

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
