#pragma once

#include <optional>
#include <vector>

#include "acl_shim/base/handle_table.h"
#include "acl_shim/media/picture.h"

namespace acl_shim::api {

struct PictureDesc : media::Picture {
  bool is_in_batch = false;
  // Whether decoding filled these in, and the program has not set them since.
  bool has_decoders_width_stride = false;
  bool has_decoders_height_stride = false;
  bool has_format = false;
  // What the size was before video decoding filled it in.
  std::optional<std::uint32_t> programs_size{};
};

inline constinit HandleTable<PictureDesc> pictures(HandleKind::kPicture);
// A batch owns its descriptors.
inline constinit HandleTable<std::vector<acldvppPicDesc*>> picture_batches(
    HandleKind::kPictureBatch);

}  // namespace acl_shim::api
