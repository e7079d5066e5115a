#pragma once

#include <cstdio>
#include <string>

namespace aclshim::recorder {

// One line on stderr.
inline void notice(const std::string& text) {
  std::fprintf(stderr, "aclshim record: %s\n", text.c_str());
}

}  // namespace aclshim::recorder
