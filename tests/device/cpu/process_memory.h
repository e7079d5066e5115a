#pragma once

#include <cstddef>
#include <fstream>
#include <stdexcept>
#include <string>

namespace acl_test {

inline constexpr size_t kMiB = size_t{1} << 20;

// A figure of /proc/self/status, such as "VmRSS:", in bytes.
inline size_t process_memory(const std::string& key) {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word;) {
    if (size_t kibibytes = 0; word == key && status >> kibibytes) {
      return kibibytes * 1024;
    }
  }
  throw std::runtime_error("/proc/self/status has no " + key);
}

}  // namespace acl_test
