#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "acl/ops/acl_dvpp.h"
#include "acl_shim/base/error.h"

// The seam to the module that links libjpeg-turbo and libpng. It works on host memory, from any
// thread, and reports a failure by throwing Error.
namespace acl_shim::media {

using FileBytes = std::span<const std::byte>;

struct ImageInfo {
  std::uint32_t width;
  std::uint32_t height;
  std::int32_t components;
  acldvppJpegFormat sampling = ACL_JPEG_CSS_UNKNOWN;
};

// The samples of one of Y, U and V.
template <typename Byte>
struct Samples {
  Byte* begin;
  std::size_t pitch;  // From row to row.
  std::size_t step;   // From sample to sample.
};

template <typename Byte>
struct YuvImage {
  std::uint32_t width;
  std::uint32_t height;
  // How many pixels share a chroma sample: 1 or 2.
  std::uint32_t chroma_columns;
  std::uint32_t chroma_rows;
  std::array<Samples<Byte>, 3> yuv;  // A grey image has null for U and V.
};

struct RgbImage {
  std::uint8_t* begin;
  std::size_t pitch;
  bool has_alpha;
};

// Called once, when the header has been read: where the pixels go.
template <typename Image>
using Place = std::function<Image(const ImageInfo&)>;

struct Codecs {
  const char* version;  // The module and the core must come from one build.

  ImageInfo (*jpeg_info)(FileBytes file);
  // To a semi-planar image.
  void (*decode_jpeg)(FileBytes file, const Place<YuvImage<std::uint8_t>>& place);
  // Gives the file's length. If that is more than `file` holds, the rest is lost.
  std::size_t (*encode_jpeg)(const YuvImage<const std::uint8_t>& image, int quality,
                             std::span<std::byte> file);
  ImageInfo (*png_info)(FileBytes file);
  void (*decode_png)(FileBytes file, const Place<RgbImage>& place);
};

// Loads the module at the first call. Fails, saying what to install, if it cannot.
const Codecs& codecs();

inline void check_image_size(const char* name, std::uint32_t width, std::uint32_t height) {
  constexpr std::uint64_t kLongestSide = 16384;
  constexpr std::uint64_t kLargestSquare = 8192;
  if (width > kLongestSide || height > kLongestSide ||
      std::uint64_t{width} * height > kLargestSquare * kLargestSquare) {
    fail(ACL_ERROR_INVALID_PARAM, name, " is ", width, " by ", height, " pixels; expected at most ",
         kLongestSide, " on a side, and no more pixels than ", kLargestSquare, " by ",
         kLargestSquare);
  }
}

}  // namespace acl_shim::media
