// The parts of the command line that several subcommands have.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace aclshim {

// --device sets ACL_SHIM_DEVICE.
void add_device_option(CLI::App& command);

// Ends the command's line with PROGRAM [ARGUMENT]..., and hands those words to `action`.
void add_program_words(CLI::App& command, std::function<void(std::vector<std::string>)> action);

}  // namespace aclshim
