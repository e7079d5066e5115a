// AIPP: the cropping, colour conversion, scaling and padding in front of an offline model.
#pragma once

#include <cstddef>
#include <cstdint>

#include "acl/detail/mdl_types.h"
#include "core/types/host_device.h"

namespace acl_shim {

// Those of one picture. With dynamic AIPP, an input of the model holds one for each.
struct AippParameters {
  static constexpr std::uint32_t kMagic = 0x50504941;
  static constexpr std::int32_t kMaxSide = 1 << 15;

  std::uint32_t magic = kMagic;  // Tells them from memory that was never filled.
  std::int32_t format = ACL_AIPP_RESERVED;
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::int32_t crop_left = 0;
  std::int32_t crop_top = 0;
  std::int32_t crop_width = 0;
  std::int32_t crop_height = 0;
  std::int32_t pad_left = 0;
  std::int32_t pad_right = 0;
  std::int32_t pad_top = 0;
  std::int32_t pad_bottom = 0;
  float pad_value = 0;
  float mean[4] = {};
  float min[4] = {};
  float scale[4] = {1, 1, 1, 1};
  std::int16_t matrix[3][3] = {};
  std::uint8_t input_bias[3] = {};
  std::uint8_t output_bias[3] = {};
  std::uint8_t crops = 0;
  std::uint8_t converts = 0;
  std::uint8_t swaps_rb = 0;
  std::uint8_t swaps_alpha = 0;

  // 0 for a format that is not provided.
  ACL_SHIM_HOST_DEVICE std::int64_t picture_size() const {
    const std::int64_t pixels = std::int64_t{width} * height;
    switch (format) {
      case ACL_YUV400_U8: return pixels;
      case ACL_YUV420SP_U8: return pixels + pixels / 2;
      case ACL_RGB888_U8: return pixels * 3;
      case ACL_XRGB8888_U8: return pixels * 4;
      default: return 0;
    }
  }
};

// A position per pixel of a dense `out`, whose shape is [N, channels, height, width].
struct Aipp {
  static constexpr const char* kName = "aipp";

  const std::uint8_t* pictures;
  std::int64_t size;  // Of all the pictures.
  std::byte* out;
  std::int64_t channels;
  std::int64_t height;
  std::int64_t width;
  const AippParameters* dynamic;  // If null, `fixed` serves every picture.
  AippParameters fixed;
  std::uint64_t* fault = nullptr;
};

}  // namespace acl_shim
