// Splits preprocessed C++ finely enough to find kernels and launches in it.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace ascendc {

// Its text is a whole diagnostic, which starts with a file and a line.
class SourceError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Views of the text. Punctuation is one character, except for ::, -> and the ellipsis. Directives,
// which are line markers and pragmas, are left out.
class Tokens {
 public:
  explicit Tokens(std::string_view text);

  std::size_t size() const { return tokens_.size(); }
  // Empty beyond either end.
  std::string_view operator[](std::size_t index) const {
    return index < size() ? tokens_[index] : std::string_view();
  }

  bool is_word(std::size_t index) const;
  bool is_one_of(std::size_t index, std::initializer_list<std::string_view> spellings) const;

  // The bracket that matches (, [ or { forwards, or ), ] or > backwards. Fails if there is none.
  std::size_t partner(std::size_t index) const;

  // The tokens from `begin` to before `end`, on one line.
  std::string joined(std::size_t begin, std::size_t end) const;

  std::size_t offset(std::size_t index) const { return tokens_.at(index).data() - text_.data(); }

  // Throws SourceError, with the token's place in the user's files.
  [[noreturn]] void fail_at(std::size_t index, const std::string& message) const;

 private:
  std::string_view text_;
  std::vector<std::string_view> tokens_;
};

bool is_word_character(char character);

}  // namespace ascendc
