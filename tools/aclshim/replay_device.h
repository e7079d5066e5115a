#pragma once

#include <chrono>
#include <memory>
#include <span>
#include <string>

#include "acl/acl.h"
#include "aclnn/aclnn_base.h"
#include "tools/aclshim/installed_acl.h"
#include "tools/aclshim/rerun.h"

namespace aclshim {

using DeviceMemory = std::shared_ptr<void>;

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
  // For work that may never end. It is aborted after loop_limit.
  void synchronise_loops() const;
  // Null for no bytes.
  DeviceMemory allocate(std::size_t size) const;
  void upload(void* memory, std::span<const std::byte> bytes) const;

  std::chrono::milliseconds loop_limit = std::chrono::seconds(60);

 private:
  void require_ran(int status) const;

  aclrtStream stream_ = nullptr;
};

}  // namespace aclshim
