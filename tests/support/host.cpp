#include "tests/support/host.h"

#include <dlfcn.h>
#include <malloc.h>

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

int64_t heap_bytes() {
  // A sanitizer has a malloc of its own.
  if (void* symbol = dlsym(RTLD_DEFAULT, "__sanitizer_get_current_allocated_bytes")) {
    return static_cast<int64_t>(reinterpret_cast<size_t (*)()>(symbol)());
  }
  const struct mallinfo2 info = mallinfo2();
  return static_cast<int64_t>(info.uordblks + info.hblkhd);
}

void on_new_thread(const std::function<void()>& body) {
  std::async(std::launch::async, body).get();
}

}  // namespace acl_test
