#include "tools/aclshim/compare/files/arrays.h"

#include <algorithm>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/compare/files/items.h"
#include "tools/aclshim/compare/files/pairing.h"
#include "tools/aclshim/readers/recording/recording.h"

namespace aclshim {
namespace {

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
