#pragma once

#include <atomic>
#include <cstddef>
#include <optional>
#include <string>

#include "acl_shim/device/device.h"

// The devices that a program sees, by the ids that it uses.
namespace acl_shim {

// One device, or all of them if empty.
using DeviceFilter = std::optional<int>;

inline bool matches(DeviceFilter filter, int device_id) { return !filter || *filter == device_id; }

// 0 if ASCEND_RT_VISIBLE_DEVICES hides them all.
int device_count();
// Why that list is not taken as it stands. Empty if it is.
const std::string& visibility_complaint();
void require_some_device();
void require_device(std::int64_t device_id, const char* name = "deviceId");

// The chip that every device claims to be: ACL_SHIM_SOC_NAME.
const std::string& soc_name();

// The rest fail unless the devices exist.

// The id that the device would have without ASCEND_RT_VISIBLE_DEVICES.
int device_ordinal(int device_id);
const std::string& device_name(int device_id);
DeviceProperties device_properties(int device_id);
// Fails unless the device has virtual memory.
void require_mapping(int device_id);
// Opens it on first use.
Device& open_device(int device_id);
void drop_device_caches(DeviceFilter device);

// A device always has access to itself, and is not its own peer.
bool can_access_peer(int device_id, int peer_id);
bool has_access(int device_id, int owner_id);
void enable_peer_access(int device_id, int peer_id);
// Work that is queued, or in a model, keeps its access.
void disable_peer_access(int device_id, int peer_id);

// The device memory that has been allocated for the program, and not yet released.
struct MemoryUsage {
  void add(std::size_t bytes);
  void subtract(std::size_t bytes) { current -= bytes; }

  std::atomic<std::size_t> current = 0;
  std::atomic<std::size_t> peak = 0;
};

MemoryUsage& memory_usage(int device_id);

}  // namespace acl_shim
