// The module that `aclshim run` puts in LD_AUDIT. The loader asks it about each library before it
// looks for one, so neither a search path nor an absolute path can lead to CANN.
//
// It is loaded into every process, in a namespace of its own, and so uses only the C library. The
// loader holds its lock while it asks.
#include <dlfcn.h>
#include <link.h>

#include <cstdlib>
#include <cstring>

#include "tools/aclshim/base/cann_libraries.h"

namespace aclshim {
namespace {

char library_folder[PATH_MAX];

// This module is lib64/aclshim/FILE, and the libraries are in lib64.
bool locate_libraries() {
  Dl_info self{};
  if (dladdr(library_folder, &self) == 0 || realpath(self.dli_fname, library_folder) == nullptr) {
    return false;
  }
  for (int level = 0; level < 2; ++level) {
    char* slash = std::strrchr(library_folder, '/');
    if (slash == nullptr) {
      return false;
    }
    *slash = '\0';
  }
  return true;
}

// The loader keeps the pointer while it loads, so each library has a buffer of its own.
const char* our_path(const CannLibrary& library) {
  static char paths[std::size(kCannLibraries)][PATH_MAX + NAME_MAX];
  auto& path = paths[&library - kCannLibraries];
  std::snprintf(path, sizeof(path), "%s/%s.so", library_folder, library.stem);
  return path;
}

const char* refuse(const char* path) {
  dprintf(STDERR_FILENO,
          "aclshim run: not loading %s: acl-shim has no such library, and CANN's cannot work "
          "beside acl-shim's\n",
          path);
  return nullptr;
}

// `name` is what was asked for if `stage` is LA_SER_ORIG, and otherwise a path that the loader is
// about to try. Gives what to use in its place, or null to pass over it.
const char* choose_library(const char* name, unsigned stage) {
  const bool is_path = std::strchr(name, '/') != nullptr;
  const CannLibrary* library = cann_library_named(name);
  char real_path[PATH_MAX];
  if (library == nullptr && is_path && stage == LA_SER_ORIG &&
      realpath(name, real_path) != nullptr) {
    library = cann_library_named(real_path);
  }
  if (library == nullptr) {
    return name;
  }
  if (library->is_provided && !library->has_common_name) {
    return our_path(*library);
  }
  if (!is_path || access(name, F_OK) != 0) {
    // The system's folders come last: the program has brought no library of this name.
    return library->is_provided && stage == LA_SER_DEFAULT ? our_path(*library) : name;
  }
  if (library->has_common_name && !lies_beside_acl(name)) {
    return name;
  }
  return library->is_provided ? our_path(*library) : refuse(name);
}

}  // namespace
}  // namespace aclshim

// la_objsearch is the same in every version of the interface. On 0, the loader drops the module.
unsigned la_version(unsigned version) { return aclshim::locate_libraries() ? version : 0; }

char* la_objsearch(const char* name, uintptr_t* /*cookie*/, unsigned flag) {
  return const_cast<char*>(aclshim::choose_library(name, flag));
}
