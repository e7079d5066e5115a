#pragma once

#include <optional>
#include <string>

#include "tools/aclshim/readers/array_file.h"

namespace aclshim {

// Why the bits of an array are plainly not of the type that they were given, if they are not.
// Read wrongly, different data can agree: as NaN, as True, or within a float's tolerance.
std::optional<std::string> why_wrong_type(const ArrayFile& array);

// Why floats may be integers that were read wrongly. Real data can look so too, so this is a reason
// only to distrust an agreement of bits that differ.
std::optional<std::string> why_maybe_wrong_type(const ArrayFile& array);

}  // namespace aclshim
