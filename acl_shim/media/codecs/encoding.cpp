#include "acl_shim/media/codecs/encoding.h"

#include <algorithm>

#include "acl_shim/media/codecs/yuv_image.h"

namespace acl_shim::media {

std::uint32_t predict_encoded_size(const Picture& picture, const char* name) {
  const PixelFormat& format = pixel_format(picture.format, name);
  if (format.planes == Planes::kPackedRgb) {
    fail(ACL_ERROR_FORMAT_NOT_MATCH, name, " is ", format.name,
         "; expected a YUV format. acldvppVpcConvertColorAsync makes one");
  }
  if (picture.width == 0 || picture.height == 0) {
    fail(ACL_ERROR_INVALID_PARAM, name, " is ", picture.width, " by ", picture.height,
         " pixels; expected a width and a height");
  }
  check_image_size(name, picture.width, picture.height);
  // libjpeg-turbo's own bound: two bytes for each sample of the whole blocks, and the header.
  constexpr std::uint32_t kHeaderBytes = 2048;
  const std::uint32_t luma = ((picture.width + 15) & ~15U) * ((picture.height + 15) & ~15U);
  const std::uint32_t chroma =
      format.planes == Planes::kGrey ? 0 : 2 * luma / (format.chroma_columns * format.chroma_rows);
  return 2 * (luma + chroma) + kHeaderBytes;
}

std::uint32_t encode_jpeg(const Picture& picture, std::uint32_t level, void* file,
                          std::uint32_t capacity, StagedMemory& memory) {
  const PixelFormat& format = pixel_format(picture.format, "inputDesc");
  const auto pixels =
      memory.read(picture.data, picture_bytes(format, picture.width_stride, picture.height_stride));
  // A far larger buffer need not be staged whole.
  const auto room =
      memory.prepare(file, std::min(capacity, 2 * predict_encoded_size(picture, "inputDesc")));
  const std::size_t length = codecs().encode_jpeg(
      yuv_image(picture, format, reinterpret_cast<const std::uint8_t*>(pixels.data())),
      level == 0 ? 100 : static_cast<int>(level), room);
  if (length > room.size()) {
    fail(ACL_ERROR_INVALID_PARAM, "the JPEG needs ", length, " bytes, but *size was ", capacity,
         "; expected the result of acldvppJpegPredictEncSize");
  }
  memory.write(file, room.first(length));
  return static_cast<std::uint32_t>(length);
}

}  // namespace acl_shim::media
