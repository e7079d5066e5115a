// Files and arguments for offline models and single operators.
#pragma once

#include "tests/reliability/fuzz/draft.h"

namespace acl_test::fuzz {

// The stories name these files.
void write_model_files(const std::string& directory);

Bits model_path(Draft& draft);
// A bad one is null or corrupt.
Bits model_bytes(Draft& draft);
// Of the model that is the argument before it.
Bits model_size(Draft& draft);
Bits gear_dims(Draft& draft);

}  // namespace acl_test::fuzz
