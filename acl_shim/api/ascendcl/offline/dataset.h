#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "acl_shim/offline/loaded_model.h"

namespace acl_shim::api {

// What stands behind aclmdlDataset. It owns its descriptors, and not its buffers.
struct Dataset {
  struct Member {
    aclDataBuffer* buffer;
    aclTensorDesc* desc = nullptr;
  };

  std::vector<Member> members;
};

inline constinit HandleTable<Dataset> datasets(HandleKind::kDataset);

// Copies the bytes to the dataset's buffer for that input of the model. Gives its address.
const void* fill_input(const offline::LoadedModel& model, const aclmdlDataset* dataset,
                       std::size_t index, std::span<const std::byte> bytes);

}  // namespace acl_shim::api
