#include "acl_shim/runtime/streams/spill_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <string>
#include <system_error>

#include "acl_shim/base/process.h"

namespace acl_shim {
namespace {

// Unlike /tmp, this is seldom kept in memory.
std::string spill_directory() { return environment("TMPDIR", "/var/tmp"); }

[[noreturn]] void refuse_spill(int error) {
  fail(ACL_ERROR_RT_MEMORY_ALLOCATION,
       "stream is far behind, and its uploads cannot be kept in a temporary file in ",
       spill_directory(), ": ", std::generic_category().message(error),
       "; synchronise the stream, upload from aclrtMallocHost, or set TMPDIR");
}

// Calls pread or pwrite until all is done.
template <typename Call, typename Byte>
void transfer_all(Call call, int file, Byte* bytes, std::size_t size, off_t offset) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t count = call(file, bytes + done, size - done, offset + static_cast<off_t>(done));
    if (count == 0 || (count < 0 && errno != EINTR)) {
      refuse_spill(count == 0 ? EIO : errno);
    }
    done += count > 0 ? count : 0;
  }
}

}  // namespace

SpillFile::SpillFile() {
  std::string path = spill_directory() + "/acl-shim-XXXXXX";
  file_ = mkostemp(path.data(), O_CLOEXEC);
  if (file_ < 0) {
    refuse_spill(errno);
  }
  unlink(path.c_str());
}

SpillFile::~SpillFile() { close(file_); }

off_t SpillFile::write(const CopyTask& copy) {
  const off_t offset = size_;
  for (std::size_t row = 0; row < copy.rows; ++row) {
    transfer_all(pwrite, file_, copy.source + row * copy.source_pitch, copy.size,
                 offset + static_cast<off_t>(row * copy.size));
  }
  size_ += static_cast<off_t>(copy.rows * copy.size);
  return offset;
}

void SpillFile::upload(CopyTask copy, off_t offset, Queue& queue) const {
  const std::size_t size = copy.rows * copy.size;
  const auto bytes = std::make_unique_for_overwrite<std::byte[]>(size);
  transfer_all(pread, file_, bytes.get(), size, offset);
  fallocate(file_, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, offset, static_cast<off_t>(size));
  copy.source = bytes.get();
  copy.source_pitch = copy.size;
  // The queue may keep a copy of its own until the upload has run.
  queue.synchronize();
  queue.submit(copy);
}

}  // namespace acl_shim
