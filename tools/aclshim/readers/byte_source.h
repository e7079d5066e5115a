#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "tools/aclshim/readers/input_file.h"

namespace aclshim {

// Bytes that can be read at any offset: a file, a part of one, a member of an archive, or memory.
class ByteSource {
 public:
  using Read = std::function<void(uint64_t offset, std::span<std::byte> bytes)>;

  ByteSource(
      std::string name, uint64_t size, Read read, std::function<void()> prepare = [] {})
      : name_(std::move(name)), size_(size), read_(std::move(read)), prepare_(std::move(prepare)) {}

  const std::string& name() const { return name_; }  // for messages
  uint64_t size() const { return size_; }

  // Fails if the bytes lie past the end.
  void read_at(uint64_t offset, std::span<std::byte> bytes) const;
  std::string text_at(uint64_t offset, uint64_t size) const;
  // An unsigned little-endian integer of up to 8 bytes.
  uint64_t integer_at(uint64_t offset, size_t size) const;
  bool starts_with(std::string_view magic) const;
  void check_range(uint64_t offset, uint64_t size) const;

  // Says that reads will come in no order, which a compressed source must prepare for.
  void expect_seeks() const { prepare_(); }

 private:
  std::string name_;
  uint64_t size_;
  Read read_;
  std::function<void()> prepare_;
};

using SharedBytes = std::shared_ptr<const ByteSource>;

SharedBytes bytes_of_file(InputFile file);
SharedBytes bytes_in_memory(std::string name, std::vector<std::byte> bytes);
SharedBytes slice_of(const SharedBytes& whole, std::string name, uint64_t offset, uint64_t size);

}  // namespace aclshim
