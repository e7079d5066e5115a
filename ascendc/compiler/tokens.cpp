#include "ascendc/compiler/tokens.h"

#include <algorithm>
#include <cctype>
#include <iomanip>
#include <sstream>

namespace ascendc {
namespace {

bool is_digit(char character) { return character >= '0' && character <= '9'; }

std::size_t length_of_quoted(std::string_view text) {
  std::size_t end = 1;
  for (; end < text.size() && text[end] != text[0] && text[end] != '\n'; ++end) {
    end += text[end] == '\\' ? 1 : 0;
  }
  return end + 1;
}

// `text` starts at the quote.
std::size_t length_of_raw_string(std::string_view text) {
  const std::string closer = ')' + std::string(text.substr(1, text.find('(') - 1)) + '"';
  return std::min(text.find(closer), text.size()) + closer.size();
}

std::size_t length_of_number(std::string_view text) {
  std::size_t end = 1;
  while (end < text.size() &&
         (is_word_character(text[end]) || text[end] == '.' || text[end] == '\'')) {
    ++end;
  }
  return end;
}

std::size_t length_of_token(std::string_view text) {
  if (text[0] == '"' || text[0] == '\'') {
    return length_of_quoted(text);
  }
  if (is_digit(text[0])) {
    return length_of_number(text);
  }
  if (is_word_character(text[0])) {
    const std::size_t end =
        std::find_if_not(text.begin(), text.end(), is_word_character) - text.begin();
    const std::string_view word = text.substr(0, end);
    const bool is_raw =
        text.substr(end).starts_with('"') &&
        (word == "R" || word == "LR" || word == "uR" || word == "UR" || word == "u8R");
    return is_raw ? end + length_of_raw_string(text.substr(end)) : end;
  }
  if (text.starts_with("...")) {
    return 3;
  }
  return text.starts_with("::") || text.starts_with("->") ? 2 : 1;
}

}  // namespace

bool is_word_character(char character) {
  const auto byte = static_cast<unsigned char>(character);
  return std::isalnum(byte) != 0 || byte == '_' || byte == '$' || byte >= 0x80;
}

Tokens::Tokens(std::string_view text) : text_(text) {
  while (!text.empty()) {
    std::size_t length = 1;
    if (text[0] == '#') {
      length = text.find('\n');
    } else if (std::isspace(static_cast<unsigned char>(text[0])) == 0) {
      length = length_of_token(text);
      tokens_.push_back(text.substr(0, length));
    }
    text.remove_prefix(std::min(length, text.size()));
  }
}

bool Tokens::is_word(std::size_t index) const {
  const std::string_view token = (*this)[index];
  return !token.empty() && !is_digit(token.front()) && is_word_character(token.front()) &&
         token.back() != '"';
}

bool Tokens::is_one_of(std::size_t index, std::initializer_list<std::string_view> spellings) const {
  return std::ranges::find(spellings, (*this)[index]) != spellings.end();
}

std::size_t Tokens::partner(std::size_t index) const {
  constexpr std::string_view kBrackets = "([{)]>";
  constexpr std::string_view kPartners = ")]}([<";
  const std::string_view bracket = (*this)[index];
  const std::size_t kind = kBrackets.find(bracket);
  const std::string_view wanted = kPartners.substr(kind, 1);
  const bool forwards = kind < 3;
  std::size_t depth = 0;
  for (std::size_t at = index; at < size(); forwards ? ++at : --at) {
    if (tokens_[at] == bracket) {
      ++depth;
    } else if (tokens_[at] == wanted && --depth == 0) {
      return at;
    } else if (bracket == ">" && tokens_[at] == ")") {
      at = partner(at);
    }
  }
  fail_at(index, "no '" + std::string(wanted) + "' matches this '" + std::string(bracket) + "'");
}

std::string Tokens::joined(std::size_t begin, std::size_t end) const {
  std::string line;
  for (std::size_t index = begin; index < end; ++index) {
    const bool touches =
        index > begin && offset(index - 1) + tokens_[index - 1].size() == offset(index);
    line.append(touches ? "" : " ").append(tokens_[index]);
  }
  return line;
}

void Tokens::fail_at(std::size_t index, const std::string& message) const {
  std::istringstream before(std::string(text_.substr(0, offset(index) + 1)));
  std::string file;
  long number = 0;
  for (std::string line; std::getline(before, line); ++number) {
    if (line.starts_with("# ") && is_digit(line[2])) {
      std::istringstream(line.substr(2)) >> number >> std::quoted(file);
      --number;
    }
  }
  throw SourceError(file + ":" + std::to_string(number - 1) + ": error: " + message);
}

}  // namespace ascendc
