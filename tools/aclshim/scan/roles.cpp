#include "tools/aclshim/scan/roles.h"

#include <algorithm>

#include "tools/aclshim/base/text.h"
#include "tools/aclshim/scan/catalogue.h"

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

bool is_specifier(const Token& token) {
  return is_any(token, {"const", "volatile", "static", "extern", "inline", "constexpr", "typedef",
                        "mutable", "virtual", "friend", "thread_local", "template", "public",
                        "private", "protected", "operator", "delete", "goto", "using"}) ||
         (token.is_name() && token.text.starts_with("__") && token.text.ends_with("__") &&
          token.text.size() > 4);
}

}  // namespace

Roles::Roles(TokenSpan code)
    : code_(code), closers_(closing_parentheses(code)), is_enumerator_(code.size()) {
  bool awaits_list = false;
  bool in_list = false;
  for (size_t i = 0; i < code.size(); ++i) {
    const Token& token = code[i];
    is_enumerator_[i] = in_list && is_any(at(i - 1), {"{", ","});
    in_list = token.is("{") ? awaits_list : in_list && !token.is("}");
    awaits_list = token.is("enum") || (awaits_list && !is_any(token, {"{", ";", ")", "="}));
  }
}

bool Roles::declares(size_t name) const {
  const Token& before = at(name - 1);
  const Token& after = at(name + 1);
  if (is_enumerator_[name]) {
    return true;
  }
  if (is_any(before, {".", "->", "::"})) {
    return false;
  }
  if (is_any(before, {"struct", "class", "union", "enum", "namespace", "typename"})) {
    return !at(name - 2).is("using") && is_any(after, {"{", ":", ";", "=", ",", ">", "final"});
  }
  if (after.is("=") ||
      (before.is("*") && at(name - 2).is("(") && after.is(")") && at(name + 2).is("("))) {
    return true;
  }
  if (after.is("(")) {
    // The first is as in "Queue<2> queue(pipe)".
    return (before.is(">") && is_lower(at(name).text[0]) && !starts_like_api(at(name).text)) ||
           role_before_parenthesis(name) == Role::kOwnName;
  }
  // The second is as in "} name;" and "int a, name;".
  return (is_any(after, {";", ",", ")", "[", "{", ":", ">"}) && follows_declared_type(name)) ||
         (is_any(before, {"}", ","}) && after.is(";"));
}

// Unlike follows_type, this tells "T* name" from "flags & NAME" and "x > NAME".
bool Roles::follows_declared_type(size_t name) const {
  size_t type = name - 1;
  while (name - type < kLongestDeclarationPart &&
         (is_any(at(type), {"*", "&", "&&"}) || is_specifier(at(type)))) {
    --type;
  }
  if (may_be_type(at(type)) && type == name - 1) {
    return true;
  }
  // An expression may look the same, and only there is a name in capitals likely.
  return (may_be_type(at(type)) || at(type).is(">")) && !has_no_lower_case(at(name).text);
}

bool Roles::stands_as_type(size_t name) const {
  const Token& before = at(name - 1);
  const Token& after = at(name + 1);
  if (is_any(before, {".", "->"}) ||
      (before.is("::") && at(name - 2).is_name() && !is_specifier(at(name - 2)))) {
    return false;
  }
  const bool is_alone_in_parentheses = before.is("(") && after.is(")");
  return after.is_name() || is_any(after, {"*", "&", "::"}) ||
         (is_any(before, {"<", ","}) && after.is(">")) || (before.is("<") && after.is(",")) ||
         before.is("new") || (before.is("=") && at(name - 3).is("using")) ||
         (is_alone_in_parentheses &&
          (at(name - 2).is("sizeof") ||
           (!may_be_type(at(name - 2)) && at(name + 2).type != Token::Type::kPunctuation)));
}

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

bool is_stub(const Token& name, TokenSpan body) {
  if (!name.is_conditional) {
    return false;
  }
  if (is_declared_function(name.text) || is_out_of_scope_function(name.text)) {
    return true;
  }
  // An operator of the program's own is built from ACL's.
  return (name.text.starts_with("aclnn") || name.text.starts_with("aclrt")) &&
         support_for(Kind::kFunction, name.text) &&
         std::ranges::none_of(body, [](const Token& token) {
           return token.is_name() && support_for(Kind::kFunction, token.text);
         });
}

}  // namespace aclshim::scan
