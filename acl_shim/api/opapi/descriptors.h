#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "acl_shim/base/handle_table.h"
#include "acl_shim/ops/operands.h"

// What stands behind aclTensor and aclScalar.
namespace acl_shim {

// Far above what any operator takes; it keeps a wild count from being read as an array's length.
inline constexpr std::uint64_t kMaxDescribedRank = 64;

// As on an Ascend, a tensor that no operator accepts can still be described. It is the operator
// that refuses it, with a code.
struct TensorDescriptor {
  ops::Tensor view;
  std::vector<std::int64_t> shape;
  std::int64_t described_rows = 0;  // shape[0], before a result sized by its data cut it down.
  void* storage = nullptr;
  std::string defect;  // Empty if there is none.

  void set_address(void* address) {
    storage = address;
    view.set_address(address);
  }
};

HandleTable<TensorDescriptor>& tensor_handles();
HandleTable<ops::Scalar>& scalar_handles();

}  // namespace acl_shim
