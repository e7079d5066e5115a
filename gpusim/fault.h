#pragma once

#include <string>

namespace gpusim {

// Something that device work did wrong, or that the interpreter cannot do.
struct Fault {
  enum Kind {
    kOutOfBounds,
    kUseAfterFree,
    kFreeInUse,
    kForeignMemory,
    kMisaligned,
    kTrap,
    kAssert,
    kDivergence,
    kUnknownInstruction,
    kUndefinedCondition,
    kConditionRace,
    kConditionReset,
    kForeignCondition,
    kWorkspaceRace,
  };
  Kind kind;
  std::string message;
};

}  // namespace gpusim
