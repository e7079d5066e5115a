#include <deque>
#include <set>

#include "tools/aclshim/base/paths.h"
#include "tools/aclshim/base/text.h"
#include "tools/aclshim/readers/line_reader.h"
#include "tools/aclshim/scan/pyacl_uses.h"
#include "tools/aclshim/scan/python_imports.h"
#include "tools/aclshim/scan/scan.h"
#include "tools/aclshim/scan/scripts.h"
#include "tools/aclshim/scan/source_text.h"
#include "tools/aclshim/scan/torch_uses.h"

namespace aclshim::scan {
namespace {

namespace fs = std::filesystem;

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

// The tokens of one statement. A line goes on while a bracket is open.
std::vector<PythonWord> next_statement(const SourceText& source, size_t& next) {
  std::vector<PythonWord> words;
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

// Whether the argument that starts here is one plain string.
bool is_literal(const std::vector<PythonWord>& words, size_t start) {
  return start + 1 < words.size() && is_quoted(words[start].text) &&
         is_one_of(words[start + 1].text, {")", ","});
}

bool imports_module(std::string_view callee) {
  return callee.ends_with("import_module") || callee == "__import__";
}

bool loads_library(std::string_view callee) {
  return callee.ends_with("CDLL") || callee.ends_with("PyDLL") || callee.ends_with("LoadLibrary");
}

bool takes_message(std::string_view callee) {
  return is_one_of(callee, {"print", "raise", "assert"}) || callee.ends_with("Error") ||
         callee.ends_with("Exception") || callee.ends_with("Exit");
}

bool names_api_library(std::string_view text) {
  return text.find(' ') == std::string_view::npos &&
         contains_one_of(text, {"libacl", "libascend", "libopapi"});
}

// How a framework is told to use an Ascend, through a plug-in that it loads by itself.
bool chooses_ascend(std::string_view token) {
  if (!is_quoted(token)) {
    return token.ends_with(".npu") || token.find(".npu.") != std::string_view::npos;
  }
  const std::string_view text = token.substr(1, token.size() - 2);
  return is_one_of(text, {"npu", "CANNExecutionProvider"}) || text.starts_with("npu:");
}

class PythonScan {
 public:
  PythonScan(const std::string& encoding, Report& report) : encoding_(encoding), report_(report) {}

  void add(const Input& input) {
    add_file(input);
    imports_.add_scanned_file(input);
  }

  void run(const std::vector<fs::path>& roots) {
    for (; !pending_.empty(); pending_.pop_front()) {
      const Input& input = pending_.front();
      try_reading(input.path, input.named, report_, [&] { read(input.path); });
    }
    imports_.add_to(report_, roots);
    torch_.add_to(report_);
  }

 private:
  void add_file(const Input& input) {
    if (seen_.insert(real_path(input.path)).second) {
      pending_.push_back(input);
    }
  }

  void read(const fs::path& path) {
    const SourceText source = read_source_text(path, encoding_, report_);
    ++report_.sources;
    const bool is_package = path.filename() == "__init__.py";
    const bool has_ffi = contains_one_of(source.text, {"ctypes", "cffi"});
    PythonNames names;
    std::vector<PythonWord> choices;
    for (size_t next = 0; next < source.text.size();) {
      const std::vector<PythonWord> words = next_statement(source, next);
      names.add_statement(words);
      find_imports(words, path);
      find_computed_names(words, path);
      find_search_paths(words, path);
      find_in_strings(words, path, has_ffi);
      for (const PythonWord& word : words) {
        if (is_package) {
          imports_.add_package_name(path, word.text);
        }
        if (chooses_ascend(word.text)) {
          choices.push_back(word);
        }
        if (word.text[0] == LineReader::kBadByte) {
          report_undecoded_code({path, word.line}, encoding_, report_);
        }
      }
    }
    // The program may have a module of that name.
    if (!is_file(path.parent_path() / "acl.py") &&
        !is_file(path.parent_path() / "acl/__init__.py")) {
      add_pyacl_uses(names, path, report_);
    }
    torch_.add_file(path, names, choices);
  }

  void find_imports(const std::vector<PythonWord>& words, const fs::path& path) {
    const bool is_from = words.size() > 3 && words[0].text == "from";
    for (size_t i = 1; i < words.size() && (is_from || words[0].text == "import"); ++i) {
      if (is_one_of(words[i - 1].text, {"import", ",", "("}) &&
          !is_one_of(words[i].text, {"(", ")"})) {
        imports_.add_import(is_from ? words[1].text : words[i].text, is_from ? words[i].text : "",
                            {path, words[is_from ? 1 : i].line});
      }
    }
  }

  void find_computed_names(const std::vector<PythonWord>& words, const fs::path& path) {
    for (size_t i = 0; i + 2 < words.size(); ++i) {
      const std::string_view callee = words[i].text;
      if ((imports_module(callee) || loads_library(callee)) && words[i + 1].text == "(" &&
          words[0].text != "def" && words[i + 2].text != "None" && !is_literal(words, i + 2)) {
        const std::string name(callee.substr(callee.rfind('.') + 1));
        report_.add_gap({path, words[i].line}, name,
                        name + " is given a name that is known only at run time; run the " +
                            "program with ACL_SHIM_TRACE=1");
      }
    }
  }

  void find_search_paths(const std::vector<PythonWord>& words, const fs::path& path) {
    if (words.empty() || !words[0].text.starts_with("sys.path")) {
      return;
    }
    fs::path joined;
    for (const PythonWord& word : words) {
      if (is_quoted(word.text) && word.text.size() > 2) {
        joined /= word.text.substr(1, word.text.size() - 2);
      }
    }
    imports_.add_search_path(path, joined.native());
  }

  void find_in_strings(const std::vector<PythonWord>& words, const fs::path& path, bool has_ffi) {
    // A statement that is only a string is a comment.
    if (words.size() < 2) {
      return;
    }
    std::string strings;
    // For each open bracket. A call inside print or assert still runs.
    std::vector<bool> in_message{takes_message(words[0].text)};
    for (size_t i = 0; i < words.size(); ++i) {
      const std::string_view word = words[i].text;
      if (is_one_of(word, {"(", "[", "{"})) {
        const std::string_view before = i > 0 ? words[i - 1].text : " ";
        const bool is_call =
            word == "(" && is_name_character(before.back()) && !before.ends_with(".format");
        in_message.push_back(is_call ? takes_message(before) : in_message.back());
      } else if (is_one_of(word, {")", "]", "}"}) && in_message.size() > 1) {
        in_message.pop_back();
      }
      if (!is_quoted(word) || word.size() < 2 || in_message.back()) {
        continue;
      }
      const std::string_view text = word.substr(1, word.size() - 2);
      const std::string_view callee = i >= 2 && words[i - 1].text == "(" ? words[i - 2].text : "";
      const Place place{path, words[i].line};
      if (imports_module(callee)) {
        imports_.add_import(text, "", place);
        if (is_pyacl_module(text)) {
          report_.add_gap(place, std::string(text),
                          "pyACL is imported by a call, so its functions are not read; run the "
                          "program with ACL_SHIM_TRACE=1");
        }
      } else if (((has_ffi || loads_library(callee)) && names_api_library(text)) ||
                 (loads_library(callee) && looks_like_wrapper(text))) {
        report_.add_gap(place, std::string(text),
                        "calls through ctypes are not read; run the program with ACL_SHIM_TRACE=1");
      }
      // The backend of torch.distributed.
      if (text == "hccl" || text.find("npu:hccl") != std::string_view::npos) {
        report_.add(Kind::kModule, "hccl", place);
      }
      strings.append(text).push_back(' ');
    }
    find_commands(strings, {path, words[0].line}, report_);
  }

  const std::string& encoding_;
  Report& report_;
  std::deque<Input> pending_;
  std::set<std::string> seen_;
  TorchUses torch_;
  PythonImports imports_{[this](const fs::path& file) {
    add_file({file, Input::Type::kPython, false});
  }};
};

}  // namespace

void scan_python_sources(const std::vector<Input>& inputs, const std::vector<fs::path>& roots,
                         Scan& scan) {
  PythonScan sources(scan.encoding, scan.report);
  for (const Input& input : inputs) {
    if (input.type == Input::Type::kPython) {
      sources.add(input);
    }
  }
  sources.run(roots);
}

}  // namespace aclshim::scan
