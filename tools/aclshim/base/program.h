// Starts other programs, and reads and sets the environment that they get.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace aclshim {

// An unset variable and an empty one mean the same.
std::string variable(const char* name);

// Keeps empty entries, which in a search path mean the current folder. Empty text has no entries.
std::vector<std::string> split_list(std::string_view text, std::string_view separators = ":");

void prepend_to_variable(const char* name, std::string entry);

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
