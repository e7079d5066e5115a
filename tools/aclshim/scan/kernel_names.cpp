#include "tools/aclshim/scan/kernel_names.h"

#include <algorithm>

#include "tools/aclshim/scan/characters.h"
#include "tools/aclshim/scan/roles.h"

namespace aclshim::scan {
namespace {

bool is_declared_here(const Roles& roles, size_t index) {
  const Role role = roles.of(index);
  const Token& before = roles.at(index - 1);
  const bool is_variable = role == Role::kOwnName && !before.is("namespace") &&
                           is_one_of(roles.at(index + 1).text, {";", "=", ",", ")", "("});
  return role == Role::kDefinition || role == Role::kPrototype || is_variable ||
         is_one_of(before.text, {"class", "struct", "enum"});
}

}  // namespace

void KernelNames::read(TokenSpan code, bool reports_uses) {
  if (std::none_of(code.begin(), code.end(), [](const Token& token) {
        return token.is("__aicore__") || token.is("AscendC");
      })) {
    return;
  }
  const Roles roles(code);
  for (size_t i = 0; i < code.size(); ++i) {
    const Token& token = code[i];
    if (!token.is_name() || is_one_of(roles.at(i - 1).text, {"::", ".", "->"}) ||
        !is_listed_name("AscendC::" + token.text)) {
      continue;
    }
    if (is_declared_here(roles, i)) {
      own_names_.insert(token.text);
    } else if (reports_uses) {
      uses_.emplace_back(token.text, Place{file_names_[token.file], token.line});
    }
  }
}

void KernelNames::add_uses_to(Report& report) const {
  for (const auto& [name, place] : uses_) {
    if (!own_names_.contains(name)) {
      report.add(Kind::kName, "AscendC::" + name, place);
    }
  }
}

}  // namespace aclshim::scan
