#pragma once

#include "tools/aclshim/base/command_line.h"

namespace aclshim {

// `aclshim run` becomes a program, with acl-shim's libraries in the place of CANN's.
void add_run_command(CLI::App& app);

}  // namespace aclshim
