#pragma once

#include <ostream>

#include "tools/aclshim/compare/report/report.h"

namespace aclshim {

struct TerminalStyle {
  bool colour = false;
  bool every_entry = false;  // rather than the first few that fail
};

void write_summary(const Report& report, const TerminalStyle& style, std::ostream& out);
void write_json(const Report& report, std::ostream& out);
void write_junit(const Report& report, std::ostream& out);
void write_html(const Report& report, std::ostream& out);

}  // namespace aclshim
