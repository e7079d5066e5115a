#include "tools/aclshim/scan/scripts.h"

#include <set>
#include <vector>

#include "tools/aclshim/scan/characters.h"

namespace aclshim::scan {
namespace {

// Quotes are dropped, since a command is often kept in a string, and run later.
std::vector<std::string_view> words_of(std::string_view line) {
  return split(line, [](char c) {
    return std::string_view(" \t\n\"'`()[],;|&=@").find(c) != std::string_view::npos;
  });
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
  for (const std::string_view line : split(text, [](char c) { return c == '\n'; })) {
    visit(line, Place{file, source.line_at(line.data() - text.data())});
  }
}

}  // namespace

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
  }
  // These options give atc away when a variable holds its name.
  if (contains_one_of(line, {"--soc_version"}) &&
      contains_one_of(line, {"--framework", "--singleop"})) {
    report.add(Kind::kCommand, "atc", place);
  }
}

void scan_script(const SourceText& script, const std::string& file, Evidence& evidence,
                 Report& report) {
  std::vector<std::pair<std::string, Place>> linked;
  std::set<std::string, std::less<>> built;
  std::string cmake_command;
  for_each_line(script, file, [&](std::string_view whole_line, const Place& place) {
    const std::string_view line = without_comment(whole_line);
    find_commands(line, place, report);
    const std::vector<std::string_view> words = words_of(line);
    // As in ATC=atc.
    if (words.size() == 2 && line.find('=') != std::string_view::npos &&
        (words[1].find('/') == std::string_view::npos || words[1].ends_with("/bin/atc"))) {
      report.add(Kind::kCommand, std::string(words[1].substr(words[1].rfind('/') + 1)), place);
    }
    for (const std::string_view word : words) {
      const std::string command = lower_case(std::string(word));
      if (is_one_of(command, {"target_link_libraries", "link_libraries", "add_library",
                              "add_compile_definitions", "target_compile_definitions"})) {
        cmake_command = command;
      } else if (word.starts_with("-D") || cmake_command.ends_with("definitions")) {
        if (const std::string name(word.substr(word.starts_with("-D") ? 2 : 0));
            is_spelled_like_constant(name)) {
          evidence.add_build_definition(name, file);
        }
      } else if (cmake_command == "add_library") {
        built.emplace(word);
      } else if (word.starts_with("-l")) {
        linked.emplace_back(word.substr(2), place);
      } else if (!cmake_command.empty()) {
        linked.emplace_back(word, place);
      }
    }
    if (line.find(')') != std::string_view::npos) {
      cmake_command.clear();
    }
  });
  for (const auto& [name, place] : linked) {
    const std::string stem = library_stem(name);
    // Unrelated software has a libgraph too.
    if (!built.contains(name) && name != "graph") {
      report.add(Kind::kLibrary, (stem.starts_with("lib") ? "" : "lib") + stem + ".so", place);
    }
  }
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
