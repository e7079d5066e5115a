#include "tools/aclshim/readers/input_file.h"

#include <unistd.h>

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

}  // namespace aclshim
