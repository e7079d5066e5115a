// Spells a recording's values as C++. Each is made from a parsed value, so no text can become code.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tools/recorder/format/values.h"

namespace aclshim {

std::string integer_literal(int64_t value);
std::string sizes_literal(const std::vector<int64_t>& sizes);
std::string real_literal(double value);
std::string real_literal(float value);
std::string text_literal(std::string_view text);
// An expression that has the scalar's size and bits.
std::string scalar_literal(const format::Scalar& scalar);
std::string type_enumerator(int32_t type);
std::string format_enumerator(int32_t layout);

}  // namespace aclshim
