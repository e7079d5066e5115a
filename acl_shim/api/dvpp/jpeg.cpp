#include "acl_shim/api/dvpp/channel.h"
#include "acl_shim/api/dvpp/image_files.h"
#include "acl_shim/api/dvpp/queued_decode.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/media/codecs/encoding.h"

namespace acl_shim::api {
namespace {

constexpr std::uint32_t kBestJpegLevel = 100;

constinit HandleTable<std::uint32_t> jpeg_levels(HandleKind::kJpegeConfig);

}  // namespace

void acldvppJpegGetImageInfoV2(const void* data, uint32_t size, uint32_t* width, uint32_t* height,
                               int32_t* components, acldvppJpegFormat* format) {
  const media::FileBytes file = host_file(data, size, "size");
  const media::ImageInfo info = media::codecs().jpeg_info(file);
  const auto give = [](auto* result, auto value) {
    if (result != nullptr) {
      *result = value;
    }
  };
  give(width, info.width);
  give(height, info.height);
  give(components, info.components);
  give(format, info.sampling);
}

void acldvppJpegGetImageInfo(const void* data, uint32_t size, uint32_t* width, uint32_t* height,
                             int32_t* components) {
  api::acldvppJpegGetImageInfoV2(data, size, not_null(width, "width"), not_null(height, "height"),
                                 components, nullptr);
}

void acldvppJpegPredictDecSize(const void* data, uint32_t dataSize,
                               acldvppPixelFormat outputPixelFormat, uint32_t* decSize) {
  predict_decoded_size(media::FileKind::kJpeg, data, dataSize, outputPixelFormat, decSize);
}

void acldvppJpegDecodeAsync(acldvppChannelDesc* channelDesc, const void* data, uint32_t size,
                            acldvppPicDesc* outputDesc, aclrtStream stream) {
  decode_async(media::FileKind::kJpeg, channelDesc, data, size, outputDesc, stream);
}

acldvppJpegeConfig* acldvppCreateJpegeConfig() {
  return static_cast<acldvppJpegeConfig*>(jpeg_levels.insert(kBestJpegLevel));
}

void acldvppDestroyJpegeConfig(acldvppJpegeConfig* jpegeConfig) {
  jpeg_levels.lock(jpegeConfig, "jpegeConfig").destroy();
}

void acldvppSetJpegeConfigLevel(acldvppJpegeConfig* jpegeConfig, uint32_t level) {
  if (level > kBestJpegLevel) {
    fail(ACL_ERROR_INVALID_PARAM, "level is ", level, "; expected 0 to ", kBestJpegLevel);
  }
  *jpeg_levels.lock(jpegeConfig, "jpegeConfig") = level;
}

uint32_t acldvppGetJpegeConfigLevel(const acldvppJpegeConfig* jpegeConfig) {
  return jpeg_levels.get(jpegeConfig, "jpegeConfig");
}

void acldvppJpegPredictEncSize(const acldvppPicDesc* inputDesc, const acldvppJpegeConfig* config,
                               uint32_t* size) {
  not_null(size, "size");
  jpeg_levels.lock(config, "config");
  *size = media::predict_encoded_size(pictures.get(inputDesc, "inputDesc"), "inputDesc");
}

void acldvppJpegEncodeAsync(acldvppChannelDesc* channelDesc, acldvppPicDesc* inputDesc,
                            const void* data, uint32_t* size, acldvppJpegeConfig* config,
                            aclrtStream stream) {
  open_channel(channelDesc, DVPP_CHNMODE_JPEGE);
  const auto target = current_stream(stream);
  const media::Picture picture = picture_for(*target, inputDesc, "inputDesc");
  const std::uint32_t level = jpeg_levels.get(config, "config");
  const media::PixelFormat& format = media::check_picture(picture, "inputDesc");
  media::predict_encoded_size(picture, "inputDesc");
  void* file = const_cast<void*>(not_null(data, "data"));
  api::aclshimCheckHostRange("size", not_null(size, "size"), sizeof *size, SIZE_MAX,
                             /*isWritten=*/1, /*mayBeDevice=*/0);
  const std::uint32_t capacity = *size;
  if (capacity == 0) {
    fail(ACL_ERROR_INVALID_PARAM, "*size is 0; expected the number of bytes at data");
  }
  media::codecs();
  const std::size_t bytes =
      media::picture_bytes(format, picture.width_stride, picture.height_stride);
  submit_codec_work(*target, {"acldvppJpegEncodeAsync",
                              {"the data of inputDesc", picture.data, bytes, 1, Access::kRead},
                              {"data", file, capacity, 1, Access::kWrite},
                              size,
                              inputDesc,
                              [=](StagedMemory& memory) {
                                try {
                                  *size =
                                      media::encode_jpeg(picture, level, file, capacity, memory);
                                } catch (...) {
                                  *size = 0;
                                  throw;
                                }
                              }});
}

}  // namespace acl_shim::api
