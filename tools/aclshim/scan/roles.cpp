#include "tools/aclshim/scan/roles.h"

#include "tools/aclshim/scan/catalogue.h"
#include "tools/aclshim/scan/characters.h"

namespace aclshim::scan {
namespace {

constexpr size_t kLongestDeclarationPart = 32;  // In tokens.

bool is_any(const Token& token, std::initializer_list<std::string_view> spellings) {
  return !token.is_string() && is_one_of(token.text, spellings);
}

// A name that cannot be followed by an expression.
bool may_be_type(const Token& token) {
  return token.is_name() &&
         !is_any(token, {"return", "co_return", "co_await", "co_yield", "else", "do", "case", "new",
                         "throw", "sizeof", "not", "and", "or", "__VA_OPT__"});
}

}  // namespace

const Token& Roles::at(size_t index) const {
  static const Token edge{.text = ";", .type = Token::Type::kPunctuation};
  return index < code_.size() ? code_[index] : edge;
}

Role Roles::of(size_t name) const {
  const Token& before = at(name - 1);
  const Token& after = at(name + 1);
  if (is_any(before, {".", "->"})) {
    return Role::kMember;
  }
  if (after.is("(")) {
    return role_before_parenthesis(name);
  }
  const bool is_function_pointer = before.is("*") && at(name - 2).is("(") && after.is(")");
  if (is_function_pointer || follows_type(name) || after.is_name() ||
      is_any(after, {"*", "&", "::", "="})) {
    return Role::kOwnName;
  }
  return is_any(after, {",", ")", ";", "}", ">", ":", "==", "!=", "&&"}) ? Role::kValue
                                                                         : Role::kUnclear;
}

Role Roles::role_before_parenthesis(size_t name) const {
  const size_t closer = closer_of(name + 1);
  if (closer == 0) {
    return Role::kCall;
  }
  size_t next = closer + 1;
  while (is_any(at(next), {"const", "noexcept", "override", "final", "try"})) {
    ++next;
  }
  if (at(next).is("{")) {
    return Role::kDefinition;
  }
  if (!follows_return_type(name)) {
    return Role::kCall;
  }
  if (at(next).is("->")) {
    while (next < closer + kLongestDeclarationPart && !is_any(at(next), {"{", ";"})) {
      ++next;
    }
    return at(next).is("{") ? Role::kDefinition : Role::kPrototype;
  }
  if (!at(next).is_name() && !is_any(at(next), {";", "="})) {
    return Role::kCall;  // As in "{count * aclDataTypeSize(type)}".
  }
  if (opens_parameters(name + 1)) {
    return Role::kPrototype;
  }
  // Either a variable with a constructor, or a call after a macro that needs no semicolon.
  const bool after_macro = at(name).starts_line && has_no_lower_case(at(name - 1).text);
  return after_macro || is_declared_function(at(name).text) ? Role::kCall : Role::kOwnName;
}

// Whether the statement so far is a type and nothing else.
bool Roles::follows_return_type(size_t name) const {
  size_t start = name;
  while (at(start - 1).is("::") && may_be_type(at(start - 2))) {
    start -= 2;
  }
  if (may_be_type(at(start - 1))) {
    return true;
  }
  if (!is_any(at(start - 1), {"*", "&", ">"})) {
    return false;
  }
  bool has_type = false;
  for (size_t back = 1; back <= kLongestDeclarationPart; ++back) {
    const Token& token = at(start - back);
    if (is_any(token, {";", "{", "}", "extern", "const", "static", "public", "private"})) {
      return has_type;
    }
    if (!may_be_type(token) && !token.is_string() && !is_any(token, {"*", "&", "::", "<", ">"})) {
      return false;
    }
    has_type |= token.is_name();
  }
  return false;
}

bool Roles::follows_type(size_t name) const {
  return may_be_type(at(name - 1)) || at(name - 1).is(">") ||
         (is_any(at(name - 1), {"*", "&"}) && may_be_type(at(name - 2)));
}

bool Roles::opens_parameters(size_t parenthesis) const {
  const Token& first = at(parenthesis + 1);
  const Token& second = at(parenthesis + 2);
  if (!first.is_name()) {
    return first.is(")");
  }
  return second.is_name() || is_any(second, {"*", "&", "::"}) || first.text.ends_with("_t") ||
         is_declared_type(first.text) || is_any(first, {"void", "int", "bool", "float", "double"});
}

}  // namespace aclshim::scan
