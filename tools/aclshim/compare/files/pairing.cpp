#include "tools/aclshim/compare/files/pairing.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/wildcard.h"
#include "tools/aclshim/readers/json_file.h"

namespace aclshim {
namespace {

PairRule checked_pair_rule(PairRule rule) {
  if (rule.a.empty() || rule.b.empty() ||
      std::ranges::count(rule.b, '*') > std::ranges::count(rule.a, '*')) {
    fail("cannot pair '{}' with '{}': each needs a name, and each * of the second one in the first",
         rule.a, rule.b);
  }
  return rule;
}

class Renamer {
 public:
  explicit Renamer(const std::vector<PairRule>& rules) : rules_(rules) {
    for (const PairRule& rule : rules) {
      if (rule.a.find('*') != std::string::npos) {
        patterns_.push_back(&rule);
      } else if (!exact_.emplace(rule.a, &rule).second) {
        fail("'{}' is paired twice", rule.a);
      }
    }
  }

  // The names that B may have for the item, the likeliest first. None, if no rule matches.
  std::vector<std::string> candidates(const Item& item) {
    const std::optional<std::string> file = renamed_path(item.file, false);
    if (item.member.empty()) {
      return file ? std::vector{*file} : std::vector<std::string>();
    }
    const std::optional<std::string> member = renamed(item.member, false);
    if (item.file.empty()) {
      return member ? std::vector{*member} : std::vector<std::string>();
    }
    if (const std::optional<std::string> whole = renamed_path(item.name(), true)) {
      return {*whole};
    }
    // A pattern such as *=new_* matches both parts, and is meant for one.
    std::vector<std::string> names;
    if (file && member) {
      names.push_back(*file + ":" + *member);
    }
    if (file) {
      names.push_back(*file + ":" + item.member);
    }
    if (member) {
      names.push_back(item.file + ":" + *member);
    }
    return names;
  }

  void refuse_unused_rules() const {
    for (const PairRule& rule : rules_) {
      if (!used_.contains(&rule)) {
        fail("cannot pair '{}' with '{}': nothing in A has the first name", rule.a, rule.b);
      }
    }
  }

 private:
  // A rule for a file and a member together has a colon.
  std::optional<std::string> renamed(std::string_view name, bool needs_colon) {
    if (name.empty()) {
      return std::nullopt;
    }
    if (const auto found = exact_.find(name); found != exact_.end()) {
      used_.insert(found->second);
      return found->second->b;
    }
    for (const PairRule* rule : patterns_) {
      const auto captures = match_wildcards(rule->a, name);
      if (captures && (!needs_colon || rule->a.find(':') != std::string::npos)) {
        used_.insert(rule);
        std::string result;
        auto next = captures->begin();
        for (const char& c : rule->b) {
          result += c == '*' ? *next++ : std::string_view(&c, 1);
        }
        return result;
      }
    }
    return std::nullopt;
  }

  // A rule that names no folder holds in every folder.
  std::optional<std::string> renamed_path(std::string_view name, bool needs_colon) {
    const size_t base = name.substr(0, name.find(':')).rfind('/') + 1;
    if (base > 0 && !exact_.contains(name)) {
      if (const std::optional<std::string> result = renamed(name.substr(base), needs_colon)) {
        return std::string(name.substr(0, base)) + *result;
      }
    }
    return renamed(name, needs_colon);
  }

  const std::vector<PairRule>& rules_;
  std::map<std::string_view, const PairRule*> exact_;
  std::vector<const PairRule*> patterns_;
  std::set<const PairRule*> used_;
};

}  // namespace

PairRule parse_pair_rule(const std::string& text) {
  const size_t equals = text.find('=');
  if (equals == std::string::npos) {
    fail("--pair is '{}'; expected A's name and B's, such as 'golden_*=output_*'", text);
  }
  return checked_pair_rule({text.substr(0, equals), text.substr(equals + 1)});
}

std::vector<PairRule> read_pair_rules(const std::filesystem::path& file) {
  const nlohmann::json map = read_json_file(file);
  const auto is_string = [](const nlohmann::json& value) { return value.is_string(); };
  if (!map.is_object() || !std::all_of(map.begin(), map.end(), is_string)) {
    fail(R"({}: expected an object such as {{"golden_z.bin": "output_z.bin"}})", file.string());
  }
  std::vector<PairRule> rules;
  for (const auto& item : map.items()) {
    rules.push_back(checked_pair_rule({item.key(), item.value().get<std::string>()}));
  }
  // A JSON object has no order, so the more specific pattern goes first.
  std::ranges::stable_sort(rules, std::greater(), [](const PairRule& x) { return x.a.size(); });
  return rules;
}

std::vector<ItemPair> pair_items(const std::vector<Item>& a, const std::vector<Item>& b,
                                 const std::vector<PairRule>& rules, bool is_one_place) {
  std::map<std::string, const Item*> in_b;
  for (const Item& item : b) {
    in_b.emplace(item.name(), &item);
  }
  const auto find_in_b = [&](const std::string& name) {
    const auto found = in_b.find(name);
    return found == in_b.end() ? nullptr : found->second;
  };
  const bool pairs_within = is_one_place && !rules.empty();
  Renamer renamer(rules);
  std::vector<ItemPair> pairs;
  std::set<const Item*> taken;
  for (const Item& item : a) {
    ItemPair& pair = pairs.emplace_back(ItemPair{&item});
    for (const std::string& name : renamer.candidates(item)) {
      const bool is_itself = pairs_within && name == item.name();
      pair.b = pair.b != nullptr || is_itself ? pair.b : find_in_b(name);
      pair.sought = pair.sought.empty() ? name : pair.sought;
    }
    taken.insert(pair.b);
  }
  renamer.refuse_unused_rules();
  if (pairs_within) {
    std::erase_if(pairs, [&](const ItemPair& pair) {
      const Item* same = find_in_b(pair.a->name());
      return pair.b == nullptr && same != nullptr && taken.contains(same);
    });
    return pairs;
  }
  for (ItemPair& pair : pairs) {
    if (const Item* same = find_in_b(pair.a->name());
        pair.sought.empty() && taken.insert(same).second) {
      pair.b = same;
    }
  }
  for (const Item& item : b) {
    if (!taken.contains(&item)) {
      pairs.push_back({nullptr, &item});
    }
  }
  return pairs;
}

}  // namespace aclshim
