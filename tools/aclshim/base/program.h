#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace aclshim {

std::optional<std::filesystem::path> find_program_in(const std::vector<std::string>& folders,
                                                     const std::string& name);

// Looks along PATH, as a shell does. Fails if there is nothing to run.
std::filesystem::path find_program(const std::string& name);

// Runs it in our environment, and gives its exit status, or 128 plus the signal that ended it.
int run_program(const std::filesystem::path& program, std::vector<std::string> arguments);

// Replaces this process with it, so that signals and the exit status need no passing on.
[[noreturn]] void become_program(const std::filesystem::path& program,
                                 std::vector<std::string> arguments);

}  // namespace aclshim
