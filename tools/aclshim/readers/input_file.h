#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>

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

}  // namespace aclshim
