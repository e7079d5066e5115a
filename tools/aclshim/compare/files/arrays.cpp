#include "tools/aclshim/compare/files/arrays.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/base/wildcard.h"
#include "tools/aclshim/compare/files/items.h"
#include "tools/aclshim/readers/line_reader.h"
#include "tools/aclshim/readers/recording/recording.h"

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

// From a JSON file that maps A's names to B's.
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

struct ItemPair {
  const Item* a = nullptr;  // Either is null if that side lacks the item.
  const Item* b = nullptr;
  std::string sought{};  // the name that a rule gave, if B lacks it
};

// In A's order, and then what only B has. Names that no rule matches pair with themselves, unless
// the two sides are one and the rules pair its items with each other.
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

std::vector<Item> list_side(const std::filesystem::path& path, const Comparison& comparison) {
  const CompareOptions& options = comparison.options;
  uint64_t excluded = 0;
  const auto excludes = [&](const std::string& name) {
    const bool found = std::ranges::any_of(
        options.excluded, [&](const std::string& pattern) { return matches_name(pattern, name); });
    excluded += found ? 1 : 0;
    return found;
  };
  std::vector<Item> items = list_items(path, excludes);
  std::erase_if(items,
                [&](const Item& item) { return !item.member.empty() && excludes(item.name()); });
  for (Item& item : items) {
    // A type for a file by name makes it raw, whatever its extension, unless it is a log.
    if (item.kind == Item::Kind::kOtherFile && !is_log_name(item.path) &&
        find_by_name(options.dtypes_by_name, item.name()) != nullptr) {
      item.kind = Item::Kind::kRaw;
    }
  }
  const auto is_data = [](const Item& item) {
    return item.kind != Item::Kind::kText &&
           (item.kind != Item::Kind::kOtherFile || is_log_name(item.path));
  };
  if (std::ranges::none_of(items, is_data)) {
    fail("{}: holds no {}, and no array or log{}", path.string(), kManifestName,
         excluded > 0 ? " that is not excluded" : "");
  }
  if (excluded > 0) {
    comparison.report.notes.push_back(
        fmt::format("Left out of {} by --exclude: {}.", path.string(), excluded));
  }
  return items;
}

std::vector<ItemPair> pair_sides(const std::vector<Item>& a, const std::vector<Item>& b,
                                 const CompareOptions& options) {
  std::vector<PairRule> rules = options.pairs;
  if (!options.pair_file.empty()) {
    std::ranges::move(read_pair_rules(options.pair_file), std::back_inserter(rules));
  }
  // A file that is just one array has no name to go by.
  if (rules.empty() && a.size() == 1 && b.size() == 1 &&
      (a[0].name().empty() || b[0].name().empty())) {
    return {{a.data(), b.data()}};
  }
  return pair_items(a, b, rules, equivalent(options.a, options.b));
}

// A misspelt name would leave its file to be read as another type.
void refuse_unused_types(const std::vector<Item>& a, const std::vector<Item>& b,
                         const CompareOptions& options) {
  const auto in_either = [&](const auto& accepts) {
    return std::ranges::any_of(a, accepts) || std::ranges::any_of(b, accepts);
  };
  const auto refuse_unmatched = [&](const char* option, const auto& rules) {
    for (const auto& rule : rules) {
      if (!in_either([&](const Item& item) { return matches_name(rule.pattern, item.name()); })) {
        fail("{} names '{}', and neither side has that", option, rule.pattern);
      }
    }
  };
  refuse_unmatched("--dtype", options.dtypes_by_name);
  refuse_unmatched("--shape", options.shapes_by_name);
  if (options.shape && is_directory(options.a) &&
      !in_either([](const Item& item) { return item.kind == Item::Kind::kRaw; })) {
    fail("--shape applies only to raw files, and the folders hold no .bin file");
  }
}

