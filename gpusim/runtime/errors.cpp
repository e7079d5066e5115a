#include "gpusim/runtime/errors.h"

#include "gpusim/text.h"
#include "gpusim/violation.h"

namespace gpusim {

thread_local const char* current_call = "";

void refuse(std::string_view rule, cudaError_t code, const std::string& message) {
  report_violation(rule, concat(current_call, ": ", message));
  fail(code);
}

std::string_view rule_of(const Fault& fault) {
  switch (fault.kind) {
    case Fault::kOutOfBounds: return "out-of-bounds";
    case Fault::kUseAfterFree: return "use-after-free";
    case Fault::kFreeInUse: return "free-in-use";
    case Fault::kForeignMemory: return "foreign-memory";
    case Fault::kMisaligned: return "misaligned";
    case Fault::kTrap:
    case Fault::kAssert: return "trap";
    case Fault::kDivergence: return "divergence";
    case Fault::kUnknownInstruction: return "unknown-instruction";
    case Fault::kUndefinedCondition: return "undefined-condition";
    case Fault::kConditionRace: return "condition-race";
    case Fault::kConditionReset: return "condition-reset";
    case Fault::kForeignCondition: return "foreign-condition";
    case Fault::kWorkspaceRace: return "blas-workspace";
  }
  return {};
}

cudaError_t code_of(const Fault& fault) {
  switch (fault.kind) {
    case Fault::kOutOfBounds:
    case Fault::kUseAfterFree:
    case Fault::kFreeInUse:
    case Fault::kForeignMemory: return cudaErrorIllegalAddress;
    case Fault::kMisaligned: return cudaErrorMisalignedAddress;
    case Fault::kAssert: return cudaErrorAssert;
    case Fault::kUnknownInstruction: return cudaErrorIllegalInstruction;
    default: return cudaErrorLaunchFailure;
  }
}

}  // namespace gpusim
