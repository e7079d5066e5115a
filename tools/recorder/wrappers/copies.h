#pragma once

#include <optional>

#include "tools/recorder/state/process.h"

namespace aclshim::recorder {

// Records what arrives on the host, once the stream has run. A blocking copy has no stream.
void record_readback(Process& process, const Readback& readback, std::optional<aclrtStream> stream);

}  // namespace aclshim::recorder
