#pragma once

#include <string_view>

namespace gpusim {

// Names a broken rule on stderr and tells the launcher. Safe in a signal handler.
void report_violation(std::string_view rule, std::string_view message);

}  // namespace gpusim
