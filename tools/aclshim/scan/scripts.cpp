#include "tools/aclshim/scan/scripts.h"

#include <utility>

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

// Quotes are dropped, since a command is often kept in a string, and run later.
std::vector<std::string_view> words_of(std::string_view line) {
  return split(line, " \t\n\"'`()[],;|&=@");
}

std::string_view without_comment(std::string_view line) {
  char quote = '\0';
  for (size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (c == '\\') {
      ++i;
    } else if (c == '"' || c == '\'') {
      quote = quote == '\0' ? c : quote == c ? '\0' : quote;
    } else if (c == '#' && quote == '\0' && (i == 0 || line[i - 1] == ' ' || line[i - 1] == '\t')) {
      return line.substr(0, i);
    }
  }
  return line;
}

bool only_prints(std::string_view line, const std::vector<std::string_view>& words) {
  return !words.empty() && is_one_of(words[0], {"echo", "printf", "message"}) &&
         !contains_one_of(line, {";", "|", "&", "`", "$(", ">"});
}

template <typename Visit>
void for_each_line(const SourceText& source, const std::string& file, Visit visit) {
  const std::string_view text = source.text;
  for (const std::string_view line : split(text, "\n")) {
    visit(line, Place{file, source.line_at(line.data() - text.data())});
  }
}

void read_cmake_commands(const SourceText& script, const std::string& file, Links& links) {
  std::string command;
  std::vector<Links::Word> words;
  size_t depth = 0;
  for_each_line(script, file, [&](std::string_view whole_line, const Place& place) {
    for (std::string_view line = without_comment(whole_line); !line.empty();) {
      const size_t end = std::min(line.find_first_of("()"), line.size());
      for (const std::string_view word : words_of(line.substr(0, end))) {
        words.push_back({std::string(word), place});
      }
      const std::string_view bracket = line.substr(end, 1);
      if (bracket == "(" && depth++ == 0) {
        command = words.empty() ? "" : lower_case(words.back().text);
        words.clear();
      } else if (bracket == ")") {
        // Even a nested one ends it, so that a stray bracket in a string hides nothing later.
        links.add_cmake_command(std::exchange(command, ""), std::exchange(words, {}));
        depth = 0;
      }
      line.remove_prefix(end + bracket.size());
    }
  });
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

void Links::add_choices(const std::vector<std::string_view>& words, const Place& place) {
  // A test that is negated most often stops the build.
  if (std::ranges::any_of(words, [](auto word) { return is_one_of(word, {"NOT", "!"}); })) {
    return;
  }
  bool is_tested = false;
  for (size_t i = 1; i < words.size(); ++i) {
    is_tested |= is_one_of(words[i - 1], {"EXISTS", "wildcard"}) ||
                 (is_one_of(words[i - 1], {"-f", "-e"}) && i > 1 &&
                  is_one_of(words[i - 2], {"if", "test", "shell"}));
    if (is_one_of(words[i - 1], {"subst", "filter-out"})) {
      removed_sources_.push_back({std::string(words[i]), place});
    } else if (is_tested && words[i].ends_with(".so")) {
      probed_[place.file].insert(library_stem(words[i]));
    }
  }
}

// As AclLite's Makefile does with its camera, where the board's library is absent.
void Links::leave_out_sources(Report& report) const {
  for (const auto& [source, place] : removed_sources_) {
    const auto probed = probed_.find(place.file);
    if (probed == probed_.end()) {
      continue;
    }
    for (const std::string& stem : probed->second) {
      if (support_for(Kind::kLibrary, stem + ".so")) {
        report.leave_out(absolute_folder_of(place.file) + "/" + source,
                         "its Makefile leaves it out where there is no " + stem + ".so", true);
      }
    }
  }
}

void Links::add_to(Report& report, const std::set<std::string>& scanned) const {
  leave_out_sources(report);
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
    if (const auto probed = probed_.find(word.place.file);
        probed != probed_.end() && probed->second.contains(stem) &&
        support_for(Kind::kLibrary, stem + ".so")) {
      report.add_skipped(word.place, stem + ".so is linked only where it exists");
    } else if (looks_like_wrapper(stem.substr(3)) && !built.contains(stem) &&
               !scanned.contains(stem)) {
      report.add_unseen(Kind::kLibrary, stem + ".so", word.place);
    } else {
      report.add(Kind::kLibrary, stem + ".so", word.place);
    }
  }
}

