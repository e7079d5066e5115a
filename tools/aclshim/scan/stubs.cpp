#include "tools/aclshim/scan/stubs.h"

#include <algorithm>

#include "tools/aclshim/scan/catalogue.h"

namespace aclshim::scan {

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
         std::none_of(body.begin(), body.end(), [](const Token& token) {
           return token.is_name() && support_for(Kind::kFunction, token.text);
         });
}

}  // namespace aclshim::scan
