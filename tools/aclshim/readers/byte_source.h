#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace aclshim {

using OwnedFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

// A file that is open for reading. Every error is a Failure that names it.
class InputFile {
 public:
  enum class Pipes { kRefuse, kAccept };

  explicit InputFile(std::filesystem::path path, Pipes pipes = Pipes::kRefuse);

  const std::filesystem::path& path() const { return path_; }
  uint64_t size() const { return size_; }  // 0 for a pipe

  void read_at(uint64_t offset, std::span<std::byte> bytes) const;
  // Continues from the last such call. Fewer bytes than were asked for mean the end.
  size_t read_next(std::span<char> bytes);

 private:
  std::filesystem::path path_;
  OwnedFile file_{nullptr, std::fclose};
  uint64_t size_ = 0;
};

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

SharedBytes bytes_of_file(const std::filesystem::path& path);
SharedBytes bytes_in_memory(std::string name, std::vector<std::byte> bytes);
SharedBytes slice_of(const SharedBytes& whole, std::string name, uint64_t offset, uint64_t size);

}  // namespace aclshim
