#pragma once

#include <string_view>

#include "tools/aclshim/scan/evidence.h"
#include "tools/aclshim/scan/links.h"
#include "tools/aclshim/scan/source_text.h"

namespace aclshim::scan {

// Reports the commands of CANN that a line of shell, or a string in a program, runs.
void find_commands(std::string_view line, const Place& place, Report& report);

// Reports the commands that a script or a build file runs, and notes the libraries that it links.
// The macros that it defines are the program's own.
void scan_script(const SourceText& script, const std::string& file, Evidence& evidence,
                 Links& links, Report& report);

// A file in a language that the scan does not read is a gap, if it mentions ACL.
void scan_other_language(const SourceText& source, const std::string& file, Report& report);

}  // namespace aclshim::scan
