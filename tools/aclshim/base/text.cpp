#include "tools/aclshim/base/text.h"

#include <fmt/format.h>

#include <array>
#include <bit>

namespace aclshim {
namespace {

// The size of the character at the start of the text, or 0 if it is invalid or a control.
size_t printable_character_size(std::string_view text) {
  const auto lead = static_cast<uint8_t>(text[0]);
  const size_t size = std::countl_one(lead);
  if (size == 0) {
    return (lead >= 0x20 && lead != 0x7F) || lead == '\t' ? 1 : 0;
  }
  if (size == 1 || size > 4 || size > text.size()) {
    return 0;
  }
  uint32_t code = lead & (0x7F >> size);
  for (const char next : text.substr(1, size - 1)) {
    if ((next & 0xC0) != 0x80) {
      return 0;
    }
    code = code << 6 | (next & 0x3F);
  }
  // Two bytes start above the C1 controls.
  constexpr std::array<uint32_t, 5> kLeast{0, 0, 0xA0, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  const bool no_character = code == 0xFFFE || code == 0xFFFF || code > 0x10FFFF;
  return code < kLeast[size] || surrogate || reorders || no_character ? 0 : size;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    if (const size_t size = printable_character_size(text)) {
      result += text.substr(0, size);
      text.remove_prefix(size);
    } else {
      result += fmt::format("\\x{:02x}", static_cast<uint8_t>(text[0]));
      text.remove_prefix(1);
    }
  }
  return result;
}

}  // namespace aclshim
