#include <algorithm>
#include <map>
#include <optional>

#include "acl_shim/media/video/ffmpeg/annex_b.h"
#include "acl_shim/media/video/ffmpeg/codecs.h"
#include "acl_shim/media/video/ffmpeg/damage.h"

namespace acl_shim::media::ffmpeg {
namespace {

constexpr auto kMaxSide = static_cast<int>(kMaxVideoSide);

bool is_8_bit_420(int format) {
  return format == AV_PIX_FMT_YUV420P || format == AV_PIX_FMT_YUVJ420P;
}

Error damaged(const char* cause) { return {ACL_ERROR_INVALID_FILE, cause}; }

class Decoder final : public VideoDecoder {
 public:
  Decoder(const AVCodec& codec, bool is_eager)
      : is_h265_(codec.id == AV_CODEC_ID_HEVC),
        is_eager_(is_eager),
        context_(new_context(&codec)),
        parser_context_(new_context(&codec)),
        parser_(own(av_parser_init(codec.id))) {
    parser_->flags |= PARSER_FLAG_COMPLETE_FRAMES;
    context_->opaque = this;
    context_->get_buffer2 = get_buffer;
    context_->max_pixels = std::int64_t{kMaxSide} * kMaxSide;
    // Cropping is exact, every frame comes out, and no film grain is added.
    context_->flags |= AV_CODEC_FLAG_UNALIGNED | AV_CODEC_FLAG_OUTPUT_CORRUPT;
    context_->export_side_data |= AV_CODEC_EXPORT_DATA_FILM_GRAIN;
    check(avcodec_open2(context_.get(), nullptr, nullptr), "open its decoder");
  }

  void decode(std::span<const std::uint8_t> packet, std::uint64_t packet_id, bool is_wanted,
              FrameSink& sink) override {
    try {
      decode_picture(packet, packet_id, sink);
      if (is_wanted) {
        awaited_.emplace(packet_id, std::move(ticket_));
      }
    } catch (const std::exception&) {
      sink.take_failure(packet_id, current_error());
    }
    begun_ = {};
    give_frames(sink);
    give_up_on(sink,
               [](const AVBufferRef* ticket) { return av_buffer_get_ref_count(ticket) == 1; });
  }

  void finish(FrameSink& sink) override {
    avcodec_send_packet(context_.get(), nullptr);
    give_frames(sink);
    give_up_on(sink, [](const AVBufferRef*) { return true; });
    avcodec_flush_buffers(context_.get());
    references_ = {};
  }

 private:
  // The frames that the decoder has begun for one packet: its own, and one for each missing
  // reference.
  struct Begun {
    int count = 0;
    Owned<AVFrame> marked;
    const AVFrame* latest = nullptr;  // The decoder's own, which lives as long as it does.
  };

  static int get_buffer(AVCodecContext* context, AVFrame* frame, int flags) {
    Decoder& self = *static_cast<Decoder*>(context->opaque);
    if (!is_8_bit_420(frame->format) || std::max(frame->width, frame->height) > kMaxSide) {
      return AVERROR_INVALIDDATA;
    }
    if (const int status = avcodec_default_get_buffer2(context, frame, flags); status < 0) {
      return status;
    }
    if (self.begun_.count++ == 0 && self.is_h265_) {
      mark_blocks(*frame);
      self.begun_.marked.reset(av_frame_clone(frame));
    }
    self.begun_.latest = frame;
    av_buffer_unref(&frame->opaque_ref);
    frame->opaque_ref = self.ticket_ ? av_buffer_ref(self.ticket_.get()) : nullptr;
    return 0;
  }

  // Fails, before any memory is taken for it, unless the packet holds one picture that we decode.
  void check_headers(const AVPacket& packet, const PacketOutline& outline) {
    parser_->width = 0;
    parser_->picture_structure = AV_PICTURE_STRUCTURE_UNKNOWN;
    std::uint8_t* parsed = nullptr;
    int parsed_size = 0;
    av_parser_parse2(parser_.get(), parser_context_.get(), &parsed, &parsed_size, packet.data,
                     packet.size, AV_NOPTS_VALUE, AV_NOPTS_VALUE, 0);
    if (outline.slice_ends.empty()) {
      fail(ACL_ERROR_INVALID_PARAM, "input holds no picture; expected one frame in each send");
    }
    if (outline.pictures > (is_field() ? 2 : 1)) {
      fail(ACL_ERROR_INVALID_PARAM, "input holds ", outline.pictures,
           " pictures; expected one frame in each send");
    }
    if (outline.pictures == 0) {
      throw damaged("input lacks the first slice of its picture; expected one frame in each send");
    }
    if (parser_->width <= 0) {
      throw damaged("the frame's header is damaged, or its parameter sets are missing or damaged");
    }
    if (!is_8_bit_420(parser_->format)) {
      const char* name = av_get_pix_fmt_name(static_cast<AVPixelFormat>(parser_->format));
      fail(ACL_ERROR_FEATURE_UNSUPPORTED, "the stream is ", name != nullptr ? name : "not yuv420p",
           "; expected 8-bit 4:2:0 (yuv420p)");
    }
  }

  bool is_field() const {
    return !is_h265_ && (parser_->picture_structure == AV_PICTURE_STRUCTURE_TOP_FIELD ||
                         parser_->picture_structure == AV_PICTURE_STRUCTURE_BOTTOM_FIELD);
  }

