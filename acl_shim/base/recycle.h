#pragma once

#include <cstddef>
#include <vector>

namespace acl_shim {

// Empties a vector that will be reused. It keeps its memory, unless that is unusually much.
template <typename Element>
void recycle(std::vector<Element>& values) {
  constexpr std::size_t kMaxKeptBytes = 1 << 16;
  values.clear();
  if (values.capacity() * sizeof(Element) > kMaxKeptBytes) {  // NOLINT(bugprone-sizeof-expression)
    values.shrink_to_fit();
  }
}

}  // namespace acl_shim
