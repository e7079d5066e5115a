#pragma once

#include "tools/aclshim/compare/common/comparison.h"
#include "tools/aclshim/readers/containers/named_arrays.h"

namespace aclshim {

// Whether a file in a folder compares as a log.
bool is_log_name(const std::filesystem::path& path);

// Judges one pair of arrays, strings or other files. It fails if either cannot be read.
void judge_items(const Item& a, const Item& b, const Comparison& comparison, Entry& entry);

}  // namespace aclshim
