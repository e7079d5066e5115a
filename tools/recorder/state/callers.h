// Names the place in the program that made a call.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace aclshim::recorder {

// Without the parameters. A name that is not mangled stays as it is.
std::string readable_name(const char* mangled);

class Callers {
 public:
  // The first frame outside the recorder. For a launch, `kernel` names a function that is skipped
  // too, along with acl-shim's launcher.
  std::string find(std::string_view kernel);

 private:
  struct Function {
    std::uintptr_t start;
    std::uintptr_t size;
    std::uint64_t name_at;  // In the file.
  };
  struct Object {
    std::vector<Function> functions;               // In order.
    std::map<std::uintptr_t, std::string> places;  // By offset.
  };

  static std::vector<Function> read_functions(const std::string& path);
  std::string describe(const std::string& path, std::uintptr_t offset);

  std::mutex mutex_;
  std::map<std::string, Object> by_path_;
};

}  // namespace aclshim::recorder
