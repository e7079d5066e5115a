// Environment variables. An unset one and an empty one mean the same.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace aclshim {

std::string variable(const char* name);

// Keeps empty entries, which in a search path mean the current folder. Empty text has no entries.
std::vector<std::string> split_list(std::string_view text, std::string_view separators = ":");

void prepend_to_variable(const char* name, std::string entry);

}  // namespace aclshim
