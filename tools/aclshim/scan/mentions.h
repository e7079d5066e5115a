#pragma once

#include "tools/aclshim/scan/evidence.h"
#include "tools/aclshim/scan/macro_table.h"

namespace aclshim::scan {

// Finds the ACL names in C or C++. `code` is that of `source`, with its macros expanded.
void find_mentions(TokenSpan code, const ParsedSource& source, const FileGraph& graph, FileId file,
                   MacroTable& macros, Evidence& evidence, Report& report);

}  // namespace aclshim::scan
