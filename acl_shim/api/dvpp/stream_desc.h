#pragma once

#include <cstdint>

#include "acl/ops/acl_dvpp.h"
#include "acl_shim/base/handle_table.h"

namespace acl_shim::api {

// What an acldvppStreamDesc holds. It owns no memory.
struct StreamDesc {
  void* data = nullptr;
  std::uint32_t size = 0;
  acldvppStreamFormat format = H265_MAIN_LEVEL;
  std::uint64_t timestamp = 0;
  std::uint32_t return_code = 0;
  std::uint8_t eos = 0;
};

inline constinit HandleTable<StreamDesc> stream_descs(HandleKind::kStreamDesc);

}  // namespace acl_shim::api
