#pragma once

#include "tools/aclshim/base/command_line.h"

namespace aclshim {

void add_compare_command(CLI::App& app, int& exit_status);

}  // namespace aclshim
