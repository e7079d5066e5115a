// Writes model files by hand, from docs/reference/model-format.md, so that tests need no atc.
#pragma once

#include <zlib.h>

#include <cstdint>
#include <string>
#include <vector>

namespace acl_test {

template <typename T>
std::string bytes_of(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

inline std::string model_file(const std::string& description, const std::string& weights = "") {
  const auto checksum = [](const std::string& bytes) {
    return static_cast<uint32_t>(
        crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
  };
  return "ACLSHIMM" + bytes_of<uint32_t>({1, checksum(description)}) +
         bytes_of<uint64_t>({description.size(), weights.size()}) +
         bytes_of<uint32_t>({checksum(weights), 0}) + description + weights;
}

}  // namespace acl_test
