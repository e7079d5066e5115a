#pragma once

#include "acl_shim/media/video/codec.h"

namespace acl_shim::media {

// These load the FFmpeg module on first use. If it cannot serve, they fail, and say on stderr what
// to install.
std::unique_ptr<VideoDecoder> open_decoder(acldvppStreamFormat format, bool is_eager);
std::unique_ptr<VideoEncoder> open_encoder(const EncoderSettings& settings);

}  // namespace acl_shim::media
