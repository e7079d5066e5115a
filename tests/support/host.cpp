#include "tests/support/host.h"

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <future>
#include <sstream>
#include <system_error>

namespace acl_test {

ScopedVariable::ScopedVariable(const char* name, const char* value) : name_(name) {
  if (const char* previous = std::getenv(name)) {
    previous_ = previous;
  }
  setenv(name, value, 1);
}

ScopedVariable::~ScopedVariable() {
  if (previous_) {
    setenv(name_, previous_->c_str(), 1);
  } else {
    unsetenv(name_);
  }
}

TemporaryFile::TemporaryFile() {
  std::string directory = std::filesystem::temp_directory_path() / "acl_tests.XXXXXX";
  if (mkdtemp(directory.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), directory);
  }
  path_ = std::filesystem::path(directory) / "file";
}

TemporaryFile::TemporaryFile(const std::string& contents) : TemporaryFile() {
  std::ofstream(path_, std::ios::binary) << contents;
}

TemporaryFile::~TemporaryFile() {
  std::error_code ignored;
  std::filesystem::remove_all(path_.parent_path(), ignored);
}

std::string TemporaryFile::contents() const {
  std::ostringstream text;
  text << std::ifstream(path_, std::ios::binary).rdbuf();
  return text.str();
}

void on_new_thread(const std::function<void()>& body) {
  std::async(std::launch::async, body).get();
}

}  // namespace acl_test
