#pragma once

#include "tools/aclshim/base/command_line.h"

namespace aclshim {

// `aclshim replay` runs the calls of a recording again, each on its recorded inputs.
void add_replay_command(CLI::App& app, int& exit_status);

}  // namespace aclshim
