// A stub stands in for an ACL function in one branch of an #if. Other builds call the real one.
#pragma once

#include "tools/aclshim/scan/tokens.h"

namespace aclshim::scan {

// `name` is that of a function or a macro, where it is defined.
bool is_stub(const Token& name, TokenSpan body);

}  // namespace aclshim::scan
