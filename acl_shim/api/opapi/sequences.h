#pragma once

#include <cstdint>
#include <vector>

#include "acl_shim/base/handle_table.h"
#include "aclnn/aclnn_base.h"

// What stands behind the arrays and lists of aclnn. A list holds its members' handles. Its lock is
// taken before theirs.
namespace acl_shim {

template <typename Element>
using SequenceTable = HandleTable<std::vector<Element>>;

SequenceTable<std::int64_t>& int_array_handles();
SequenceTable<float>& float_array_handles();
SequenceTable<std::uint8_t>& bool_array_handles();
SequenceTable<const aclTensor*>& tensor_list_handles();
SequenceTable<const aclScalar*>& scalar_list_handles();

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