void find_commands(std::string_view line, const Place& place, Report& report) {
  const std::vector<std::string_view> words = words_of(line);
  if (only_prints(line, words)) {
    return;
  }
  for (size_t i = 0; i + 1 < words.size(); ++i) {
    // A folder of the same name has no option after it.
    const std::string_view next = words[i + 1];
    const size_t slash = words[i].rfind('/');
    const bool is_in_bin = slash == std::string_view::npos || words[i].find("bin/") == slash - 3;
    if (next.starts_with("--") || next == "gen" ||
        (is_in_bin && (next.starts_with('-') || next.starts_with('$') || next.starts_with('{') ||
                       next.starts_with('%')))) {
      report.add(Kind::kCommand, std::string(words[i].substr(slash + 1)), place);
    }
    // The command's name may be on an earlier line.
    if ((is_one_of(words[i], {"--framework", "-framework"}) && next == "1") ||
        (is_one_of(words[i], {"--model", "-model"}) && next.ends_with(".air"))) {
      report.add(Kind::kCommand, "--framework=1", place);
    }
  }
  // These options give atc away when a variable holds its name.
  if (contains_one_of(line, {"--soc_version"}) &&
      contains_one_of(line, {"--framework", "--singleop"})) {
    report.add(Kind::kCommand, "atc", place);
  }
}

void scan_script(const SourceText& script, const std::string& file, Evidence& evidence,
                 Links& links, Report& report) {
  if (const std::string name = lower_case(file);
      name.ends_with("cmakelists.txt") || name.ends_with(".cmake")) {
    read_cmake_commands(script, file, links);
  }
  bool in_definitions = false;
  for_each_line(script, file, [&](std::string_view whole_line, const Place& place) {
    const std::string_view line = without_comment(whole_line);
    find_commands(line, place, report);
    const std::vector<std::string_view> words = words_of(line);
    links.add_choices(words, place);
    // As in ATC=atc.
    if (words.size() == 2 && line.find('=') != std::string_view::npos &&
        (words[1].find('/') == std::string_view::npos || words[1].ends_with("/bin/atc"))) {
      report.add(Kind::kCommand, std::string(words[1].substr(words[1].rfind('/') + 1)), place);
    }
    std::string_view previous;
    for (const std::string_view word : words) {
      if (is_one_of(lower_case(std::string(word)),
                    {"add_compile_definitions", "target_compile_definitions"})) {
        in_definitions = true;
      } else if (word.starts_with("-D") || in_definitions) {
        if (const std::string name(word.substr(word.starts_with("-D") ? 2 : 0));
            is_spelled_like_constant(name)) {
          evidence.add_build_definition(name, file);
        }
      } else if (word.starts_with("-l")) {
        links.add_linked({std::string(word), place});
      } else if (word.ends_with(".so:") || word.ends_with(".a:")) {
        links.add_built({std::string(word.substr(0, word.size() - 1)), place});
      } else if (previous == "-o" && word.ends_with(".so")) {
        links.add_built({std::string(word), place});
      }
      previous = word;
    }
    in_definitions &= line.find(')') == std::string_view::npos;
  });
}

void scan_other_language(const SourceText& source, const std::string& file, Report& report) {
  bool found = false;
  for_each_line(source, file, [&](std::string_view line, const Place& place) {
    if (!found && contains_one_of(line, {"aclrt", "aclnn", "aclmdl", "aclInit", "acl/acl",
                                         "import acl", "acllite", "ais_bench", "torch_npu"})) {
      found = true;
      report.add_gap(place, "",
                     "it mentions ACL in a language that scan does not read; scan the built "
                     "program, or the Python that a notebook exports");
    }
  });
}

}  // namespace aclshim::scan
