#include "tools/aclshim/scan/links.h"

#include "tools/aclshim/base/text.h"
#include "tools/aclshim/scan/file_graph.h"

namespace aclshim::scan {
namespace {

// libfoo for foo, -lfoo, dir/libfoo.a, Package::foo and $<$<CONFIG:Debug>:foo>.
std::string stem_of(std::string_view word) {
  word.remove_prefix(word.starts_with("-l") ? 2 : 0);
  word.remove_prefix(word.rfind(':') + 1);
  word = word.substr(0, word.find('>'));
  word.remove_suffix(word.ends_with(".a") ? 2 : 0);
  const std::string stem = library_stem(word);
  return stem.starts_with("lib") ? stem : "lib" + stem;
}

}  // namespace

void Links::assign(const Word& variable, const std::vector<Word>& values) {
  std::string folder = absolute_folder_of(variable.place.file);
  // A module in cmake/ is included by the project above it.
  if (variable.place.file.ends_with(".cmake") && lower_case(folder).ends_with("/cmake")) {
    folder.resize(folder.rfind('/'));
  }
  std::vector<Word>& known = variables_[{folder, variable.text}];
  known.insert(known.end(), values.begin(), values.end());
}

void Links::add_cmake_command(const std::string& command, std::vector<Word> arguments) {
  const auto cut_at = [&](std::initializer_list<std::string_view> keywords) {
    const auto keyword = std::ranges::find_if(
        arguments, [&](const Word& word) { return is_one_of(word.text, keywords); });
    const bool found = keyword != arguments.end();
    arguments.erase(keyword, arguments.end());
    return found;
  };
  const bool appends = command == "list" && !arguments.empty() &&
                       is_one_of(arguments[0].text, {"APPEND", "PREPEND", "INSERT"});
  if (appends) {
    arguments.erase(arguments.begin());
  }
  if (arguments.empty()) {
    return;
  }
  const Word first = arguments.front();
  if (command != "link_libraries") {
    arguments.erase(arguments.begin());
  }
  if (appends || command == "set" || command == "find_library") {
    cut_at({"CACHE", "HINTS", "PATHS", "PATH_SUFFIXES", "DOC"});
    assign(first, arguments);
  } else if (command == "link_libraries" || command == "target_link_libraries") {
    linked_.insert(linked_.end(), arguments.begin(), arguments.end());
  } else if (command.ends_with("_library") && !cut_at({"IMPORTED"})) {
    built_.push_back(first);
  }
}

// Each variable is expanded once for a folder, so one that holds itself does no harm.
std::vector<Links::Word> Links::expand(const std::vector<Word>& words) const {
  std::vector<Word> expanded;
  std::set<std::pair<std::string, std::string>> done;
  for (const Word& start : words) {
    const std::string folder = absolute_folder_of(start.place.file);
    for (std::vector<const Word*> pending{&start}; !pending.empty();) {
      const Word& word = *pending.back();
      pending.pop_back();
      const size_t open = word.text.rfind("${");
      const size_t close = word.text.find('}', open);
      if (close == std::string::npos || word.text.find('/', close) != std::string::npos) {
        expanded.push_back(word);
        continue;
      }
      const std::string name = word.text.substr(open + 2, close - open - 2);
      if (!done.emplace(folder, name).second) {
        continue;
      }
      for (const std::string_view around : folders_around(folder)) {
        if (const auto values = variables_.find({std::string(around), name});
            values != variables_.end()) {
          for (const Word& value : values->second) {
            pending.push_back(&value);
          }
        }
      }
    }
  }
  return expanded;
}

void Links::add_to(Report& report, const std::set<std::string>& scanned) const {
  std::set<std::string> built;
  std::set<std::pair<std::string, std::string>> built_by_file;
  for (const Word& word : expand(built_)) {
    built.insert(stem_of(word.text));
    built_by_file.emplace(word.place.file, stem_of(word.text));
  }
  for (const Word& word : expand(linked_)) {
    const std::string stem = stem_of(word.text);
    const bool is_option = word.text.starts_with('-') && !word.text.starts_with("-l");
    // Unrelated software has a libgraph too.
    if (is_option || stem == "libgraph" || word.text.starts_with("acl_shim::") ||
        stem.find('$') != std::string::npos || built_by_file.contains({word.place.file, stem})) {
      continue;
    }
    if (looks_like_wrapper(stem.substr(3)) && !built.contains(stem) && !scanned.contains(stem)) {
      report.add_unseen(Kind::kLibrary, stem + ".so", word.place);
    } else {
      report.add(Kind::kLibrary, stem + ".so", word.place);
    }
  }
}

}  // namespace aclshim::scan
