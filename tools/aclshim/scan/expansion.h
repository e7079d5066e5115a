#pragma once

#include <string>
#include <vector>

#include "tools/aclshim/scan/macro_table.h"

namespace aclshim::scan {

struct ExpandedSource {
  struct Problem {
    uint32_t line;
    std::string macro;
    std::string text;
  };

  Tokens code;
  std::vector<Problem> problems;
};

// Expands the macros that may give an ACL name. Where one has several definitions, the first
// expands in place, and the others at the end of the code. The table must have entered the file.
ExpandedSource expand_macros(const ParsedSource& source, MacroTable& macros);

}  // namespace aclshim::scan
