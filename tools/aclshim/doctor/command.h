#pragma once

#include "tools/aclshim/base/command_line.h"

namespace aclshim {

// `aclshim doctor` says whether programs will work on this machine, and on which device.
void add_doctor_command(CLI::App& app, int& exit_status);

}  // namespace aclshim
