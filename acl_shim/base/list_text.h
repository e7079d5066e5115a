#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "acl_shim/base/error.h"

namespace acl_shim {

// "[1, 2, 3]", for messages. A long list is cut short.
template <typename Values, typename Show = std::identity>
std::string list_text(const Values& values, Show show = {}) {
  constexpr std::size_t kMaxShown = 16;
  std::string text = "[";
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (i == kMaxShown) {
      return concat(text, ", and ", values.size() - i, " more]");
    }
    text += concat(i > 0 ? ", " : "", show(values[i]));
  }
  return text + "]";
}

}  // namespace acl_shim
