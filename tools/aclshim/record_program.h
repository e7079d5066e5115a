#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace aclshim {

// Looks along PATH, as a shell does. Fails if there is nothing to run.
std::filesystem::path find_program(const std::string& name);

// Runs it in our environment, and gives its exit status, or 128 plus the signal that ended it.
int run_program(const std::filesystem::path& program, std::vector<std::string> arguments);

}  // namespace aclshim
