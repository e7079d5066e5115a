#include "tools/aclshim/base/variables.h"

#include <algorithm>
#include <cstdlib>

namespace aclshim {

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::vector<std::string> split_list(std::string_view text, std::string_view separators) {
  std::vector<std::string> entries;
  for (std::size_t start = 0; !text.empty() && start <= text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    entries.emplace_back(text.substr(start, end - start));
    start = end + 1;
  }
  return entries;
}

void prepend_to_variable(const char* name, std::string entry) {
  if (const std::string before = variable(name); !before.empty()) {
    entry.append(":").append(before);
  }
  setenv(name, entry.c_str(), 1);
}

}  // namespace aclshim
