#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tools/aclshim/scan/tokens.h"

namespace aclshim::scan {

struct Macro {
  Token name;
  bool takes_arguments = false;
  bool variadic = false;  // The last parameter takes the rest of the arguments.
  std::vector<std::string> parameters;
  Tokens body;

  std::optional<size_t> parameter_index(const Token& token) const;
  // The body, with its parameters and the parts of pasted names blanked out.
  Tokens whole_names() const;
};

struct Include {
  std::string path;
  uint32_t line = 0;
  bool quoted = false;
  bool optional = false;     // The file asks __has_include about it.
  bool is_computed = false;  // The path is the name of a macro, whose value is unknown.
};

// A #define, or an #undef, and the index of the first token of code that it applies to.
struct MacroChange {
  size_t position = 0;
  bool undefines = false;
  Macro macro;
};

struct ParsedSource {
  Tokens code;
  std::vector<MacroChange> changes;
  std::vector<Include> includes;
  std::set<std::string> tested_names;  // Asked for with #ifdef, so the code does without them.
  uint32_t first_undecoded_line = 0;   // With a bad byte in its code.
};

// Parts directives from code. The build's settings are unknown, so both sides of a condition are
// kept, unless it is a plain 0 or 1.
ParsedSource parse_directives(Tokens tokens);

}  // namespace aclshim::scan
