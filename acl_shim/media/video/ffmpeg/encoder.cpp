#include "acl_shim/media/video/ffmpeg/codecs.h"
#include "acl_shim/media/video/ffmpeg/library.h"

namespace acl_shim::media::ffmpeg {
namespace {

const char* encoder_name(acldvppStreamFormat format) {
  return format == H265_MAIN_LEVEL ? "libx265" : "libx264";
}

class Encoder final : public VideoEncoder {
 public:
  explicit Encoder(const EncoderSettings& settings)
      : context_(new_context(avcodec_find_encoder_by_name(encoder_name(settings.format)))) {
    const auto rate = static_cast<int>(settings.frames_per_second);
    context_->width = static_cast<int>(settings.width);
    context_->height = static_cast<int>(settings.height);
    context_->pix_fmt = AV_PIX_FMT_YUV420P;
    context_->time_base = {1, rate};
    context_->framerate = {rate, 1};
    context_->gop_size = static_cast<int>(settings.key_frame_interval);
    context_->max_b_frames = 0;
    set("preset", "veryfast");
    set("tune", "zerolatency");
    set("forced-idr", "1");
    if (settings.format == H265_MAIN_LEVEL) {
      set("x265-params", "log-level=none:pools=none:frame-threads=1:info=0:open-gop=0:scenecut=0");
    } else {
      constexpr std::array kProfiles = {"baseline", "main", "high"};
      set("profile", kProfiles.at(settings.format - H264_BASELINE_LEVEL));
      set("x264-params", "scenecut=0:cpu-independent=1");
    }
    const int bits = static_cast<int>(settings.kilobits_per_second) * 1000;
    context_->rc_max_rate = context_->rc_buffer_size = bits;
    if (bits > 0 && settings.has_constant_rate) {
      context_->bit_rate = bits;
    } else {
      context_->bit_rate = 0;
      set("crf", "20");
    }
    check(avcodec_open2(context_.get(), nullptr, nullptr), "open its encoder");
  }

  std::vector<std::uint8_t> encode(const PlanarFrame& source, bool as_key_frame) override {
    const auto frame = own(av_frame_alloc());
    frame->format = AV_PIX_FMT_YUV420P;
    frame->width = context_->width;
    frame->height = context_->height;
    frame->pts = next_time_++;
    frame->pict_type = as_key_frame ? AV_PICTURE_TYPE_I : AV_PICTURE_TYPE_NONE;
    for (std::size_t plane = 0; plane < source.planes.size(); ++plane) {
      frame->data[plane] = source.planes[plane];
      frame->linesize[plane] = static_cast<int>(source.strides[plane]);
    }
    const auto packet = own(av_packet_alloc());
    check(avcodec_send_frame(context_.get(), frame.get()), "encode the picture");
    check(avcodec_receive_packet(context_.get(), packet.get()), "encode the picture");
    return {packet->data, packet->data + packet->size};
  }

 private:
  void set(const char* option, const char* value) {
    check(av_opt_set(context_->priv_data, option, value, 0), "set an option of its encoder");
  }

  Owned<AVCodecContext> context_;
  std::int64_t next_time_ = 0;
};

}  // namespace

std::unique_ptr<VideoEncoder> open_encoder(const EncoderSettings& settings) {
  if (avcodec_find_encoder_by_name(encoder_name(settings.format)) == nullptr) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "FFmpeg ", av_version_info(), " was built without ",
         encoder_name(settings.format),
         "; to encode, install one that has it, such as Debian's or Ubuntu's");
  }
  return std::make_unique<Encoder>(settings);
}

}  // namespace acl_shim::media::ffmpeg
