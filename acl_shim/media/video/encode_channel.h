#pragma once

#include <functional>
#include <optional>

#include "acl_shim/media/picture.h"
#include "acl_shim/media/video/channel.h"
#include "acl_shim/media/video/codec.h"

namespace acl_shim::media {

// What an aclvencChannelDesc holds about the stream. A 0 stands for the default.
struct EncodeOptions {
  acldvppStreamFormat type = H265_MAIN_LEVEL;
  acldvppPixelFormat format = PIXEL_FORMAT_YUV_SEMIPLANAR_420;
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::uint32_t key_frame_interval = 0;
  std::uint32_t rate_mode = 0;
  std::uint32_t source_rate = 0;
  std::uint32_t max_bit_rate = 0;
  void* buffer = nullptr;
  std::uint32_t buffer_size = 0;
};

class EncodeChannel final : public VideoChannel {
 public:
  // The data is device memory, and lasts until this returns. After a failure it is null.
  using Callback =
      std::function<void(void* data, std::uint32_t size, const std::optional<Error>& failure)>;

  EncodeChannel(std::uint64_t thread, const EncodeOptions& options);

  // Reads the picture before it returns. A change of size or rate starts with a key frame.
  void send(const EncodeOptions& options, const Picture& input, bool as_key_frame,
            Callback callback);

 private:
  void flush() override { encoder_.reset(); }

  EncoderSettings settings_;
  std::unique_ptr<VideoEncoder> encoder_;
};

}  // namespace acl_shim::media
