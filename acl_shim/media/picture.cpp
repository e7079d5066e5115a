#include "acl_shim/media/picture.h"

#include <algorithm>
#include <array>

#include "acl_shim/base/error.h"

namespace acl_shim::media {
namespace {

#define ACL_SHIM_FORMAT(name, planes, ...) \
  PixelFormat { PIXEL_FORMAT_##name, "PIXEL_FORMAT_" #name, Planes::planes, __VA_ARGS__ }
constexpr std::array kFormats = {
    ACL_SHIM_FORMAT(YUV_400, kGrey, 1, 1, 1),
    ACL_SHIM_FORMAT(YUV_SEMIPLANAR_420, kSemiPlanar, 1, 2, 2),
    ACL_SHIM_FORMAT(YVU_SEMIPLANAR_420, kSemiPlanar, 1, 2, 2),
    ACL_SHIM_FORMAT(YUV_SEMIPLANAR_422, kSemiPlanar, 1, 2, 1),
    ACL_SHIM_FORMAT(YVU_SEMIPLANAR_422, kSemiPlanar, 1, 2, 1),
    ACL_SHIM_FORMAT(YUV_SEMIPLANAR_444, kSemiPlanar, 1, 1, 1),
    ACL_SHIM_FORMAT(YVU_SEMIPLANAR_444, kSemiPlanar, 1, 1, 1),
    ACL_SHIM_FORMAT(YUV_SEMIPLANAR_440, kSemiPlanar, 1, 1, 2),
    ACL_SHIM_FORMAT(YVU_SEMIPLANAR_440, kSemiPlanar, 1, 1, 2),
    ACL_SHIM_FORMAT(YUYV_PACKED_422, kPackedYuv, 2, 2, 1),
    ACL_SHIM_FORMAT(UYVY_PACKED_422, kPackedYuv, 2, 2, 1),
    ACL_SHIM_FORMAT(YVYU_PACKED_422, kPackedYuv, 2, 2, 1),
    ACL_SHIM_FORMAT(VYUY_PACKED_422, kPackedYuv, 2, 2, 1),
    ACL_SHIM_FORMAT(YUV_PACKED_444, kPackedYuv, 3, 1, 1),
    ACL_SHIM_FORMAT(RGB_888, kPackedRgb, 3, 1, 1),
    ACL_SHIM_FORMAT(BGR_888, kPackedRgb, 3, 1, 1),
    ACL_SHIM_FORMAT(ARGB_8888, kPackedRgb, 4, 1, 1),
    ACL_SHIM_FORMAT(ABGR_8888, kPackedRgb, 4, 1, 1),
    ACL_SHIM_FORMAT(RGBA_8888, kPackedRgb, 4, 1, 1),
    ACL_SHIM_FORMAT(BGRA_8888, kPackedRgb, 4, 1, 1),
};
#undef ACL_SHIM_FORMAT

void check_stride(const std::string& name, const char* field, std::uint32_t stride,
                  std::uint32_t multiple, std::uint64_t least, const char* unit) {
  if (stride % multiple != 0) {
    fail(ACL_ERROR_INVALID_PARAM, name, " has a ", field, " stride of ", stride,
         "; expected a multiple of ", multiple);
  }
  if (stride < least) {
    fail(ACL_ERROR_INVALID_PARAM, name, " has a ", field, " stride of ", stride,
         "; expected at least its ", least, unit);
  }
}

}  // namespace

const PixelFormat& pixel_format(acldvppPixelFormat format, const std::string& name) {
  const auto* found = std::ranges::find(kFormats, format, &PixelFormat::value);
  if (found == kFormats.end()) {
    fail(ACL_ERROR_FORMAT_NOT_MATCH, name, " has pixel format ", static_cast<int>(format),
         "; expected 8-bit grey, semi-planar or packed YUV, or packed RGB (0 to 17, 1000 or 1001)");
  }
  return *found;
}

std::uint64_t picture_bytes(const PixelFormat& format, std::uint64_t width_stride,
                            std::uint64_t height_stride) {
  const std::uint64_t first_plane = width_stride * height_stride;
  if (format.planes != Planes::kSemiPlanar) {
    return first_plane;
  }
  const std::uint64_t chroma_rows = (height_stride + format.chroma_rows - 1) / format.chroma_rows;
  return first_plane + width_stride * 2 / format.chroma_columns * chroma_rows;
}

const PixelFormat& check_picture(const Picture& picture, const std::string& name, StrideRule rule) {
  const PixelFormat& format = pixel_format(picture.format, name);
  if (picture.data == nullptr) {
    fail(ACL_ERROR_INVALID_PARAM, name, " has no data; call acldvppSetPicDescData");
  }
  if (picture.width == 0 || picture.height == 0) {
    fail(ACL_ERROR_INVALID_PARAM, name, " is ", picture.width, " by ", picture.height,
         " pixels; expected a width and a height");
  }
  check_stride(name, "width", picture.width_stride, rule.width,
               std::uint64_t{picture.width} * format.pixel_bytes, " bytes in a row");
  check_stride(name, "height", picture.height_stride, rule.height, picture.height, " rows");
  // The first test keeps the second from overflowing.
  const std::uint64_t first_plane = std::uint64_t{picture.width_stride} * picture.height_stride;
  const std::uint64_t bytes =
      first_plane > UINT32_MAX ? first_plane
                               : picture_bytes(format, picture.width_stride, picture.height_stride);
  if (picture.size < bytes) {
    fail(ACL_ERROR_INVALID_PARAM, name, " has a size of ", picture.size, "; expected at least ",
         bytes, " bytes for ", format.name, " with strides of ", picture.width_stride, " and ",
         picture.height_stride);
  }
  return format;
}

}  // namespace acl_shim::media
