// Tokens, literals and declarations: the grammar that modules and function bodies share.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gpusim/ptx/types.h"

namespace gpusim::ptx {

[[noreturn]] void unsupported(std::string message);

// An opcode with its modifiers is one token; each word of a directive is its own.
class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text) { advance(); }

  bool done() const { return token_.empty(); }
  std::string_view peek() const { return token_; }
  std::string_view next();
  bool accept(std::string_view token);
  void expect(std::string_view token);
  void skip_past(std::string_view token);
  // Consumes `{ ... }` and returns all of it.
  std::string_view take_braces();

 private:
  void skip_blanks();
  void advance();

  std::string_view text_;
  size_t position_ = 0;
  std::string_view token_;
};

struct Literal {
  enum Kind : uint8_t { kInteger, kSingle, kDouble };
  Kind kind = kInteger;
  uint64_t bits = 0;

  uint64_t as(Type type) const;
};

bool starts_literal(std::string_view token);
Literal parse_literal(Lexer& lexer);

// One element of an initialiser: a literal, plus the address of a symbol if one is named.
struct InitialValue {
  std::string_view symbol;
  uint64_t bits = 0;
};

struct Variable {
  std::string_view name;
  Space space = Space::kGlobal;
  Type type;
  uint32_t alignment = 1;
  uint64_t size = 0;   // 0 for an array without a length
  uint32_t range = 0;  // N in `%r<N>`
  bool managed = false;
  std::vector<InitialValue> initial;
};

// Reads from the state space up to the name.
Variable parse_variable_type(Lexer& lexer);
// Reads one name, with its dimensions and initialiser.
Variable parse_variable_name(Lexer& lexer, Variable variable);

// Appends a variable to a layout that is `size` bytes long so far, and returns its offset.
uint32_t lay_out(const Variable& variable, uint32_t& size);

}  // namespace gpusim::ptx
