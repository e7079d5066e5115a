// Starting and ending the library.

#include "acl_shim/api/functions.h"
#include "acl_shim/graph/shutdown.h"
#include "acl_shim/offline/dump_settings.h"
#include "acl_shim/offline/settings_file.h"
#include "acl_shim/runtime/context/default_device.h"
#include "acl_shim/runtime/lifecycle.h"

namespace acl_shim::api {

void aclInit(const char* configPath) {
  std::optional<int> device_id;
  if (configPath != nullptr && *configPath != '\0') {
    const offline::Json file = offline::read_settings_file("configPath", configPath);
    device_id = offline::default_device_in(file, configPath);
    offline::configure_dumps(file, configPath);
  }
  model::initialise_library();
  if (device_id) {
    set_default_device(*device_id, set_device);
  }
}

void aclFinalize() { model::finalise_library(true, nullptr); }

void aclFinalizeReference(uint64_t* refCount) { model::finalise_library(false, refCount); }

}  // namespace acl_shim::api
