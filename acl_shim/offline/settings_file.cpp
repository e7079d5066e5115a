#include "acl_shim/offline/settings_file.h"

#include <cerrno>
#include <charconv>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "acl_shim/runtime/context/devices.h"

namespace acl_shim::offline {

Json read_settings_file(const char* name, const char* path) {
  std::ifstream file(path, std::ios::binary);
  std::error_code ignored;
  if (!file || std::filesystem::is_directory(path, ignored)) {
    fail(ACL_ERROR_INVALID_FILE, name, " \"", path,
         "\" cannot be read: ", std::strerror(file ? EISDIR : errno));
  }
  if (file.peek() == std::ifstream::traits_type::eof()) {
    return {};
  }
  try {
    // The other settings concern an Ascend's profiler and its compiler.
    return Json::parse(file, [](int depth, Json::parse_event_t event, const Json& parsed) {
      return depth != 1 || event != Json::parse_event_t::key || parsed == "dump" ||
             parsed == "defaultDevice";
    });
  } catch (const Json::exception& error) {
    fail(ACL_ERROR_PARSE_FILE, name, " \"", path, "\" is not JSON in UTF-8: ", error.what());
  }
}

std::optional<int> default_device_in(const Json& file, const char* path) {
  if (!file.contains("defaultDevice") || !file["defaultDevice"].contains("default_device")) {
    return std::nullopt;
  }
  const Json& value = file["defaultDevice"]["default_device"];
  const std::string text = value.is_string()   ? value.get<std::string>()
                           : value.is_number() ? value.dump()
                                               : value.type_name();
  int device_id = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), device_id);
  if (error != std::errc() || end != text.data() + text.size()) {
    fail(ACL_ERROR_INVALID_PARAM, "default_device in configPath \"", path, "\" is ", text,
         "; expected the number of a device");
  }
  require_device(device_id, "default_device in configPath");
  return device_id;
}

}  // namespace acl_shim::offline
