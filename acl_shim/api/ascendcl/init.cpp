// Starting and ending the library, and resetting a device by force.

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <nlohmann/json.hpp>

#include "acl_shim/api/functions.h"
#include "acl_shim/graph/model.h"
#include "acl_shim/runtime/memory/reclaim.h"
#include "acl_shim/runtime/streams/abort.h"
#include "acl_shim/runtime/streams/timestamps.h"

namespace acl_shim::api {
namespace {

constinit std::mutex init_mutex;
constinit std::uint64_t init_count = 0;
constinit bool ever_initialised = false;

// The settings concern dumps and profiles of an Ascend, so only the file's form is checked.
void check_config_file(const char* path) {
  std::ifstream file(path, std::ios::binary);
  std::error_code ignored;
  if (!file || std::filesystem::is_directory(path, ignored)) {
    fail(ACL_ERROR_INVALID_FILE, "configPath \"", path,
         "\" cannot be read: ", std::strerror(file ? EISDIR : errno));
  }
  if (file.peek() == std::ifstream::traits_type::eof()) {
    return;
  }
  try {
    const auto keep_nothing = [](int, nlohmann::json::parse_event_t, nlohmann::json&) {
      return false;
    };
    std::ignore = nlohmann::json::parse(file, keep_nothing);
  } catch (const nlohmann::json::exception& error) {
    fail(ACL_ERROR_PARSE_FILE, "configPath \"", path, "\" is not JSON in UTF-8: ", error.what());
  }
}

// Gives the failures that it discards.
Failures destroy_everything(DeviceFilter device) {
  model::destroy_all_models(device);
  event_handles().take_if([&](const auto& event) { return matches(device, event->device_id()); });
  Failures discarded;
  for (const auto& stream : stream_handles().take_if(
           [&](const auto& each) { return matches(device, each->context().device_id); })) {
    append_failures(discarded, close_stream(stream));
  }
  append_failures(discarded, destroy_all_contexts(device));
  append_failures(discarded, discard_orphaned_failures(device));
  free_all_memory(device);
  release_everything(device);
  return discarded;
}

Failures finalise() {
  const Failures of_callbacks = wind_down_streams();
  drop_timestamp_anchors();
  Failures discarded = destroy_everything({});
  append_failures(discarded, of_callbacks);
  return discarded;
}

void require_initialised() {
  if (init_count == 0 && ever_initialised) {
    fail(ACL_ERROR_REPEAT_FINALIZE, "the library is already finalised; call aclInit first");
  }
  if (init_count == 0) {
    fail(ACL_ERROR_UNINITIALIZE, "aclInit has not been called");
  }
}

}  // namespace

void aclInit(const char* configPath) {
  if (configPath != nullptr && *configPath != '\0') {
    check_config_file(configPath);
  }
  // Chooses the backend, so that a missing GPU is reported by the first call.
  device_count();
  wants_memory_pool();
  const std::lock_guard lock(init_mutex);
  ++init_count;
  ever_initialised = true;
}

void aclFinalize() {
  const std::lock_guard lock(init_mutex);
  require_initialised();
  init_count = 0;
  report_discarded(finalise());
}

void aclFinalizeReference(uint64_t* refCount) {
  const std::lock_guard lock(init_mutex);
  require_initialised();
  const Failures discarded = --init_count == 0 ? finalise() : Failures{};
  if (refCount != nullptr) {
    *refCount = init_count;
  }
  report_discarded(discarded);
}

void aclrtResetDeviceForce(int32_t deviceId) {
  require_device(deviceId);
  abort_streams(deviceId);
  settle_streams(deviceId);
  report_discarded(destroy_everything(deviceId));
}

}  // namespace acl_shim::api
