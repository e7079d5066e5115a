#include "tools/aclshim/readers/byte_source.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "tools/aclshim/base/failure.h"

namespace aclshim {

InputFile::InputFile(std::filesystem::path path, Pipes pipes) : path_(std::move(path)) {
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(path_, error);
  if (error) {
    fail("{}: {}", path_.string(), error.message());
  }
  // This comes first, because opening a pipe waits for its writer.
  if (is_regular_file(status)) {
    size_ = file_size(path_);
  } else if (!is_fifo(status) || pipes == Pipes::kRefuse) {
    fail("{}: not a regular file", path_.string());
  }
  file_.reset(std::fopen(path_.c_str(), "rbe"));
  if (!file_) {
    fail("{}: {}", path_.string(), std::strerror(errno));
  }
}

void InputFile::read_at(uint64_t offset, std::span<std::byte> bytes) const {
  while (!bytes.empty()) {
    const ssize_t count =
        pread(fileno(file_.get()), bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (count <= 0) {
      fail("{}: {}", path_.string(),
           count == 0 ? "the file shrank while it was read" : std::strerror(errno));
    }
    offset += count;
    bytes = bytes.subspan(count);
  }
}

size_t InputFile::read_next(std::span<char> bytes) {
  const size_t count = std::fread(bytes.data(), 1, bytes.size(), file_.get());
  if (std::ferror(file_.get()) != 0) {
    fail("{}: {}", path_.string(), std::strerror(errno));
  }
  return count;
}

void ByteSource::check_range(uint64_t offset, uint64_t size) const {
  if (offset > size_ || size > size_ - offset) {
    fail("{}: truncated: {} bytes are needed at offset {}, and it has {} in all", name_, size,
         offset, size_);
  }
}

void ByteSource::read_at(uint64_t offset, std::span<std::byte> bytes) const {
  check_range(offset, bytes.size());
  read_(offset, bytes);
}

std::string ByteSource::text_at(uint64_t offset, uint64_t size) const {
  check_range(offset, size);
  std::string text(size, '\0');
  read_(offset, std::as_writable_bytes(std::span(text)));
  return text;
}

uint64_t ByteSource::integer_at(uint64_t offset, size_t size) const {
  uint64_t value = 0;
  read_at(offset, std::as_writable_bytes(std::span(&value, 1)).first(size));
  return value;
}

bool ByteSource::starts_with(std::string_view magic) const {
  return size_ >= magic.size() && text_at(0, magic.size()) == magic;
}

SharedBytes bytes_of_file(const std::filesystem::path& path) {
  const auto open = std::make_shared<const InputFile>(path);
  return std::make_shared<ByteSource>(open->path().string(), open->size(),
                                      std::bind_front(&InputFile::read_at, open));
}

SharedBytes bytes_in_memory(std::string name, std::vector<std::byte> bytes) {
  const uint64_t size = bytes.size();
  auto read = [held = std::move(bytes)](uint64_t offset, std::span<std::byte> to) {
    std::copy_n(held.data() + offset, to.size(), to.data());
  };
  return std::make_shared<ByteSource>(std::move(name), size, std::move(read));
}

SharedBytes slice_of(const SharedBytes& whole, std::string name, uint64_t offset, uint64_t size) {
  whole->check_range(offset, size);
  const auto read = [=](uint64_t at, std::span<std::byte> to) { whole->read_at(offset + at, to); };
  return std::make_shared<ByteSource>(std::move(name), size, read, [=] { whole->expect_seeks(); });
}

}  // namespace aclshim
