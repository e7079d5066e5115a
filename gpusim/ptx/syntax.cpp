#include "gpusim/ptx/syntax.h"

#include <algorithm>
#include <bit>
#include <cctype>
#include <cstdlib>
#include <unordered_map>
#include <utility>

#include "gpusim/fault.h"
#include "gpusim/text.h"

namespace gpusim::ptx {
namespace {

// std::isalnum would be a call for each byte of the PTX.
bool is_word_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
         c == '$' || c == '%';
}

template <class Value>
std::optional<Value> look_up(const std::unordered_map<std::string_view, Value>& table,
                             std::string_view name) {
  const auto found = table.find(name);
  return found == table.end() ? std::nullopt : std::optional(found->second);
}

void parse_initialiser(Lexer& lexer, Variable& variable) {
  if (lexer.accept("{")) {
    do {
      parse_initialiser(lexer, variable);
    } while (lexer.accept(","));
    lexer.expect("}");
  } else if (starts_literal(lexer.peek())) {
    variable.initial.push_back({{}, parse_literal(lexer).as(variable.type)});
  } else {
    const bool generic = lexer.accept("generic") && lexer.accept("(");
    const std::string_view symbol = lexer.next();
    if (generic) {
      lexer.expect(")");
    }
    variable.initial.push_back({symbol, lexer.accept("+") ? parse_literal(lexer).bits : 0});
  }
}

}  // namespace

void unsupported(std::string message) {
  throw Fault{Fault::kUnknownInstruction, std::move(message)};
}

std::optional<Type> parse_type(std::string_view name) {
  static const auto& types = *new std::unordered_map<std::string_view, Type>{
      {"b8", {Type::kBits, 8}},          {"b16", {Type::kBits, 16}},
      {"b32", {Type::kBits, 32}},        {"b64", {Type::kBits, 64}},
      {"u8", {Type::kUnsigned, 8}},      {"u16", {Type::kUnsigned, 16}},
      {"u32", {Type::kUnsigned, 32}},    {"u64", {Type::kUnsigned, 64}},
      {"s8", {Type::kSigned, 8}},        {"s16", {Type::kSigned, 16}},
      {"s32", {Type::kSigned, 32}},      {"s64", {Type::kSigned, 64}},
      {"f16", {Type::kFloat, 16}},       {"bf16", {Type::kBfloat, 16}},
      {"f32", {Type::kFloat, 32}},       {"f64", {Type::kFloat, 64}},
      {"f16x2", {Type::kFloat, 16, 2}},  {"bf16x2", {Type::kBfloat, 16, 2}},
      {"s16x2", {Type::kSigned, 16, 2}}, {"u16x2", {Type::kUnsigned, 16, 2}},
      {"b128", {Type::kBits, 64, 2}},    {"pred", kPredicate}};
  return look_up(types, name);
}

std::optional<Space> parse_space(std::string_view name) {
  static const auto& spaces =
      *new std::unordered_map<std::string_view, Space>{{"global", Space::kGlobal},
                                                       {"const", Space::kConst},
                                                       {"shared", Space::kShared},
                                                       {"shared::cta", Space::kShared},
                                                       {"shared::cluster", Space::kShared},
                                                       {"local", Space::kLocal},
                                                       {"param", Space::kParam},
                                                       {"param::entry", Space::kParam},
                                                       {"param::func", Space::kParam},
                                                       {"reg", Space::kRegister}};
  return look_up(spaces, name);
}

void Lexer::skip_blanks() {
  while (position_ < text_.size()) {
    const std::string_view rest = text_.substr(position_);
    // Debug directives end with their line, and mean nothing here.
    const bool debug =
        (rest.starts_with(".loc") && !rest.starts_with(".local")) || rest.starts_with(".file");
    if (std::isspace(static_cast<unsigned char>(rest[0])) != 0) {
      ++position_;
    } else if (debug || rest.starts_with("//")) {
      position_ += std::min(rest.find('\n'), rest.size());
    } else if (rest.starts_with("/*")) {
      position_ += std::min(rest.find("*/"), rest.size() - 2) + 2;
    } else {
      return;
    }
  }
}

void Lexer::advance() {
  skip_blanks();
  const std::string_view rest = text_.substr(position_);
  size_t length = rest.empty() ? 0 : 1;
  if (rest.starts_with('"')) {
    length = std::min(rest.find('"', 1), rest.size() - 1) + 1;
  } else if (!rest.empty() && (is_word_character(rest[0]) || rest[0] == '.')) {
    while (length < rest.size()) {
      if (is_word_character(rest[length]) || (rest[length] == '.' && rest[0] != '.')) {
        ++length;
      } else if (rest.substr(length).starts_with("::")) {
        length += 2;
      } else {
        break;
      }
    }
  }
  token_ = rest.substr(0, length);
  position_ += length;
}