  void adapt_to(const PacketOutline& outline) {
    // FFmpeg otherwise guesses how far a stream reorders, and drops a frame when it was wrong.
    context_->strict_std_compliance =
        !is_eager_ && headers_.may_reorder() ? FF_COMPLIANCE_STRICT : FF_COMPLIANCE_NORMAL;
    // Only so is a wrong checksum reported. It costs an earlier frame that was about to come out.
    context_->err_recognition = outline.has_checksum ? AV_EF_CRCCHECK | AV_EF_EXPLODE : 0;
  }

  // Fails unless the picture is whole, and will come out.
  void decode_picture(std::span<const std::uint8_t> bytes, std::uint64_t id, FrameSink& sink) {
    ticket_ = own(av_buffer_alloc(1));
    auto packet = own(av_packet_alloc());
    PacketOutline outline;
    try {
      outline = outline_packet(bytes, is_h265_, headers_);
      packet = copy_with_stops(
          bytes, std::span(outline.slice_ends).first(is_h265_ ? outline.slice_ends.size() : 0));
      packet->pts = static_cast<std::int64_t>(id);
      adapt_to(outline);
      check_headers(*packet, outline);
    } catch (const Error&) {
      // Only a packet that is known to hold no picture leaves no gap.
      if (outline.bytes_before_slices != bytes.size()) {
        references_.note_damage();
      }
      // Later frames may need its parameter sets.
      av_shrink_packet(packet.get(), static_cast<int>(outline.bytes_before_slices));
      if (packet->size > 0) {
        avcodec_send_packet(context_.get(), packet.get());
      }
      throw;
    }
    const bool is_key =
        outline.is_idr || (parser_->key_frame == 1 && parser_->pict_type == AV_PICTURE_TYPE_I);
    int status = avcodec_send_packet(context_.get(), packet.get());
    // After a gap, only an IDR frame makes FFmpeg forget its references and its place in the order.
    if (is_key && !outline.is_idr && (references_.are_broken() || follows_gap(outline))) {
      finish(sink);
      begun_ = {};
      status = avcodec_send_packet(context_.get(), packet.get());
    }
    judge(outline, is_key, status);
  }

  bool follows_gap(const PacketOutline& outline) const {
    return begun_.count > 1 || outline.follows_lost_frame;
  }

  void judge(const PacketOutline& outline, bool is_key, int status) {
    const int order = parser_->output_picture_number;
    if (is_key) {
      references_.note_key_frame(outline.is_idr, order);
    } else if (references_.is_broken_leading_frame(order)) {
      throw damaged(
          "the frame refers to frames before its key frame, which are missing or damaged");
    }
    if (references_.are_broken() || (!is_key && follows_gap(outline))) {
      references_.note_damage();
      throw damaged("the frame refers to one that is missing or damaged; expected a key frame");
    }
    if (status >= 0 && begun_.count == 0 && is_field()) {
      fail(ACL_ERROR_INVALID_PARAM, "input holds a second field, whose frame went to the first");
    }
    if (status < 0 || begun_.count == 0 ||
        (is_h265_ ? !begun_.marked || has_marked_block(*begun_.marked)
                  : begun_.latest->decode_error_flags != 0)) {
      references_.note_damage();
      throw damaged("the frame is damaged or cut short");
    }
  }

  void give_frames(FrameSink& sink) {
    for (; avcodec_receive_frame(context_.get(), frame_.get()) >= 0; av_frame_unref(frame_.get())) {
      const AVFrame& frame = *frame_;
      const auto id = static_cast<std::uint64_t>(frame.pts);
      if (awaited_.erase(id) == 0) {
        continue;
      }
      // Its second field may have come in a later packet.
      if (frame.decode_error_flags != 0) {
        references_.note_damage();
        sink.take_failure(id, damaged("the frame is damaged or cut short"));
        continue;
      }
      const auto stride = [&](int plane) {
        return static_cast<std::size_t>(frame.linesize[plane]);
      };
      sink.take_frame({static_cast<std::uint32_t>(frame.width),
                       static_cast<std::uint32_t>(frame.height),
                       {frame.data[0], frame.data[1], frame.data[2]},
                       {stride(0), stride(1), stride(2)}});
    }
  }

  void give_up_on(FrameSink& sink, bool (*is_lost)(const AVBufferRef* ticket)) {
    for (auto each = awaited_.begin(); each != awaited_.end();) {
      if (is_lost(each->second.get())) {
        sink.take_failure(each->first,
                          damaged("a frame is not to be shown, or was lost to damage"));
        each = awaited_.erase(each);
      } else {
        ++each;
      }
    }
  }

  const bool is_h265_;
  const bool is_eager_;
  const Owned<AVCodecContext> context_;
  const Owned<AVCodecContext> parser_context_;
  const Owned<AVCodecParserContext> parser_;
  const Owned<AVFrame> frame_ = own(av_frame_alloc());
  H264Headers headers_;
  References references_;
  Begun begun_;
  // A packet's frames share its ticket, so we see when the decoder has dropped them.
  Owned<AVBufferRef> ticket_;
  std::map<std::uint64_t, Owned<AVBufferRef>> awaited_;
};

}  // namespace

std::unique_ptr<VideoDecoder> open_decoder(acldvppStreamFormat format, bool is_eager) {
  const char* name = format == H265_MAIN_LEVEL ? "hevc" : "h264";
  const AVCodec* codec = avcodec_find_decoder_by_name(name);
  if (codec == nullptr) {
    fail(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "FFmpeg ", av_version_info(), " was built without its ",
         name, " decoder; install one that has it, such as Debian's or Ubuntu's");
  }
  return std::make_unique<Decoder>(*codec, is_eager);
}

}  // namespace acl_shim::media::ffmpeg
