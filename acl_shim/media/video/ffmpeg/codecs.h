#pragma once

#include "acl_shim/media/video/codec.h"

// The members of the VideoModule.
namespace acl_shim::media::ffmpeg {

std::unique_ptr<VideoDecoder> open_decoder(acldvppStreamFormat format, bool is_eager);
std::unique_ptr<VideoEncoder> open_encoder(const EncoderSettings& settings);

}  // namespace acl_shim::media::ffmpeg
