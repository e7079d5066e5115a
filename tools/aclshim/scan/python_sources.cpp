#include "tools/aclshim/scan/python_sources.h"

#include <deque>
#include <set>

#include "tools/aclshim/line_reader.h"
#include "tools/aclshim/scan/characters.h"
#include "tools/aclshim/scan/file_graph.h"
#include "tools/aclshim/scan/scripts.h"
#include "tools/aclshim/scan/source_text.h"

namespace aclshim::scan {
namespace {

namespace fs = std::filesystem;

constexpr size_t kLongestModule = 255;

size_t end_of_python_string(std::string_view text, size_t start) {
  const std::string triple(3, text[start]);
  const std::string_view quote = text.substr(start, text.substr(start, 3) == triple ? 3 : 1);
  size_t end = start + quote.size();
  while (end < text.size() && !text.substr(end).starts_with(quote)) {
    if (text[end] == '\n' && quote.size() == 1) {
      return end;
    }
    end += text[end] == '\\' ? 2 : 1;
  }
  return end + quote.size();
}

// The next dotted name, string, comment or other character.
std::string_view python_token_at(std::string_view text, size_t start) {
  const auto in_name = [](char c) { return is_name_character(c) || c == '.'; };
  size_t end = start + 1;
  if (text[start] == '#') {
    end = text.find('\n', start);
  } else if (text[start] == '"' || text[start] == '\'') {
    end = end_of_python_string(text, start);
  } else if (in_name(text[start])) {
    end = std::find_if_not(text.begin() + start, text.end(), in_name) - text.begin();
  }
  return text.substr(start, end - start);
}

bool is_quoted(std::string_view token) { return token[0] == '"' || token[0] == '\''; }

struct Word {
  std::string_view text;
  uint32_t line;
};

// The tokens of one statement. A line goes on while a bracket is open.
std::vector<Word> next_statement(const SourceText& source, size_t& next) {
  std::vector<Word> words;
  for (int depth = 0; next < source.text.size();) {
    const std::string_view token = python_token_at(source.text, next);
    const uint32_t line = source.line_at(next);
    next += token.size();
    // No bracket holds an import, so a stray one must not hide the rest of the file.
    if (depth > 0 && token == "import") {
      const size_t from = words.size() >= 2 && words[words.size() - 2].text == "from" ? 2 : 0;
      words.erase(words.begin(), words.end() - static_cast<ptrdiff_t>(from));
      depth = 0;
    }
    depth += is_one_of(token, {"(", "[", "{"}) ? 1 : is_one_of(token, {")", "]", "}"}) ? -1 : 0;
    if (depth <= 0 && is_one_of(token, {"\n", ";", ":"})) {
      break;
    }
    if (!is_one_of(token, {" ", "\t", "\n", "\f"}) && token[0] != '#') {
      words.push_back({token, line});
    }
  }
  return words;
}

class PythonScan {
 public:
  PythonScan(const std::string& encoding, Report& report) : encoding_(encoding), report_(report) {}

  void add(const Input& input) {
    add_file(input);
    modules_.insert(input.path.stem());
    modules_.insert(fs::path(absolute_folder_of(input.path)).filename());
  }

  void run() {
    for (; !pending_.empty(); pending_.pop_front()) {
      const Input& input = pending_.front();
      try_reading(input.path, input.named, report_, [&] { read(input.path); });
    }
  }

 private:
  void add_file(const Input& input) {
    if (std::error_code ignored; seen_.insert(fs::canonical(input.path, ignored)).second) {
      pending_.push_back(input);
    }
  }

  void read(const fs::path& path) {
    const SourceText source = read_source_text(path, encoding_, report_);
    ++report_.sources;
    for (size_t next = 0; next < source.text.size();) {
      const std::vector<Word> words = next_statement(source, next);
      find_imports(words, path);
      find_in_strings(words, path);
      for (const Word& word : words) {
        if (word.text[0] == LineReader::kBadByte) {
          report_undecoded_code({path, word.line}, encoding_, report_);
        }
      }
    }
  }

