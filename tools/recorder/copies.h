#pragma once

#include <cstddef>
#include <optional>

#include "acl/acl.h"
#include "tools/recorder/format/view.h"

namespace aclshim::recorder {

struct Process;

// Rows of bytes. A plain copy has one.
struct Rows {
  format::Address first;
  std::size_t pitch;
  std::size_t width;
  std::size_t height;

  format::Range row(std::size_t index) const;
  format::Range range() const;
  // As a matrix of bytes, or as one row.
  format::View view(bool join_rows) const;
};

// A copy from the device to the host.
struct Readback {
  const char* function;
  Rows device;
  Rows host;
  bool is_in_model = false;
};

// Records what arrives on the host, once the stream has run. A blocking copy has no stream.
void record_readback(Process& process, const Readback& readback, std::optional<aclrtStream> stream);

}  // namespace aclshim::recorder
