#pragma once

#include <algorithm>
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
  if (std::getenv(kVariable) == nullptr) {
    ordinals.resize(count);
    std::iota(ordinals.begin(), ordinals.end(), 0);
  }
  const std::string setting = concat(kVariable, " is \"", list, "\"");
  const auto ignoring = [&](const std::string& rest) {
    return concat(setting, ", which is ignored from \"", rest, "\" on; expected ids from 0 to ",
                  count - 1, ", with only commas between them");
  };
  const std::size_t stray = std::min(list.find_first_not_of("0123456789,"), list.size());
  std::istringstream entries(list.substr(0, stray));
  for (std::string entry; std::getline(entries, entry, ',');) {
    int ordinal = -1;
    std::from_chars(entry.data(), entry.data() + entry.size(), ordinal);
    if (ordinal < 0 || ordinal >= count) {
      return {ordinals, ignoring(entry)};
    }
    if (!ordinals.empty() && ordinal <= ordinals.back()) {
      return {{}, concat(setting, "; expected ids in ascending order")};
    }
    ordinals.push_back(ordinal);
  }
  if (stray < list.size()) {
    return {ordinals, ignoring(list.substr(stray))};
  }
  return {ordinals, ordinals.empty() ? concat(setting, "; expected a list of ids") : ""};
}

}  // namespace acl_shim
