#pragma once

#include <cstddef>

#include "acl_shim/base/handle_table.h"

namespace acl_shim::api {

// What stands behind aclDataBuffer. It owns no memory.
struct DataBuffer {
  void* data = nullptr;
  std::size_t size = 0;
};

inline constinit HandleTable<DataBuffer> data_buffers(HandleKind::kDataBuffer);

}  // namespace acl_shim::api
