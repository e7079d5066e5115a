// A picture of DVPP as tensors: one for each plane, with no padding.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "acl/ops/acl_dvpp.h"
#include "tools/recorder/format/values.h"

namespace aclshim::format {

// What an acldvppPicDesc says, but for the address.
struct Picture {
  std::uint32_t format = 0;
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::uint32_t width_stride = 0;
  std::uint32_t height_stride = 0;
  std::uint32_t size = 0;
};

// ask(name, function's type as a null pointer) calls that getter on a descriptor.
template <typename Ask>
Picture ask_picture(Ask ask) {
#define ACL_SHIM_ASK(name) \
  static_cast<std::uint32_t>(ask(#name, static_cast<decltype(&(name))>(nullptr)))
  return {ACL_SHIM_ASK(acldvppGetPicDescFormat),       ACL_SHIM_ASK(acldvppGetPicDescWidth),
          ACL_SHIM_ASK(acldvppGetPicDescHeight),       ACL_SHIM_ASK(acldvppGetPicDescWidthStride),
          ACL_SHIM_ASK(acldvppGetPicDescHeightStride), ACL_SHIM_ASK(acldvppGetPicDescSize)};
#undef ACL_SHIM_ASK
}

Json picture_to_json(const Picture& picture);
Picture picture_from_json(const Json& json);

// As acldvppCreateRoiConfig takes it: the edges are inside.
struct Area {
  std::uint32_t left = 0;
  std::uint32_t right = 0;
  std::uint32_t top = 0;
  std::uint32_t bottom = 0;
};

struct Plane {
  // The picture's, a dot, and a letter for each byte of an element, such as "output[0].uv".
  std::string name;
  View view;
};

// Of the area, or of the whole picture. Empty if the format is not known, or the descriptor does
// not hold the pixels. A stride of 0 means that there is no padding.
std::vector<Plane> planes_of(const std::string& name, const Picture& picture, Address data,
                             std::optional<Area> area = std::nullopt);

// The bytes that the strides cover, and the pixels do not.
std::vector<Range> padding_of(const Picture& picture, Address data);

// The letters of a plane's name. Empty for a tensor that is no plane.
std::string_view channels_of(std::string_view tensor_name);

}  // namespace aclshim::format
