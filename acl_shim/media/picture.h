#pragma once

#include <cstdint>
#include <string>

#include "acl/ops/acl_dvpp.h"

namespace acl_shim::media {

// What an acldvppPicDesc holds. It owns no memory, and is checked only by the call that uses it.
struct Picture {
  void* data = nullptr;
  std::uint32_t size = 0;
  acldvppPixelFormat format = PIXEL_FORMAT_YUV_SEMIPLANAR_420;
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::uint32_t width_stride = 0;   // In bytes.
  std::uint32_t height_stride = 0;  // In rows.
  std::uint32_t return_code = 0;
};

enum class Planes : std::uint8_t { kGrey, kSemiPlanar, kPackedYuv, kPackedRgb };

struct PixelFormat {
  acldvppPixelFormat value;
  const char* name;
  Planes planes;
  std::uint32_t pixel_bytes;  // In the first plane.
  // How many pixels share a chroma sample.
  std::uint32_t chroma_columns;
  std::uint32_t chroma_rows;
};

// Fails, naming the argument, for a format that no call takes.
const PixelFormat& pixel_format(acldvppPixelFormat format, const std::string& name);

// Of all planes. The chroma plane starts at width_stride * height_stride.
std::uint64_t picture_bytes(const PixelFormat& format, std::uint64_t width_stride,
                            std::uint64_t height_stride);

inline std::uint32_t next_multiple(std::uint32_t value, std::uint32_t step) {
  return (value + step - 1) / step * step;
}

// What the strides must be multiples of.
struct StrideRule {
  std::uint32_t width = 16;
  std::uint32_t height = 2;
};

// Fails unless the picture has data and pixels, its strides follow the rule and hold its pixels,
// and its size holds its strides. Gives its format.
const PixelFormat& check_picture(const Picture& picture, const std::string& name,
                                 StrideRule rule = {});

}  // namespace acl_shim::media