// Returns whether both sides are there to be judged.
bool check_presence(const ItemPair& pair, Entry& entry) {
  for (const Item* item : {pair.a, pair.b}) {
    if (item != nullptr && item->kind == Item::Kind::kUnreadable) {
      entry.remark(Status::kUnreadable, item->text);
    } else if (item != nullptr && !exists(item->path)) {
      entry.remark(Status::kMissing, item->path.string() + " is a link that leads nowhere");
    }
  }
  if (entry.status == Status::kAgree && (pair.a == nullptr || pair.b == nullptr)) {
    entry.remark(Status::kMissing, pair.a == nullptr ? "only in B"
                                   : pair.sought.empty()
                                       ? "only in A"
                                       : fmt::format("only in A: B has no {}", pair.sought));
  }
  return entry.status == Status::kAgree;
}

// All of these pairs agree. Is that because there was nothing to tell apart?
void require_evidence(const std::vector<ItemPair>& pairs, const Comparison& comparison) {
  Report& report = comparison.report;
  const auto is_log_with_text = [](const ItemPair& pair) {
    return pair.a->kind == Item::Kind::kOtherFile && is_log_name(pair.a->path) &&
           file_size(pair.a->path) > 0;
  };
  const bool is_lone_array = report.kind == InputKind::kArrays && pairs.size() == 1 &&
                             pairs[0].a->member.empty() && pairs[0].b->member.empty();
  if (report.values == 0 && !is_lone_array && std::ranges::none_of(pairs, is_log_with_text)) {
    report.gaps.emplace_back("no value was compared: every array and log is empty");
  }
  if (equivalent(comparison.options.a, comparison.options.b)) {
    return;
  }
  const auto linked = std::ranges::count_if(
      pairs, [](const ItemPair& pair) { return equivalent(pair.a->path, pair.b->path); });
  if (linked == std::ssize(pairs)) {
    report.gaps.emplace_back("every file was compared with itself, through a link");
  } else if (linked > 0) {
    report.notes.push_back(fmt::format("Compared with themselves, through links: {}.", linked));
  }
}

}  // namespace

PairRule parse_pair_rule(const std::string& text) {
  const size_t equals = text.find('=');
  if (equals == std::string::npos) {
    fail("--pair is '{}'; expected A's name and B's, such as 'golden_*=output_*'", text);
  }
  return checked_pair_rule({text.substr(0, equals), text.substr(equals + 1)});
}

void compare_arrays(const Comparison& comparison) {
  const CompareOptions& options = comparison.options;
  std::vector<Item> a = list_side(options.a, comparison);
  std::vector<Item> b = list_side(options.b, comparison);
  const std::vector<ItemPair> pairs = pair_sides(a, b, options);
  // From here on, a file that was given by itself goes by its name too.
  for (std::vector<Item>* side : {&a, &b}) {
    for (Item& item : *side) {
      item.file = item.file.empty() ? item.path.filename().string() : item.file;
    }
  }
  refuse_unused_types(a, b, options);
  const bool is_lone_pair = comparison.report.kind == InputKind::kArrays && pairs.size() == 1;
  const double share = 1.0 / static_cast<double>(pairs.size());
  double done = 0;
  for (const ItemPair& pair : pairs) {
    comparison.progress.begin_step(done, done + share);
    done += share;
    Entry entry;
    entry.name = (pair.a != nullptr ? pair.a : pair.b)->name();
    if (check_presence(pair, entry)) {
      if (!pair.sought.empty()) {
        entry.notes.push_back("paired with " + pair.b->name());
      }
      try {
        judge_items(*pair.a, *pair.b, comparison, entry);
      } catch (const Failure& failure) {
        if (is_lone_pair) {
          throw;
        }
        entry.remark(Status::kUnreadable, failure.what());
      }
    }
    comparison.report.add(std::move(entry));
  }
  if (comparison.report.verdict() == Verdict::kAgree) {
    require_evidence(pairs, comparison);
  }
}

}  // namespace aclshim
