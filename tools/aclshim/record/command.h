#pragma once

#include "tools/aclshim/base/command_line.h"

namespace aclshim {

// `aclshim record` runs a program with the recorder preloaded.
void add_record_command(CLI::App& app, int& exit_status);

}  // namespace aclshim