  void find_imports(const std::vector<Word>& words, const fs::path& path) {
    const bool is_from = words.size() > 3 && words[0].text == "from";
    for (size_t i = 1; i < words.size() && (is_from || words[0].text == "import"); ++i) {
      if (is_one_of(words[i - 1].text, {"import", ",", "("}) &&
          !is_one_of(words[i].text, {"(", ")"})) {
        add_import(is_from ? words[1].text : words[i].text, is_from ? words[i].text : "",
                   {path, words[is_from ? 1 : i].line});
      }
    }
  }

  void find_in_strings(const std::vector<Word>& words, const fs::path& path) {
    // A statement that is only a string is a comment.
    if (words.size() < 2 || is_one_of(words[0].text, {"print", "raise", "assert"})) {
      return;
    }
    std::string strings;
    for (size_t i = 0; i < words.size(); ++i) {
      if (!is_quoted(words[i].text) || words[i].text.size() < 2) {
        continue;
      }
      const std::string_view text = words[i].text.substr(1, words[i].text.size() - 2);
      const std::string_view callee = i >= 2 && words[i - 1].text == "(" ? words[i - 2].text : "";
      const Place place{path, words[i].line};
      if (callee.ends_with("import_module") || callee == "__import__") {
        add_import(text, "", place);
      } else if ((callee.ends_with("CDLL") || callee.ends_with("LoadLibrary")) &&
                 (looks_like_wrapper(text) ||
                  contains_one_of(text, {"libacl", "libascend", "libopapi"}))) {
        report_.add_gap(place, std::string(text),
                        "calls through ctypes are not read; run the program with ACL_SHIM_TRACE=1");
      }
      strings.append(text).push_back(' ');
    }
    find_commands(strings, {path, words[0].line}, report_);
  }

  // Adds the module, and each package on its way, if they lie beside the importer.
  bool follow(std::string_view module, const fs::path& importer) {
    const size_t dots = std::min(module.find_first_not_of('.'), module.size());
    fs::path path = importer.parent_path();
    for (size_t up = 1; up < dots; ++up) {
      path /= "..";
    }
    bool found = false;
    std::error_code ignored;
    for (const std::string_view part : split(module, [](char c) { return c == '.'; })) {
      path /= part;
      for (const fs::path& file : {fs::path(path.string() + ".py"), path / "__init__.py"}) {
        if (is_regular_file(file, ignored)) {
          add_file({file.lexically_normal(), Input::Type::kPython, false});
          found = true;
        }
      }
      if (!is_directory(path, ignored)) {
        break;
      }
    }
    return found;
  }

  // `member` is what follows "from module import". It may be a module too.
  void add_import(std::string_view module, std::string_view member, const Place& place) {
    // Each member of the statement pays for the whole name, so its length is bounded.
    module = module.substr(0, kLongestModule);
    const bool is_own = follow(module, place.file);
    if (!member.empty()) {
      follow(std::string(module) + (module.ends_with('.') ? "" : ".") + std::string(member),
             place.file);
    }
    const std::string package(module.substr(0, module.find('.')));
    if (!is_own && support_for(Kind::kModule, package)) {
      report_.add(Kind::kModule, package, place);
      return;
    }
    // A program may put any folder on sys.path, so any scanned module of the name will do.
    std::vector<std::string_view> parts = split(module, [](char c) { return c == '.'; });
    if (!parts.empty() && !has_no_lower_case(member) &&
        !modules_.contains(std::string(parts.back())) && !is_unrelated(Kind::kModule, package)) {
      parts.push_back(member);
    }
    for (const std::string_view part : parts) {
      if (const std::string name(part);
          !is_own && looks_like_wrapper(name) && !modules_.contains(name)) {
        report_.add_unseen(Kind::kModule, name, place);
        return;
      }
    }
    if (!is_own && !package.empty() && !modules_.contains(package)) {
      report_.add_unseen(Kind::kModule, package, place);
    }
  }

  const std::string& encoding_;
  Report& report_;
  std::deque<Input> pending_;
  std::set<std::string> seen_;
  std::set<std::string> modules_;
};

}  // namespace

void scan_python_sources(const std::vector<Input>& inputs, const std::string& encoding,
                         Report& report) {
  PythonScan scan(encoding, report);
  for (const Input& input : inputs) {
    if (input.type == Input::Type::kPython) {
      scan.add(input);
    }
  }
  scan.run();
}

}  // namespace aclshim::scan
