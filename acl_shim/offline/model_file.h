#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <span>
#include <string>

namespace acl_shim::offline {

// A .om file, on disk or in memory. docs/reference/model-format.md gives its layout. The
// constructors check its header and its size.
class ModelFile {
 public:
  // `name` is the argument's.
  ModelFile(const char* path, const char* name);
  ModelFile(const void* bytes, std::size_t size);

  // Such as: modelPath "a.om".
  const std::string& label() const { return label_; }
  std::uint64_t weights_size() const { return header_.weights_size; }

  std::string read_description() const;
  // Gives them to `take` in pieces, and fails afterwards if they are corrupt.
  void read_weights(
      const std::function<void(std::size_t offset, std::span<const std::byte>)>& take) const;

 private:
  struct Header {
    char magic[8];
    std::uint32_t version;
    std::uint32_t description_checksum;
    std::uint64_t description_size;
    std::uint64_t weights_size;
    std::uint32_t weights_checksum;
    std::uint32_t reserved;
  };

  void read(std::uint64_t offset, void* to, std::size_t size) const;
  void read_header(std::uint64_t file_size);

  std::string label_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
  const std::byte* memory_ = nullptr;
  Header header_{};
};

}  // namespace acl_shim::offline
