#include "tools/aclshim/base/installed_acl.h"

#include <dlfcn.h>

#include "acl/acl.h"
#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/paths.h"

namespace aclshim {
namespace {

void* load_installed(const char* name) {
  void* library = dlopen(installed_library(name).c_str(), RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) {
    fail("{}", dlerror());
  }
  return library;
}

}  // namespace

// The core comes first, or the others would take another install's from LD_LIBRARY_PATH.
InstalledAcl::InstalledAcl()
    : core_(load_installed("libacl_shim_core.so")),
      runtime_(load_installed("libascendcl.so")),
      operators_(load_installed("libopapi.so")) {}

std::string InstalledAcl::recent_error() const {
  const char* text = ACL_SHIM_LOADED(*this, aclGetRecentErrMsg)();
  return text != nullptr ? text : "";
}

void* InstalledAcl::find(const std::string& name) const {
  for (void* library : {runtime_, operators_, core_}) {
    if (void* found = dlsym(library, name.c_str())) {
      return found;
    }
  }
  // Only a replay of aclop, aclblas or DVPP needs these.
  for (const char* library : {"libacl_dvpp.so", "libacl_op_compiler.so", "libacl_cblas.so"}) {
    if (void* found = dlsym(load_installed(library), name.c_str())) {
      return found;
    }
  }
  fail("the installed libraries lack {}; expected those of this command's version", name);
}

}  // namespace aclshim
