#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tools/aclshim/scan/source_text.h"

namespace aclshim::scan {

struct Token {
  // kOther is a number or a character literal.
  enum class Type : uint8_t { kOther, kName, kString, kPunctuation };

  std::string text;   // For a string, what lies between the quotes.
  uint32_t file = 0;  // An index into the list of sources.
  uint32_t line = 0;
  Type type = Type::kOther;
  bool starts_line = false;
  bool follows_space = false;
  bool in_macro_body = false;
  bool pasted = false;
  bool is_conditional = false;    // Some builds leave it out.
  bool follows_bad_byte = false;  // One that was not valid in the file's encoding.

  bool is_name() const { return type == Type::kName; }
  bool is_string() const { return type == Type::kString; }
  bool is(std::string_view spelling) const { return !is_string() && text == spelling; }
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

// Splits C or C++, and drops its comments. Any text is accepted.
Tokens tokenise(const SourceText& source, uint32_t file);

// For each "(", the index of its ")". It is 0 for one that is never closed, and for other tokens.
std::vector<size_t> closing_parentheses(TokenSpan tokens);

}  // namespace aclshim::scan
