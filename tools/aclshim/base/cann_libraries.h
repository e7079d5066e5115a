// Tells CANN's libraries by their names. The loader's audit module uses this too, so it needs
// nothing but the C library.
#pragma once

#include <unistd.h>

#include <climits>
#include <cstdio>
#include <string_view>

namespace aclshim {

struct CannLibrary {
  const char* stem;              // The name before ".so". One that ends in '_' stands for a family.
  bool is_provided;              // Some are empty, and only let programs load.
  bool has_common_name = false;  // Unrelated software has libraries of this name too.
};

inline constexpr CannLibrary kCannLibraries[] = {
    {"libascendcl", true},      {"libacl_rt", true},          {"libnnopbase", true},
    {"libopapi", true},         {"libacl_op_compiler", true}, {"libascend_hal", true},
    {"libruntime", true, true}, {"libacl_shim_core", true},   {"libacl_cblas", true},
    {"libacl_dvpp", true},      {"libacl_dvpp_", false},      {"libacl_retr", false},
    {"libacl_rt_", false},      {"libaclnn_", false},         {"libascendcl_", false},
    {"libopapi_", false},       {"libcust_opapi", false},     {"libhccl", true},
    {"libatb", false},          {"libasdops", false},         {"libgraph", true, true},
    {"libge_runner", true},     {"libacl_tdt_channel", true}, {"libmsprofiler", true},
};

inline constexpr const char* kRedirectModule = "libaclshim_redirect.so";

inline std::string_view file_name_of(std::string_view path) {
  path.remove_prefix(path.rfind('/') + 1);
  return path;
}

// Null for any other library. A version may follow ".so".
inline const CannLibrary* cann_library_named(std::string_view path) {
  const std::string_view name = file_name_of(path);
  for (const CannLibrary& library : kCannLibraries) {
    const std::string_view stem = library.stem;
    if (name.starts_with(stem)) {
      std::string_view rest = name;
      rest.remove_prefix(stem.size());
      if (stem.ends_with('_') || rest == ".so" || rest.starts_with(".so.")) {
        return &library;
      }
    }
  }
  return nullptr;
}

// Settles whether a library with a common name is CANN's.
inline bool lies_beside_acl(std::string_view path) {
  const int folder_size = static_cast<int>(path.size() - file_name_of(path).size());
  for (const char* sibling : {"libascendcl.so", "libacl_rt.so", "libascend_hal.so"}) {
    char file[PATH_MAX];
    if (std::snprintf(file, sizeof(file), "%.*s%s", folder_size, path.data(), sibling) < PATH_MAX &&
        access(file, F_OK) == 0) {
      return true;
    }
  }
  return false;
}

}  // namespace aclshim
