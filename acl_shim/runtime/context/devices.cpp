#include "acl_shim/runtime/context/devices.h"

#include <deque>
#include <mutex>
#include <vector>

#include "acl_shim/base/process.h"
#include "acl_shim/device/choice/backend_choice.h"
#include "acl_shim/device/visibility.h"

namespace acl_shim {
namespace {

struct VisibleDevice {
  VisibleDevice(int backend_ordinal, std::size_t device_count)
      : ordinal(backend_ordinal),
        name(chosen_backend().device_name(ordinal)),
        has_access_to(device_count) {}

  const int ordinal;
  const std::string name;
  std::vector<std::atomic<bool>> has_access_to;
  std::atomic<bool> known_to_map = false;
  MemoryUsage usage;
  std::mutex opening;
  std::unique_ptr<Device> device;
};

struct Devices {
  Devices() : visibility(read_visibility(chosen_backend().device_count())) {
    for (const int ordinal : visibility.ordinals) {
      by_id.emplace_back(ordinal, visibility.ordinals.size());
    }
    if (!visibility.complaint.empty()) {
      notice(visibility.complaint);
    }
  }

  const Visibility visibility;
  std::deque<VisibleDevice> by_id;
};

VisibleDevice& visible(int device_id, const char* name = "deviceId") {
  require_device(device_id, name);
  return immortal<Devices>().by_id[device_id];
}

}  // namespace

int device_count() { return static_cast<int>(immortal<Devices>().by_id.size()); }

const std::string& visibility_complaint() { return immortal<Devices>().visibility.complaint; }

const std::string& soc_name() {
  static const auto& name = *new std::string(environment("ACL_SHIM_SOC_NAME", "Ascend910B3"));
  return name;
}

void require_some_device() {
  if (device_count() == 0) {
    fail(ACL_ERROR_RT_NO_DEVICE, "no device is visible: ", visibility_complaint());
  }
}

void require_device(std::int64_t device_id, const char* name) {
  if (device_count() == 0) {
    fail(ACL_ERROR_RT_INVALID_DEVICEID, name, " is ", device_id,
         ", but no device is visible: ", visibility_complaint());
  }
  if (device_id < 0 || device_id >= device_count()) {
    fail(ACL_ERROR_RT_INVALID_DEVICEID, name, " is ", device_id, "; expected 0 to ",
         device_count() - 1);
  }
}

int device_ordinal(int device_id) { return visible(device_id).ordinal; }

const std::string& device_name(int device_id) { return visible(device_id).name; }

DeviceProperties device_properties(int device_id) {
  return chosen_backend().properties(device_ordinal(device_id));
}

void require_mapping(int device_id) {
  VisibleDevice& state = visible(device_id);
  if (!state.known_to_map && !chosen_backend().can_map(state.ordinal)) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, state.name, " has no virtual memory in pieces of ",
         kMappingGranule, " bytes");
  }
  state.known_to_map = true;
}

Device& open_device(int device_id) {
  VisibleDevice& state = visible(device_id);
  const std::lock_guard lock(state.opening);
  if (!state.device) {
    state.device = chosen_backend().open(state.ordinal);
  }
  return *state.device;
}

void drop_device_caches(DeviceFilter device) {
  for (int id = 0; id < device_count(); ++id) {
    VisibleDevice& state = visible(id);
    std::unique_lock lock(state.opening);
    if (state.device && matches(device, id)) {
      lock.unlock();
      state.device->drop_caches();
    }
  }
}

bool can_access_peer(int device_id, int peer_id) {
  const int ordinal = device_ordinal(device_id);
  const int peer = visible(peer_id, "peerDeviceId").ordinal;
  return ordinal != peer && chosen_backend().can_access_peer(ordinal, peer);
}

bool has_access(int device_id, int owner_id) {
  return device_id == owner_id || visible(device_id).has_access_to[owner_id];
}

// ggml enables access before every copy, and sometimes to the current device itself.
void enable_peer_access(int device_id, int peer_id) {
  require_device(peer_id, "peerDeviceId");
  if (has_access(device_id, peer_id)) {
    return;
  }
  if (!can_access_peer(device_id, peer_id)) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "peerDeviceId is ", peer_id, ", which device ",
         device_id, " cannot reach; aclrtDeviceCanAccessPeer says which it can");
  }
  open_device(device_id).enable_peer_access(open_device(peer_id));
  visible(device_id).has_access_to[peer_id] = true;
}

void disable_peer_access(int device_id, int peer_id) {
  require_device(peer_id, "peerDeviceId");
  visible(device_id).has_access_to[peer_id] = false;
}

void MemoryUsage::add(std::size_t bytes) {
  const std::size_t now = current += bytes;
  std::size_t highest = peak;
  while (highest < now && !peak.compare_exchange_weak(highest, now)) {
  }
}

MemoryUsage& memory_usage(int device_id) { return visible(device_id).usage; }

}  // namespace acl_shim
