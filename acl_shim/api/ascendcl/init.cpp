// Starting and ending the library.

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "acl_shim/api/functions.h"
#include "acl_shim/base/error.h"
#include "acl_shim/graph/shutdown.h"

namespace acl_shim::api {
namespace {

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

}  // namespace

void aclInit(const char* configPath) {
  if (configPath != nullptr && *configPath != '\0') {
    check_config_file(configPath);
  }
  model::initialise_library();
}

void aclFinalize() { model::finalise_library(true, nullptr); }

void aclFinalizeReference(uint64_t* refCount) { model::finalise_library(false, refCount); }

}  // namespace acl_shim::api
