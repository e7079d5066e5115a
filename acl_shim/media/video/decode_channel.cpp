#include "acl_shim/media/video/decode_channel.h"

#include <algorithm>

#include "acl_shim/media/video/module.h"
#include "acl_shim/runtime/memory/address_map.h"

namespace acl_shim::media {
namespace {

constexpr std::uint32_t kMaxPacketBytes = 64 << 20;
constexpr std::uint32_t kMaxWidthStride = 16384;
// Sends that failed wait behind one whose picture the decoder still holds.
constexpr std::size_t kMaxWaitingSends = 256;

void check_output(const Picture& output) {
  check_video_format(output.format, "the format of output");
  check_device_bytes(output.data, 1, "the data of output");
  if (output.width_stride % 16 != 0 || output.width_stride > kMaxWidthStride) {
    fail(ACL_ERROR_INVALID_PARAM, "output has a width stride of ", output.width_stride,
         "; expected a multiple of 16, up to ", kMaxWidthStride);
  }
  if (output.height_stride % 2 != 0 || output.height_stride > kMaxVideoSide) {
    fail(ACL_ERROR_INVALID_PARAM, "output has a height stride of ", output.height_stride,
         "; expected a multiple of 2, up to ", kMaxVideoSide);
  }
}

// The program's strides hold if they were meant for a picture of this size.
Picture layout_for(Picture output, const PlanarFrame& frame) {
  const bool is_as_expected = (output.width == 0 || output.width == frame.width) &&
                              (output.height == 0 || output.height == frame.height);
  if (!is_as_expected || output.width_stride < frame.width) {
    output.width_stride = next_multiple(frame.width, 16);
  }
  if (!is_as_expected || output.height_stride < frame.height) {
    output.height_stride = next_multiple(frame.height, 2);
  }
  output.width = frame.width;
  output.height = frame.height;
  return output;
}

// The padding is 0, so that a file of whole buffers is the same on every run.
void interleave(const PlanarFrame& frame, const Picture& layout, std::vector<std::uint8_t>& bytes) {
  const std::size_t stride = layout.width_stride;
  bytes.assign(stride * layout.height_stride * 3 / 2, 0);
  for (std::size_t y = 0; y < frame.height; ++y) {
    std::copy_n(frame.planes[0] + y * frame.strides[0], frame.width, &bytes[y * stride]);
  }
  const int first = layout.format == PIXEL_FORMAT_YUV_SEMIPLANAR_420 ? 1 : 2;
  const std::size_t pairs = (frame.width + 1) / 2;
  for (std::size_t y = 0; y < (frame.height + 1) / 2; ++y) {
    const std::uint8_t* even = frame.planes[first] + y * frame.strides[first];
    const std::uint8_t* odd = frame.planes[3 - first] + y * frame.strides[3 - first];
    std::uint8_t* row = &bytes[(layout.height_stride + y) * stride];
    for (std::size_t x = 0; x < pairs; ++x) {
      row[2 * x] = even[x];
      row[2 * x + 1] = odd[x];
    }
  }
}

}  // namespace

bool DecodeChannel::Buffer::is_live() const {
  return data != nullptr && locate(data).allocation_id == allocation_id;
}

DecodeChannel::DecodeChannel(std::uint64_t thread, acldvppStreamFormat format, bool is_eager)
    : VideoChannel(thread), decoder_(open_decoder(format, is_eager)), is_eager_(is_eager) {}

void DecodeChannel::send(const void* data, std::uint32_t size, const std::optional<Picture>& output,
                         Callback callback) {
  if (size == 0 || size > kMaxPacketBytes) {
    fail(ACL_ERROR_INVALID_PARAM, "input has a size of ", size, "; expected one frame of 1 to ",
         kMaxPacketBytes, " bytes, or the flag for the end of the stream");
  }
  if (output) {
    check_output(*output);
  }
  const auto packet = download_bytes(data, size, "the data of input", device_id());
  const auto lock = begin_send();
  const std::uint64_t id = next_id_++;
  const Buffer buffer =
      output ? Buffer{output->data, locate(output->data).allocation_id} : Buffer{};
  sends_.push_back(
      {id, output.value_or(Picture{}), buffer, std::move(callback), !output, std::nullopt});
  decoder_->decode(packet, id, output.has_value(), *this);
  post_answered();
  if (sends_.size() > kMaxWaitingSends) {
    flush();
  }
  // AclLite learns that a file has ended only in a callback that follows its last frame's send.
  if (is_eager_ || !sends_.empty()) {
    callbacks_->release();
  } else {
    // Its reader frees each picture when it is done with it.
    const Buffer kept = earlier_.allocation_id != latest_.allocation_id ? earlier_ : Buffer{};
    callbacks_->release_when_idle([kept] { return kept.is_live(); });
  }
}

void DecodeChannel::flush() {
  decoder_->finish(*this);
  post_answered();
}

void DecodeChannel::write_output(Send& send, const PlanarFrame& frame) {
  Picture filled = layout_for(send.output, frame);
  filled.size = filled.width_stride * filled.height_stride * 3 / 2;
  const std::uint32_t room = std::exchange(send.output, filled).size;
  if (room < filled.size) {
    fail(ACL_ERROR_INVALID_PARAM, "output has a size of ", room, "; expected at least ",
         filled.size, " bytes for a picture of ", frame.width, " by ", frame.height,
         " with strides of ", filled.width_stride, " and ", filled.height_stride);
  }
  if (!send.buffer.is_live()) {
    fail(ACL_ERROR_INVALID_PARAM, "the data of output was freed before its callback");
  }
  interleave(frame, filled, staging_);
  upload_bytes(filled.data, staging_, "the data of output", device_id());
}

void DecodeChannel::take_frame(const PlanarFrame& frame) {
  Send& send = *std::ranges::find(sends_, false, &Send::is_answered);
  send.is_answered = true;
  try {
    write_output(send, frame);
  } catch (const std::exception&) {
    send.failure = current_error();
  }
}

void DecodeChannel::take_failure(std::uint64_t packet_id, const Error& cause) {
  auto send = std::ranges::find(sends_, packet_id, &Send::id);
  // Its own send may have been given a picture that is shown earlier.
  if (send == sends_.end() || (send->is_answered && send->output.data != nullptr)) {
    send = std::ranges::find(sends_, false, &Send::is_answered);
  }
  send->is_answered = true;
  send->failure = cause;
}

void DecodeChannel::post_answered() {
  for (; !sends_.empty() && sends_.front().is_answered; sends_.pop_front()) {
    Send& send = sends_.front();
    const aclError code = send.failure ? send.failure->code() : ACL_SUCCESS;
    send.output.return_code = code;
    send.output.size = send.failure ? 0 : send.output.size;
    if (std::exchange(latest_code_, code) != code && send.failure) {
      tell(
          concat("frame ", send.id, " of a video channel was not decoded: ", send.failure->what()));
    }
    if (send.output.size > 0) {
      earlier_ = std::exchange(latest_, send.buffer);
    }
    callbacks_->post([callback = std::move(send.callback), output = send.output,
                      failure = send.failure] { callback(output, failure); });
  }
}

}  // namespace acl_shim::media
