#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tools/aclshim/compare/common/comparison.h"
#include "tools/aclshim/readers/containers/named_arrays.h"

namespace aclshim {

// From "A=B", or from a JSON file that maps A's names to B's.
PairRule parse_pair_rule(const std::string& text);
std::vector<PairRule> read_pair_rules(const std::filesystem::path& file);

struct ItemPair {
  const Item* a = nullptr;  // Either is null if that side lacks the item.
  const Item* b = nullptr;
  std::string sought{};  // the name that a rule gave, if B lacks it
};

// In A's order, and then what only B has. Names that no rule matches pair with themselves, unless
// the two sides are one and the rules pair its items with each other.
std::vector<ItemPair> pair_items(const std::vector<Item>& a, const std::vector<Item>& b,
                                 const std::vector<PairRule>& rules, bool is_one_place);

}  // namespace aclshim
