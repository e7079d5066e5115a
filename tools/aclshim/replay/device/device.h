#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>

#include "acl/acl.h"
#include "aclnn/aclnn_base.h"
#include "tools/aclshim/base/installed_acl.h"
#include "tools/recorder/format/view.h"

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

using DeviceMemory = std::shared_ptr<void>;

// Device 0, and a stream on it. A process has one at a time.
class ReplayDevice : public InstalledAcl {
 public:
  ReplayDevice();
  ~ReplayDevice();
  ReplayDevice(const ReplayDevice&) = delete;
  ReplayDevice& operator=(const ReplayDevice&) = delete;

  std::string name() const;
  aclrtStream stream() const { return stream_; }

  // Each throws ReplayRefusal, with ACL's own words.
  void require_prepared(bool succeeded) const {
    if (!succeeded) {
      throw ReplayRefusal(recent_error());
    }
  }

  void require_accepted(int status) const {
    if (status != ACL_SUCCESS) {
      throw ReplayRefusal(recent_error(), status);
    }
  }

  void synchronise() const { require_ran(ACL_SHIM_LOADED(*this, aclrtSynchronizeStream)(stream_)); }
  // For work that may never end. It is aborted after loop_limit.
  void synchronise_loops() const;
  // Null for no bytes.
  DeviceMemory allocate(std::size_t size) const;
  void upload(void* memory, std::span<const std::byte> bytes) const;
  DeviceMemory copy_of(std::span<const std::byte> bytes) const;
  format::Bytes download(format::Range range) const;

  std::chrono::milliseconds loop_limit = std::chrono::seconds(60);

 private:
  void require_ran(int status) const {
    if (status != ACL_SUCCESS) {
      throw ReplayRefusal(recent_error(), 0, status);
    }
  }

  aclrtStream stream_ = nullptr;
};

}  // namespace aclshim
