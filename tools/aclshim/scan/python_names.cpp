#include "tools/aclshim/scan/python_names.h"

#include <algorithm>
#include <array>

#include "tools/aclshim/base/text.h"
#include "tools/aclshim/scan/catalogue.h"

namespace aclshim::scan {
namespace {

constexpr std::array<std::string_view, 4> kPackages{"acl", "torch", "torch_npu", "triton"};

std::string package_of(const std::string& name) { return name.substr(0, name.find('.')); }

bool is_followed(const std::string& name) {
  return std::ranges::count(kPackages, package_of(name)) != 0;
}

// Empty unless the word is a string, and one of `ends` or nothing follows it.
std::string_view plain_string_at(const std::vector<PythonWord>& words, size_t at,
                                 std::initializer_list<std::string_view> ends) {
  const bool is_plain = at < words.size() && words[at].text.size() > 2 &&
                        is_one_of(words[at].text.substr(0, 1), {"\"", "'"}) &&
                        (at + 1 == words.size() || is_one_of(words[at + 1].text, ends));
  return is_plain ? words[at].text.substr(1, words[at].text.size() - 2) : std::string_view();
}

// The code between the braces of a formatted string. A string inside it keeps its first quote.
std::vector<PythonWord> words_in_fields(const PythonWord& string) {
  const auto in_name = [](char c) { return is_name_character(c) || c == '.'; };
  std::vector<PythonWord> words;
  int depth = 0;
  for (std::string_view rest = string.text; !rest.empty();) {
    size_t size = depth == 0 && rest.starts_with("{{") ? 2 : 1;
    if (depth > 0 && (in_name(rest[0]) || rest[0] == '"' || rest[0] == '\'')) {
      size = std::find_if_not(rest.begin() + 1, rest.end(), in_name) - rest.begin();
    }
    const std::string_view word = rest.substr(0, size);
    rest.remove_prefix(size);
    depth += word == "{" ? 1 : 0;
    if (depth > 0 && word != " ") {
      words.push_back({word, string.line});
      depth -= word == "}" ? 1 : 0;
    }
  }
  return words;
}

// Looks among the arguments that start here. A limit keeps nested calls from costing a square.
void find_backend(const std::vector<PythonWord>& words, size_t start, PythonNames::Use& use) {
  constexpr size_t kMostWords = 256;
  int depth = 0;
  for (size_t i = start; i + 1 < std::min(words.size(), start + kMostWords) && depth >= 0; ++i) {
    const std::string_view word = words[i].text;
    depth += is_one_of(word, {"(", "[", "{"}) ? 1 : is_one_of(word, {")", "]", "}"}) ? -1 : 0;
    if (depth == 0 && (word == "backend" || word == "*") &&
        words[i + 1].text == (word == "*" ? "*" : "=")) {
      use.has_backend = true;
      use.backend = word == "*" ? use.backend : plain_string_at(words, i + 2, {",", ")"});
    }
  }
}

}  // namespace

void PythonNames::add_import(const std::vector<PythonWord>& words) {
  const bool is_from = words[0].text == "from";
  for (size_t i = 1; i < words.size(); ++i) {
    const std::string_view word = words[i].text;
    if (!is_one_of(words[i - 1].text, {"import", ",", "("}) || is_one_of(word, {"(", ")"})) {
      continue;
    }
    const std::string module(is_from ? words[1].text : word);
    const std::string full = is_from ? module + "." + std::string(word) : module;
    if (word == "*" && is_followed(module)) {
      starred_.push_back(module);
    } else if (is_followed(module)) {
      const bool is_renamed = i + 2 < words.size() && words[i + 1].text == "as";
      const std::string package = package_of(module);
      const std::string own(is_renamed ? words[i + 2].text : is_from ? word : package);
      imported_[own] = is_renamed || is_from ? full : package;
      uses.push_back({is_renamed || is_from ? own : full, words[i].line, "import", {}});
    } else if (is_from) {
      // Another module may have imported it.
      for (const std::string_view package : kPackages) {
        if (word == "*" || word == package) {
          imported_.emplace(package, package);
        }
      }
    }
  }
}

void PythonNames::add_statement(std::vector<PythonWord> words) {
  std::erase_if(words, [](const PythonWord& word) { return is_one_of(word.text, {"\\", "\r"}); });
  if (words.size() > 1 && is_one_of(words[0].text, {"import", "from"})) {
    add_import(words);
    return;
  }
  for (size_t i = 0; i < words.size(); ++i) {
    if (i > 0 && is_one_of(words[i].text.substr(0, 1), {"\"", "'"}) &&
        is_one_of(lower_case(std::string(words[i - 1].text)), {"f", "fr", "rf"})) {
      add_statement(words_in_fields(words[i]));
    }
    // A method of a result starts with a dot.
    if (!is_name_character(words[i].text[0]) && words[i].text[0] != '.') {
      continue;
    }
    Use use{std::string(words[i].text), words[i].line, {}, {}};
    use.callee = i >= 2 && words[i - 1].text == "(" ? words[i - 2].text : "";
    // A line may break at a dot.
    while (i + 1 < words.size() && (use.name.ends_with('.') || words[i + 1].text[0] == '.')) {
      use.name += words[++i].text;
    }
    const std::string_view next = i + 1 < words.size() ? words[i + 1].text : "";
    std::string holder = lower_case(use.name);
    std::erase(holder, '_');
    use.is_tested = is_one_of(next, {"=", "is"});
    if (next == "(") {
      use.is_called = true;
      use.literal = plain_string_at(words, i + 2, {",", ")"});
      find_backend(words, i + 2, use);
    } else if (next == "=" && contains_one_of(holder, {"optype", "operatortype"})) {
      operator_types.push_back({plain_string_at(words, i + 2, {",", ")"}), use.line});
    }
    uses.push_back(std::move(use));
  }
}

std::string PythonNames::full_name_of(const std::string& name) const {
  const size_t dot = std::min(name.find('.'), name.size());
  if (const auto found = imported_.find(name.substr(0, dot)); found != imported_.end()) {
    return found->second + name.substr(dot);
  }
  for (const std::string& module : starred_) {
    const std::string head = module + "." + name.substr(0, dot);
    if (is_declared_function(head) || is_pyacl_module(head) ||
        support_for(Kind::kTorchName, head)) {
      return head + name.substr(dot);
    }
  }
  return {};
}

}  // namespace aclshim::scan
