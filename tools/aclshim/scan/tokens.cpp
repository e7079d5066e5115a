#include "tools/aclshim/scan/tokens.h"

#include "tools/aclshim/base/text.h"
#include "tools/aclshim/readers/line_reader.h"

namespace aclshim::scan {
namespace {

class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text) {}

  size_t position() const { return position_; }

  // Moves to the next token, and notes in it what was passed. False at the end of the text.
  bool skip_to(Token& token) {
    for (; position_ < text_.size(); token.follows_space = true) {
      if (rest().starts_with("//")) {
        position_ = find("\n");
      } else if (rest().starts_with("/*")) {
        position_ += 2;
        position_ = find("*/") + 2;
      } else if (static_cast<signed char>(peek()) <= ' ') {  // A blank, or outside ASCII.
        token.starts_line |= peek() == '\n';
        token.follows_bad_byte |= peek() == LineReader::kBadByte;
        ++position_;
      } else {
        return true;
      }
    }
    return false;
  }

  void read(Token& token) {
    if (is_digit(peek())) {
      read_number(token);
    } else if (is_name_character(peek())) {
      read_name_or_prefixed_literal(token);
    } else if (peek() == '"' || peek() == '\'') {
      read_quoted(token);
    } else {
      const bool pair = is_one_of(rest().substr(0, 2), {"##", "::", "->", "<<", "&&", "==", "!="});
      token.type = Token::Type::kPunctuation;
      token.text = take_until(position_ + (rest().starts_with("...") ? 3 : pair ? 2 : 1));
    }
  }

 private:
  std::string_view rest() const { return text_.substr(position_); }
  char at(size_t index) const { return index < text_.size() ? text_[index] : '\n'; }
  char peek() const { return at(position_); }
  size_t find(std::string_view what) const {
    return std::min(text_.find(what, position_), text_.size());
  }
  std::string_view take_until(size_t end) {
    const std::string_view taken = rest().substr(0, end - position_);
    position_ += taken.size();
    return taken;
  }

  void read_number(Token& token) {
    size_t end = position_;
    while (is_name_character(at(end)) || at(end) == '.' ||
           (at(end) == '\'' && is_name_character(at(end + 1)))) {
      ++end;
    }
    token.text = take_until(end);
  }

  void read_name_or_prefixed_literal(Token& token) {
    size_t end = position_;
    while (is_name_character(at(end))) {
      ++end;
    }
    const std::string_view name = take_until(end);
    if (peek() == '"' && is_one_of(name, {"R", "LR", "uR", "UR", "u8R"}) && read_raw(token)) {
      return;
    }
    if ((peek() == '"' || peek() == '\'') && is_one_of(name, {"L", "u", "U", "u8"})) {
      read_quoted(token);
      return;
    }
    token.type = Token::Type::kName;
    token.text = name;
  }

  bool read_raw(Token& token) {
    constexpr size_t kLongestDelimiter = 16;
    const size_t size = rest().substr(1, kLongestDelimiter + 1).find('(');
    if (size == std::string_view::npos) {
      return false;
    }
    const std::string closer = ')' + std::string(rest().substr(1, size)) + '"';
    position_ += size + 2;
    token.type = Token::Type::kString;
    token.text = take_until(find(closer));
    position_ += closer.size();
    return true;
  }

  // An unclosed quote, as in "#error don't", ends with its line.
  void read_quoted(Token& token) {
    const char quote = text_[position_++];
    size_t end = position_;
    while (at(end) != quote && at(end) != '\n') {
      end += at(end) == '\\' && at(end + 1) != '\n' ? 2 : 1;
    }
    const std::string_view contents = take_until(end);
    position_ += peek() == quote ? 1 : 0;
    token.type = quote == '"' ? Token::Type::kString : Token::Type::kOther;
    token.text = quote == '"' ? contents : "''";
  }

  std::string_view text_;
  size_t position_ = 0;
};

}  // namespace

Tokens tokenise(const SourceText& source, uint32_t file) {
  Tokens tokens;
  Lexer lexer(source.text);
  Token token;
  for (; lexer.skip_to(token); token = Token()) {
    token.starts_line |= tokens.empty();
    token.file = file;
    token.line = source.line_at(lexer.position());
    lexer.read(token);
    tokens.push_back(std::move(token));
  }
  if (token.follows_bad_byte) {
    token.line = source.line_at(source.text.size());
    tokens.push_back(std::move(token));
  }
  return tokens;
}

std::vector<size_t> closing_parentheses(TokenSpan tokens) {
  std::vector<size_t> closers(tokens.size());
  std::vector<size_t> open;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].is("(")) {
      open.push_back(i);
    } else if (tokens[i].is(")") && !open.empty()) {
      closers[open.back()] = i;
      open.pop_back();
    }
  }
  return closers;
}

}  // namespace aclshim::scan
