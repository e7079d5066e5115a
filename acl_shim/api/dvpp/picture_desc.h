#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "acl_shim/base/handle_table.h"
#include "acl_shim/media/picture.h"

namespace acl_shim::api {

struct QueuedDecode;

// The fields that decoding fills in.
struct ShapeField {
  std::uint32_t media::Picture::*member;
  const char* name;
};
inline constexpr std::array kShapeFields = {
    ShapeField{&media::Picture::width, "width"}, ShapeField{&media::Picture::height, "height"},
    ShapeField{&media::Picture::width_stride, "width stride"},
    ShapeField{&media::Picture::height_stride, "height stride"}};
enum ShapeIndex : std::uint8_t { kShapeWidth, kShapeHeight, kShapeWidthStride, kShapeHeightStride };
using PictureShape = std::array<std::uint32_t, kShapeFields.size()>;

struct PictureDesc : media::Picture {
  bool is_in_batch = false;
  // As the program last set it, whatever decoding has filled in since.
  PictureShape stated{};
  // The latest JPEG or PNG decode into it, while its stream or its model holds that.
  std::weak_ptr<QueuedDecode> decode{};
  bool has_format = false;
  // What the size was before video decoding filled it in.
  std::optional<std::uint32_t> programs_size{};
};

inline constinit HandleTable<PictureDesc> pictures(HandleKind::kPicture);
// A batch owns its descriptors.
inline constinit HandleTable<std::vector<acldvppPicDesc*>> picture_batches(
    HandleKind::kPictureBatch);

}  // namespace acl_shim::api
