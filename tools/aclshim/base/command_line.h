// The parts of the command line that several subcommands have.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <string>
#include <vector>

namespace aclshim {

// An option or a positional that must be given.
template <typename Value>
void add_required(CLI::App& command, const char* name, const char* type, Value& value,
                  const char* help) {
  command.add_option(name, value, help)->required()->type_name(type);
}

// --device sets ACL_SHIM_DEVICE.
void add_device_option(CLI::App& command);

// Ends the command's line with PROGRAM [ARGUMENT]..., and hands those words to `action`.
void add_program_words(CLI::App& command, std::function<void(std::vector<std::string>)> action);

}  // namespace aclshim
