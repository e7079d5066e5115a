#pragma once

#include <string>
#include <string_view>

namespace aclshim {

// Spells out as \xNN each byte that is a control character or is not valid UTF-8. What is left
// cannot drive a terminal, and is legal in JSON and XML.
std::string printable(std::string_view text);

}  // namespace aclshim
