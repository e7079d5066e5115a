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

}  // namespace acl_shim
