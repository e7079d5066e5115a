#include "tools/aclshim/readers/byte_source.h"

#include <algorithm>

#include "tools/aclshim/base/failure.h"

namespace aclshim {
namespace {

class FileBytes : public ByteSource {
 public:
  explicit FileBytes(InputFile file)
      : ByteSource(file.path().string(), file.size()), file_(std::move(file)) {}

 private:
  void read(uint64_t offset, std::span<std::byte> bytes) const override {
    file_.read_at(offset, bytes);
  }

  InputFile file_;
};

class MemoryBytes : public ByteSource {
 public:
  MemoryBytes(std::string name, std::vector<std::byte> bytes)
      : ByteSource(std::move(name), bytes.size()), bytes_(std::move(bytes)) {}

 private:
  void read(uint64_t offset, std::span<std::byte> bytes) const override {
    std::copy_n(bytes_.data() + offset, bytes.size(), bytes.data());
  }

  std::vector<std::byte> bytes_;
};

class Slice : public ByteSource {
 public:
  Slice(SharedBytes whole, std::string name, uint64_t offset, uint64_t size)
      : ByteSource(std::move(name), size), whole_(std::move(whole)), offset_(offset) {}

  void expect_seeks() const override { whole_->expect_seeks(); }

 private:
  void read(uint64_t offset, std::span<std::byte> bytes) const override {
    whole_->read_at(offset_ + offset, bytes);
  }

  SharedBytes whole_;
  uint64_t offset_;
};

}  // namespace

void ByteSource::check_range(uint64_t offset, uint64_t size) const {
  if (offset > size_ || size > size_ - offset) {
    fail("{}: truncated: {} bytes are needed at offset {}, and it has {} in all", name_, size,
         offset, size_);
  }
}

void ByteSource::read_at(uint64_t offset, std::span<std::byte> bytes) const {
  check_range(offset, bytes.size());
  read(offset, bytes);
}

std::string ByteSource::text_at(uint64_t offset, uint64_t size) const {
  check_range(offset, size);
  std::string text(size, '\0');
  read(offset, std::as_writable_bytes(std::span(text)));
  return text;
}

uint64_t ByteSource::integer_at(uint64_t offset, size_t size) const {
  const std::string bytes = text_at(offset, size);
  uint64_t value = 0;
  for (size_t i = 0; i < size; ++i) {
    value |= uint64_t{static_cast<uint8_t>(bytes[i])} << (8 * i);
  }
  return value;
}

bool ByteSource::starts_with(std::string_view magic) const {
  return size_ >= magic.size() && text_at(0, magic.size()) == magic;
}

SharedBytes bytes_of_file(InputFile file) { return std::make_shared<FileBytes>(std::move(file)); }

SharedBytes bytes_in_memory(std::string name, std::vector<std::byte> bytes) {
  return std::make_shared<MemoryBytes>(std::move(name), std::move(bytes));
}

SharedBytes slice_of(SharedBytes whole, std::string name, uint64_t offset, uint64_t size) {
  whole->check_range(offset, size);
  return std::make_shared<Slice>(std::move(whole), std::move(name), offset, size);
}

}  // namespace aclshim
