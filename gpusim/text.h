#pragma once

#include <cstdint>
#include <sstream>
#include <string>

namespace gpusim {

template <class... Parts>
std::string concat(const Parts&... parts) {
  std::ostringstream text;
  (text << ... << parts);
  return text.str();
}

inline std::string hex(uint64_t value) { return concat("0x", std::hex, value); }

}  // namespace gpusim
