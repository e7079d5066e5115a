#pragma once

#include <string>
#include <vector>

#include "tools/aclshim/failure.h"
#include "tools/aclshim/input_file.h"

namespace aclshim::scan {

// A range of a file, such as a member of an archive. No read can leave it.
class FilePart {
 public:
  explicit FilePart(const InputFile& file) : file_(&file), name_(file.path()), size_(file.size()) {}

  const std::string& name() const { return name_; }
  uint64_t size() const { return size_; }

  FilePart part(uint64_t offset, uint64_t size, std::string name) const {
    require_inside(offset, size, 1);
    FilePart inner = *this;
    inner.name_ = std::move(name);
    inner.start_ += offset;
    inner.size_ = size;
    return inner;
  }
  FilePart part(uint64_t offset, uint64_t size) const { return part(offset, size, name_); }

  template <typename T>
  std::vector<T> read_array(uint64_t offset, uint64_t count) const {
    require_inside(offset, count, sizeof(T));
    if (count * sizeof(T) > kLargestTable) {
      fail("{}: a table is larger than the limit of {} MiB", name_, kLargestTable >> 20);
    }
    std::vector<T> values(count);
    file_->read_at(start_ + offset, std::as_writable_bytes(std::span(values)));
    return values;
  }

  template <typename T>
  T read(uint64_t offset) const {
    return read_array<T>(offset, 1).front();
  }

  std::string read_text(uint64_t offset, uint64_t size) const {
    const std::vector<char> bytes = read_array<char>(offset, size);
    return {bytes.begin(), bytes.end()};
  }

  bool starts_with(std::string_view magic) const {
    return size_ >= magic.size() && read_text(0, magic.size()) == magic;
  }

  [[noreturn]] void fail_as_corrupt(std::string_view what) const {
    fail("{}: cut short or corrupt: {}", name_, what);
  }

 private:
  static constexpr uint64_t kLargestTable = uint64_t{1} << 30;

  void require_inside(uint64_t offset, uint64_t count, uint64_t element_size) const {
    if (offset > size_ || count > (size_ - offset) / element_size) {
      fail_as_corrupt("a table or a segment lies past its end");
    }
  }

  const InputFile* file_;
  std::string name_;
  uint64_t start_ = 0;
  uint64_t size_;
};

}  // namespace aclshim::scan