std::string_view Lexer::next() {
  if (done()) {
    unsupported("the PTX ends early");
  }
  const std::string_view token = token_;
  advance();
  return token;
}

bool Lexer::accept(std::string_view token) {
  const bool found = token_ == token;
  if (found) {
    advance();
  }
  return found;
}

void Lexer::expect(std::string_view token) {
  if (!accept(token)) {
    unsupported(concat("expected '", token, "' in the PTX at '",
                       text_.substr(position_ - token_.size(), 60), "'"));
  }
}

void Lexer::skip_past(std::string_view token) {
  while (next() != token) {
  }
}

std::string_view Lexer::take_braces() {
  const char* begin = token_.data();
  expect("{");
  std::string_view last;
  for (int depth = 1; depth > 0;) {
    last = next();
    depth += static_cast<int>(last == "{") - static_cast<int>(last == "}");
  }
  return {begin, static_cast<size_t>(last.data() + 1 - begin)};
}

uint64_t Literal::as(Type type) const {
  if (type == kF32 && kind == kDouble) {
    return std::bit_cast<uint32_t>(static_cast<float>(std::bit_cast<double>(bits)));
  }
  if (type == kF64 && kind == kSingle) {
    return std::bit_cast<uint64_t>(double{std::bit_cast<float>(static_cast<uint32_t>(bits))});
  }
  return type == kPredicate && bits != 0 ? kAllLanes : bits;
}

bool starts_literal(std::string_view token) {
  return token == "-" || token == "WARP_SZ" ||
         (!token.empty() && std::isdigit(static_cast<unsigned char>(token[0])) != 0);
}

Literal parse_literal(Lexer& lexer) {
  if (lexer.accept("-")) {
    const auto [kind, bits] = parse_literal(lexer);
    const uint64_t sign = uint64_t{1} << (kind == Literal::kSingle ? 31 : 63);
    return {kind, kind == Literal::kInteger ? 0 - bits : bits ^ sign};
  }
  if (lexer.accept("WARP_SZ")) {
    return {Literal::kInteger, kWarpSize};
  }
  const std::string text(lexer.next());
  const int prefix = text.size() > 2 && text[0] == '0' ? std::tolower(text[1]) : 0;
  char* end = nullptr;
  Literal literal;
  if (prefix == 'f' || prefix == 'd') {
    literal = {prefix == 'f' ? Literal::kSingle : Literal::kDouble,
               std::strtoull(&text[2], &end, 16)};
  } else if (prefix == 'b') {
    literal.bits = std::strtoull(&text[2], &end, 2);
  } else if (text.find('.') != std::string::npos) {
    literal = {Literal::kDouble, std::bit_cast<uint64_t>(std::strtod(text.c_str(), &end))};
  } else {
    literal.bits = std::strtoull(text.c_str(), &end, 0);
  }
  if (*end != '\0' && std::string_view(end) != "U") {
    unsupported(concat("unknown literal '", text, "'"));
  }
  return literal;
}

Variable parse_variable_type(Lexer& lexer) {
  Variable variable;
  while (lexer.peek().starts_with('.')) {
    const std::string_view word = lexer.next().substr(1);
    if (word == "align") {
      variable.alignment = static_cast<uint32_t>(parse_literal(lexer).bits);
    } else if (word == "attribute") {
      lexer.expect("(");
      lexer.expect(".managed");
      lexer.expect(")");
      variable.managed = true;
    } else if (word == "ptr") {  // the rest describes what is pointed at
      while (lexer.peek().starts_with('.') || starts_literal(lexer.peek())) {
        lexer.next();
      }
    } else if (const auto space = parse_space(word)) {
      variable.space = *space;
    } else if (const auto type = parse_type(word)) {
      variable.type = *type;
    } else {
      unsupported(concat("unknown directive '.", word, "'"));
    }
  }
  variable.size = variable.type.bytes();
  variable.alignment = std::max(variable.alignment, variable.type.bytes());
  return variable;
}

Variable parse_variable_name(Lexer& lexer, Variable variable) {
  variable.name = lexer.next();
  if (lexer.accept("<")) {
    variable.range = static_cast<uint32_t>(parse_literal(lexer).bits);
    lexer.expect(">");
  }
  while (lexer.accept("[")) {
    variable.size *= lexer.peek() == "]" ? 0 : parse_literal(lexer).bits;
    lexer.expect("]");
  }
  if (lexer.accept("=")) {
    parse_initialiser(lexer, variable);
    variable.size = std::max(variable.size, variable.initial.size() * variable.type.bytes());
  }
  return variable;
}

uint32_t lay_out(const Variable& variable, uint32_t& size) {
  const uint32_t offset = (size + variable.alignment - 1) / variable.alignment * variable.alignment;
  size = offset + static_cast<uint32_t>(variable.size);
  return offset;
}

}  // namespace gpusim::ptx
