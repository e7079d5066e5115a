#pragma once

#include <vector>

#include "acl_shim/base/handle_table.h"
#include "acl_shim/media/picture.h"

namespace acl_shim::api {

struct PictureDesc : media::Picture {
  bool is_in_batch = false;
};

inline constinit HandleTable<PictureDesc> pictures(HandleKind::kPicture);
// A batch owns its descriptors.
inline constinit HandleTable<std::vector<acldvppPicDesc*>> picture_batches(
    HandleKind::kPictureBatch);

}  // namespace acl_shim::api
