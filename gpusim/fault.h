#pragma once

#include <driver_types.h>

#include <string>

namespace gpusim {

// Something that device work did wrong, or that the interpreter cannot do.
struct Fault {
  struct Kind {
    const char* rule;
    cudaError_t code;  // the error that the device keeps afterwards
  };
  static constexpr Kind kOutOfBounds{"out-of-bounds", cudaErrorIllegalAddress};
  static constexpr Kind kUseAfterFree{"use-after-free", cudaErrorIllegalAddress};
  static constexpr Kind kFreeInUse{"free-in-use", cudaErrorIllegalAddress};
  static constexpr Kind kForeignMemory{"foreign-memory", cudaErrorIllegalAddress};
  static constexpr Kind kMisaligned{"misaligned", cudaErrorMisalignedAddress};
  static constexpr Kind kTrap{"trap", cudaErrorLaunchFailure};
  static constexpr Kind kAssert{"trap", cudaErrorAssert};
  static constexpr Kind kDivergence{"divergence", cudaErrorLaunchFailure};
  static constexpr Kind kUnknownInstruction{"unknown-instruction", cudaErrorIllegalInstruction};
  static constexpr Kind kUndefinedCondition{"undefined-condition", cudaErrorLaunchFailure};
  static constexpr Kind kConditionRace{"condition-race", cudaErrorLaunchFailure};
  static constexpr Kind kConditionReset{"condition-reset", cudaErrorLaunchFailure};
  static constexpr Kind kForeignCondition{"foreign-condition", cudaErrorLaunchFailure};
  static constexpr Kind kWorkspaceRace{"blas-workspace", cudaErrorLaunchFailure};

  Kind kind;
  std::string message;
};

}  // namespace gpusim
