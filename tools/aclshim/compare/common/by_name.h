#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/aclshim/base/wildcard.h"

namespace aclshim {

// The type or the shape of the files whose names match a pattern.
template <typename Value>
struct ByName {
  std::string pattern;
  Value value;

  bool is_exact() const { return pattern.find('*') == std::string::npos; }
};

// An exact name goes before a pattern, and a later one before an earlier. Null if none matches.
template <typename Value>
const ByName<Value>* find_by_name(const std::vector<ByName<Value>>& rules, std::string_view name) {
  const ByName<Value>* best = nullptr;
  for (const ByName<Value>& rule : rules) {
    if (matches_name(rule.pattern, name) &&
        (best == nullptr || rule.is_exact() || !best->is_exact())) {
      best = &rule;
    }
  }
  return best;
}

template <typename Value>
std::optional<Value> value_by_name(const std::vector<ByName<Value>>& rules, std::string_view name,
                                   const std::optional<Value>& otherwise = std::nullopt) {
  const ByName<Value>* rule = find_by_name(rules, name);
  return rule != nullptr ? rule->value : otherwise;
}

}  // namespace aclshim
