#pragma once

#include <cstddef>
#include <vector>

#include "tools/aclshim/scan/tokens.h"

namespace aclshim::scan {

enum class Role {
  kCall,
  kValue,       // Passed, assigned, or its address taken.
  kDefinition,  // Of a function.
  kPrototype,
  kOwnName,  // A variable, type or namespace that is declared here, or a type in a declaration.
  kMember,
  kUnclear,
};

// Tells what a name is doing from the tokens around it, with no knowledge of types.
class Roles {
 public:
  explicit Roles(TokenSpan code);

  Role of(size_t name) const;
  // Whether a variable, type, enumerator or namespace of this name is declared here.
  bool declares(size_t name) const;
  bool stands_as_type(size_t name) const;

  // A token, or a semicolon for an index that has run off either end.
  const Token& at(size_t index) const;
  // For the "(" at this index. 0 if there is none.
  size_t closer_of(size_t index) const { return index < closers_.size() ? closers_[index] : 0; }

 private:
  Role role_before_parenthesis(size_t name) const;
  bool follows_return_type(size_t name) const;
  bool follows_type(size_t name) const;
  bool follows_declared_type(size_t name) const;
  bool opens_parameters(size_t parenthesis) const;

  TokenSpan code_;
  std::vector<size_t> closers_;
  std::vector<bool> is_enumerator_;
};

// `name` is that of a function or a macro, where it is defined.
bool is_stub(const Token& name, TokenSpan body);

}  // namespace aclshim::scan
