#pragma once

#include "tools/aclshim/base/command_line.h"

namespace aclshim {

void add_export_command(CLI::App& app);

}  // namespace aclshim
