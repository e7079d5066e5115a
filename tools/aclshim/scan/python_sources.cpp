#include "tools/aclshim/scan/python_sources.h"

#include "tools/aclshim/scan/characters.h"
#include "tools/aclshim/scan/source_text.h"

namespace aclshim::scan {
namespace {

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

bool is_sibling_module(const std::filesystem::path& importer, const std::string& module) {
  std::error_code ignored;
  return exists(importer.parent_path() / (module + ".py"), ignored) ||
         exists(importer.parent_path() / module / "__init__.py", ignored);
}

}  // namespace

void scan_python_source(const std::filesystem::path& path, Report& report) {
  const SourceText source = read_source_text(path);
  std::string_view keyword;  // The first word of the statement.
  std::string_view previous;
  for (size_t next = 0; next < source.text.size();) {
    const size_t start = next;
    const std::string_view token = python_token_at(source.text, start);
    next += token.size();
    if (is_one_of(token, {"\n", ";", ":"})) {
      keyword = previous = {};
    } else if (!is_one_of(token, {" ", "\t"})) {
      const bool is_module = (keyword == "from" && previous == "from") ||
                             (keyword == "import" && is_one_of(previous, {"import", ","}));
      const std::string module(is_module ? token.substr(0, token.find('.')) : "");
      if (support_for(Kind::kModule, module) && !is_sibling_module(path, module)) {
        report.add(Kind::kModule, module, {path, source.line_at(start)});
      }
      keyword = keyword.empty() ? token : keyword;
      previous = token;
    }
  }
}

}  // namespace aclshim::scan
