#pragma once

#include <charconv>
#include <numeric>
#include <sstream>
#include <string>
#include <vector>

#include "acl_shim/base/process.h"

namespace acl_shim {

struct Visibility {
  std::vector<int> ordinals;
  std::string complaint;  // Why the list was not taken as it stands.
};

// Which of a backend's `count` devices ASCEND_RT_VISIBLE_DEVICES lets the process use.
inline Visibility read_visibility(int count) {
  constexpr const char* kVariable = "ASCEND_RT_VISIBLE_DEVICES";
  const std::string list = environment(kVariable);
  std::vector<int> ordinals;
  if (list.empty()) {
    ordinals.resize(count);
    std::iota(ordinals.begin(), ordinals.end(), 0);
  }
  const std::string setting = concat(kVariable, " is \"", list, "\"");
  std::istringstream entries(list);
  for (std::string entry; std::getline(entries >> std::ws, entry, ',');) {
    entry.erase(entry.find_last_not_of(' ') + 1);
    const char* end = entry.data() + entry.size();
    int ordinal = -1;
    if (std::from_chars(entry.data(), end, ordinal).ptr != end || ordinal < 0 || ordinal >= count) {
      return {ordinals, concat(setting, ", which is ignored from \"", entry,
                               "\" on; expected ids from 0 to ", count - 1)};
    }
    if (!ordinals.empty() && ordinal <= ordinals.back()) {
      return {{}, concat(setting, "; expected ids in ascending order")};
    }
    ordinals.push_back(ordinal);
  }
  return {ordinals, ordinals.empty() ? concat(setting, "; expected a list of ids") : ""};
}

}  // namespace acl_shim
