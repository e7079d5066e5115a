#pragma once

#include "acl_shim/media/codecs/codecs.h"
#include "acl_shim/media/picture.h"

namespace acl_shim::media {

// Where the samples of a grey or YUV picture lie, if its bytes start at `begin`.
template <typename Byte>
YuvImage<Byte> yuv_image(const Picture& picture, const PixelFormat& format, Byte* begin) {
  const std::size_t pitch = picture.width_stride;
  const auto packed = [&](int y, int u, int v) {
    const std::size_t step = format.pixel_bytes;
    const std::size_t chroma_step = step * format.chroma_columns;
    return std::array<Samples<Byte>, 3>{{{begin + y, pitch, step},
                                         {begin + u, pitch, chroma_step},
                                         {begin + v, pitch, chroma_step}}};
  };
  const auto semi_planar = [&](int u, int v) {
    Byte* chroma = begin + pitch * picture.height_stride;
    const std::size_t chroma_pitch = pitch * 2 / format.chroma_columns;
    return std::array<Samples<Byte>, 3>{
        {{begin, pitch, 1}, {chroma + u, chroma_pitch, 2}, {chroma + v, chroma_pitch, 2}}};
  };
  YuvImage<Byte> image{
      picture.width, picture.height, format.chroma_columns, format.chroma_rows, {}};
  switch (format.value) {
    case PIXEL_FORMAT_YUV_400: image.yuv[0] = {begin, pitch, 1}; break;
    case PIXEL_FORMAT_YUYV_PACKED_422: image.yuv = packed(0, 1, 3); break;
    case PIXEL_FORMAT_UYVY_PACKED_422: image.yuv = packed(1, 0, 2); break;
    case PIXEL_FORMAT_YVYU_PACKED_422: image.yuv = packed(0, 3, 1); break;
    case PIXEL_FORMAT_VYUY_PACKED_422: image.yuv = packed(1, 2, 0); break;
    case PIXEL_FORMAT_YUV_PACKED_444: image.yuv = packed(0, 1, 2); break;
    case PIXEL_FORMAT_YVU_SEMIPLANAR_420:
    case PIXEL_FORMAT_YVU_SEMIPLANAR_422:
    case PIXEL_FORMAT_YVU_SEMIPLANAR_440:
    case PIXEL_FORMAT_YVU_SEMIPLANAR_444: image.yuv = semi_planar(1, 0); break;
    default: image.yuv = semi_planar(0, 1);
  }
  return image;
}

}  // namespace acl_shim::media
