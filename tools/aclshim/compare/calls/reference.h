#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/aclshim/compare/calls/call_facts.h"
#include "tools/aclshim/replay/call.h"

namespace aclshim {

struct ReferenceRun {
  std::vector<ArrayFile> outputs;  // empty if the call could not be run
  std::string refusal;
  std::vector<ArrayFile> unrounded{};
};

// Runs recorded calls on the CPU device, which starts only when a call needs it.
class Reference {
 public:
  // A float64 result is rounded to the recorded type, so it overflows and underflows as that does.
  ReferenceRun run(const Recording& recording, const RecordedCall& call, Precision precision);
  ReferenceRun run_unrounded(const Recording& recording, const RecordedCall& call,
                             Precision precision, const ChangeInput& change);

  // Fails if it cannot start.
  const ReplayDevice& device();

 private:
  std::optional<ReplayDevice> device_;
};

}  // namespace aclshim
