#include "acl_shim/api/dvpp/image_files.h"
#include "acl_shim/api/functions.h"

namespace acl_shim::api {

void acldvppPngGetImageInfo(const void* data, uint32_t dataSize, uint32_t* width, uint32_t* height,
                            int32_t* components) {
  not_null(width, "width");
  not_null(height, "height");
  const media::FileBytes file = host_file(data, dataSize, "dataSize");
  const media::ImageInfo info = media::codecs().png_info(file);
  *width = info.width;
  *height = info.height;
  if (components != nullptr) {
    *components = info.components;
  }
}

void acldvppPngPredictDecSize(const void* data, uint32_t dataSize,
                              acldvppPixelFormat outputPixelFormat, uint32_t* decSize) {
  predict_decoded_size(media::FileKind::kPng, data, dataSize, outputPixelFormat, decSize);
}

void acldvppPngDecodeAsync(acldvppChannelDesc* channelDesc, const void* data, uint32_t size,
                           acldvppPicDesc* outputDesc, aclrtStream stream) {
  decode_async(media::FileKind::kPng, channelDesc, data, size, outputDesc, stream);
}

}  // namespace acl_shim::api
