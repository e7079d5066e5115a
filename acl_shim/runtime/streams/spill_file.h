#pragma once

#include <sys/types.h>

#include "acl_shim/device/device.h"

namespace acl_shim {

// A nameless temporary file, for the uploads of a stream that is far behind and cannot be waited
// for. It goes when the last of them has run.
class SpillFile {
 public:
  SpillFile();
  ~SpillFile();
  SpillFile(const SpillFile&) = delete;
  SpillFile& operator=(const SpillFile&) = delete;

  // Stores the copy's source, and gives where. One thread at a time may call it.
  off_t write(const CopyTask& copy);
  // Carries the copy out from there.
  void upload(CopyTask copy, off_t offset, Queue& queue) const;

 private:
  int file_ = -1;
  off_t size_ = 0;
};

}  // namespace acl_shim
