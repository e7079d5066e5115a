#include "tools/aclshim/scan/report.h"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "tools/aclshim/base/paths.h"

namespace aclshim::scan {

// Tells which program, or else which folder of a library, each file belongs to.
class Owners {
 public:
  explicit Owners(const FileGraph& graph) : graph_(graph) {
    std::vector<std::string> owners;
    owners.reserve(graph.size());
    std::unordered_map<std::string, std::unordered_set<std::string>> users_of_library;
    for (FileId file = 0; file < graph.size(); ++file) {
      owners.emplace_back(graph.program_of(file).value_or(graph[file].folder));
      for (const std::string& library : graph[file].needed_libraries) {
        users_of_library[library].insert(owners.back());
      }
    }
    for (FileId file = 0; file < graph.size(); ++file) {
      std::unordered_set<std::string>& users = users_[owners[file]];
      for (const FileId includer : graph[file].includers) {
        users.insert(owners[includer]);
        // A library is all the folders that share its headers.
        if (!graph.program_of(file) && !graph.program_of(includer)) {
          users_[owners[includer]].insert(owners[file]);
        }
      }
      if (const auto linked = users_of_library.find(library_stem(graph[file].name));
          linked != users_of_library.end()) {
        users.merge(linked->second);
      }
    }
  }

  std::string of(const std::string& file) const {
    const std::string folder = absolute_folder_of(file);
    return std::string(graph_.program_around(folder).value_or(folder));
  }

  // These owners, and all that are built with one of them.
  std::unordered_set<std::string> with_users(std::unordered_set<std::string> owners) const {
    for (std::vector<std::string> pending(owners.begin(), owners.end()); !pending.empty();) {
      const auto users = users_.find(pending.back());
      pending.pop_back();
      if (users == users_.end()) {
        continue;
      }
      for (const std::string& user : users->second) {
        if (owners.insert(user).second) {
          pending.push_back(user);
        }
      }
    }
    return owners;
  }

