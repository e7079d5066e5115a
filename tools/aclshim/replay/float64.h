// How a call's types, values and memory change when it is run in float64.
#pragma once

#include <vector>

#include "tools/recorder/format/values.h"

namespace aclshim {

// float64 for a float of 16 bits or more, and complex128 for complex64. Other types stay.
const format::ElementType& widened(const format::ElementType& type);
format::Scalar widened(const format::Scalar& scalar);
std::vector<std::byte> widened(const format::ElementType& type, std::vector<std::byte> elements);

// The view in a buffer whose addresses are all `scale` times as large. Each element then has room
// for its wider type, and overlaps and copies of bytes keep their meaning.
format::View widened(const format::View& view, int scale);

}  // namespace aclshim
