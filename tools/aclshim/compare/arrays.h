#pragma once

#include "tools/aclshim/compare/comparison.h"
#include "tools/aclshim/named_arrays.h"

// Comparing .npy and raw files, alone or by the folder.
namespace aclshim {

void compare_array_files(const Comparison& comparison);
void compare_folders(const Comparison& comparison);

}  // namespace aclshim
