#pragma once

#include "acl_shim/media/codecs/codecs.h"

// Both libraries end a failed call through a handler that must not return. Ours throw, which
// unwinds the libraries' frames as their own longjmp would, and also runs our destructors.
namespace acl_shim::media {

ImageInfo jpeg_info(FileBytes file);
void decode_jpeg(FileBytes file, const Place<YuvImage<std::uint8_t>>& place);
std::size_t encode_jpeg(const YuvImage<const std::uint8_t>& image, int quality,
                        std::span<std::byte> file);
ImageInfo png_info(FileBytes file);
void decode_png(FileBytes file, const Place<RgbImage>& place);

}  // namespace acl_shim::media
