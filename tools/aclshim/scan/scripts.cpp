#include "tools/aclshim/scan/scripts.h"

#include <utility>
#include <vector>

#include "tools/aclshim/base/text.h"

namespace aclshim::scan {
namespace {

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
