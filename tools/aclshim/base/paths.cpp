#include "tools/aclshim/base/paths.h"

#include "tools/aclshim/base/failure.h"

namespace aclshim {

bool is_file(const std::filesystem::path& path) {
  std::error_code ignored;
  return is_regular_file(path, ignored);
}

std::string real_path(const std::filesystem::path& path) {
  std::error_code ignored;
  return canonical(path, ignored);
}

std::filesystem::path install_root() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
}

std::filesystem::path installed_library(const std::string& name) {
  std::filesystem::path library = install_root() / "lib64" / name;
  if (!exists(library)) {
    fail("{} is missing; expected it to be installed along with this command", library.string());
  }
  return library;
}

}  // namespace aclshim
