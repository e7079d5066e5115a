// Which memory an execution of a model reads and writes, and of which types.
#pragma once

#include <string>
#include <vector>

#include "tools/recorder/state/models.h"

namespace aclshim::recorder {

struct ModelMemory {
  // All that its results may depend on. They include what only some paths write.
  std::vector<Operand> inputs;
  // What it leaves behind.
  std::vector<Operand> outputs;
  // Whether it reads memory as another type than that was written with.
  bool retypes = false;
  std::string missing;
};

// `tags` has the types of memory before the execution.
ModelMemory memory_of(const Execution& execution, const MemoryTags& tags);

}  // namespace aclshim::recorder