 private:
  const FileGraph& graph_;
  std::unordered_map<std::string, std::unordered_set<std::string>> users_;
};

bool Report::skips(const std::string& name, const Place& place) {
  const auto pattern = std::ranges::find_if(ignored, [&](const std::string& each) {
    return (!name.empty() && fnmatch(each.c_str(), name.c_str(), 0) == 0) ||
           fnmatch(each.c_str(), place.file.c_str(), FNM_LEADING_DIR) == 0;
  });
  if (pattern == ignored.end()) {
    return false;
  }
  add_skipped(place, fmt::format("{}, by --ignore {}", name.empty() ? "this" : name, *pattern));
  return true;
}

void Report::add(Kind kind, const std::string& name, Place place) {
  const std::optional<Support> support = support_for(kind, name);
  if (!support) {
    return;
  }
  const std::string title = kind == Kind::kFunction ? without_phase(name) : name;
  if (support->status == Status::kLimited && (kind == Kind::kHeader || kind == Kind::kLibrary) &&
      name.find("torch_npu") != std::string::npos) {
    add_gap(place, "torch_npu", "what C++ asks of torch_npu is not read; run the program");
  }
  if (support->status < Status::kMissing || !skips(title, place)) {
    Entry& entry = entries[{kind, title}];
    entry.support = *support;
    entry.places.insert(std::move(place));
  }
}

void Report::add_unseen(Kind kind, const std::string& name, const Place& place, bool is_own) {
  if (is_provided(kind, name) || is_unrelated(kind, name)) {
    return;
  }
  const char* noun = kind == Kind::kHeader   ? "header"
                     : kind == Kind::kModule ? "module"
                                             : "library";
  if (support_for(kind, name)) {
    add(kind, name, place);
  } else if (looks_like_wrapper(kind == Kind::kLibrary
                                    ? library_stem(name).substr(name.starts_with("lib") ? 3 : 0)
                                    : name)) {
    add_gap(
        place, name,
        fmt::format("the {} {} was not found, and may be ACL or a wrapper of it; add {}", noun,
                    name, kind == Kind::kLibrary ? "it to the scan" : "its sources to the scan"));
  } else if (is_own) {
    add_gap(place, name,
            fmt::format("the {} {} was not found; add its folder to the scan", noun, name));
  } else {
    unseen_.push_back({name, fmt::format("the {} {}", noun, name), place});
  }
}

void Report::add_undefined_macro(const std::string& name, const Place& place) {
  add_gap(place, name,
          name + " is not defined in a header that this file includes; add its header to the scan");
}

void Report::add_gap(const Place& place, const std::string& name, std::string text) {
  if (!skips(name, place)) {
    gaps.emplace(place, std::move(text));
  }
}

void Report::add_operator_call(const std::string& type, const Place& call) {
  spells_operator_type_.try_emplace(call, true).first->second &= !type.empty();
  if (!type.empty()) {
    add(Kind::kOperator, type, call);
  }
}

// A variable's strings may show a custom type. They cannot show that it takes no other value.
void Report::follow_operator_variables(const Owners& owners) {
  std::set<std::string> callers;
  for (const auto& [key, entry] : entries) {
    if (!takes_operator_type(key.second)) {
      continue;
    }
    for (const Place& place : entry.places) {
      if (!spells_operator_type_[place]) {
        callers.insert(owners.of(place.file));
        add_gap(place, key.second,
                key.second +
                    " is given a type of operator that is known only at run time, and may be "
                    "a custom one; run the program with ACL_SHIM_TRACE=1");
      }
    }
  }
  const auto users = owners.with_users({callers.begin(), callers.end()});
  for (const auto& [type, place] : operator_variables_) {
    if (users.contains(owners.of(place.file))) {
      add(Kind::kOperator, type, place);
    }
  }
}

void Report::leave_out(const std::string& file, std::string why, bool wholly) {
  if (const std::string real = real_path(file); !real.empty()) {
    left_out_.emplace(real, LeftOut{std::move(why), wholly});
  }
}

void Report::drop_files_left_out() {
  std::unordered_map<std::string, std::string> real_paths;
  const auto drops = [&](const Place& place, bool is_lacking_name) {
    const auto [known, is_new] = real_paths.try_emplace(place.file);
    known->second = is_new ? real_path(place.file) : known->second;
    const auto found = left_out_.find(known->second);
    if (found == left_out_.end() || (is_lacking_name && !found->second.wholly)) {
      return false;
    }
    add_skipped({place.file}, found->second.why);
    return true;
  };
  std::erase_if(gaps, [&](const Note& gap) { return drops(gap.place, false); });
  std::erase_if(unseen_, [&](const Unseen& each) { return drops(each.place, false); });
  for (auto& [key, entry] : entries) {
    if (entry.support.status >= Status::kMissing) {
      std::erase_if(entry.places, [&](const Place& place) { return drops(place, true); });
    }
  }
  std::erase_if(entries, [](const auto& each) { return each.second.places.empty(); });
}

std::set<std::string> Report::python_files_with(
    const std::unordered_set<std::string_view>& files) const {
  std::set<std::string> reached;
  for (const std::string_view file : files) {
    if (file.ends_with(".py")) {
      reached.insert(real_path(file));
    }
  }
  for (const FileLinks* links : {&importers_, &imported_}) {
    for (std::vector pending(reached.begin(), reached.end()); !pending.empty();) {
      const auto next = links->find(pending.back());
      pending.pop_back();
      if (next != links->end()) {
        std::ranges::copy_if(next->second, std::back_inserter(pending),
                             [&](const std::string& file) { return reached.insert(file).second; });
      }
    }
  }
  return reached;
}

// Each program is judged by itself, so that its neighbour's use of ACL does not vouch for it.
void Report::finish(const FileGraph& graph) {
  const Owners owners(graph);
  follow_operator_variables(owners);
  if (!left_out_.empty()) {
    drop_files_left_out();
  }
  std::unordered_set<std::string_view> files;
  for (const auto& [key, entry] : entries) {
    // A script that converts a model does not show how the program runs it.
    if (key.first == Kind::kCommand && entry.support.status < Status::kMissing) {
      continue;
    }
    for (const Place& place : entry.places) {
      files.insert(place.file);
    }
  }
  std::unordered_set<std::string> explained;
  for (const std::string_view file : files) {
    explained.insert(owners.of(std::string(file)));
  }
  for (const std::string& file : python_files_with(files)) {
    explained.insert(owners.of(file));
  }
  explained = owners.with_users(std::move(explained));
  for (const Note& gap : gaps) {
    explained.insert(owners.of(gap.place.file));
  }
  for (const auto& [name, title, place] : unseen_) {
    if (explained.contains(owners.of(place.file))) {
      add_skipped(place, title + " was not found, and is taken to have no ACL in it");
    } else {
      add_gap(place, name,
              "no use of ACL was found in this program or folder, so it may lie behind " + title +
                  "; add that to the scan");
    }
  }
}

size_t Report::count(Status status) const {
  return std::ranges::count_if(
      entries, [&](const auto& entry) { return entry.second.support.status == status; });
}

Verdict Report::verdict() const {
  if (count(Status::kMissing) + count(Status::kOutOfScope) != 0) {
    return Verdict::kFail;
  }
  return gaps.empty() ? Verdict::kPass : Verdict::kIncomplete;
}

}  // namespace aclshim::scan
