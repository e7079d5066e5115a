// Starting and ending the library.

#include "acl_shim/api/functions.h"
#include "acl_shim/graph/shutdown.h"
#include "acl_shim/offline/dump_settings.h"

namespace acl_shim::api {

void aclInit(const char* configPath) {
  offline::configure_dumps(configPath);
  model::initialise_library();
}

void aclFinalize() { model::finalise_library(true, nullptr); }

void aclFinalizeReference(uint64_t* refCount) { model::finalise_library(false, refCount); }

}  // namespace acl_shim::api
