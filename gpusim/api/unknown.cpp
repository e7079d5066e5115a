// A weak definition of every runtime call, so that one which is not simulated fails by name when
// it is made. The real declarations stay out of this file, as these ignore their arguments.
#include <string>

#include "gpusim/violation.h"

namespace {

constexpr int kErrorNotSupported = 801;

int unknown_call(const std::string& name) {
  gpusim::report_violation("unknown-call", name + " is not simulated");
  return kErrorNotSupported;
}

}  // namespace

#define GPUSIM_CALL(name) \
  extern "C" [[gnu::weak]] int name() { return unknown_call(#name); }
#include "call_names.inc"
