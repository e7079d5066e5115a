// Questions about paths, and the install or the build that this command belongs to.
#pragma once

#include <filesystem>
#include <string>

namespace aclshim {

bool is_file(const std::filesystem::path& path);
// With links resolved. Empty if it does not exist.
std::string real_path(const std::filesystem::path& path);

// A real path, even if the command was started through a link.
std::filesystem::path install_root();

// `name` is relative to lib64. Fails if it is missing.
std::filesystem::path installed_library(const std::string& name);

}  // namespace aclshim
