#include "acl_shim/media/video/encode_channel.h"

#include "acl_shim/base/process.h"
#include "acl_shim/media/video/module.h"
#include "acl_shim/runtime/memory/own_memory.h"

namespace acl_shim::media {
namespace {

constexpr std::uint32_t kMinEncodedSide = 16;
constexpr std::uint32_t kVariableRate = 1;
constexpr std::uint32_t kConstantRate = 2;
constexpr std::uint32_t kDefaultFrameRate = 30;

void check_encoded_size(std::uint32_t width, std::uint32_t height, std::uint32_t max_width,
                        std::uint32_t max_height, const char* name) {
  if (width < kMinEncodedSide || height < kMinEncodedSide || width > max_width ||
      height > max_height || width % 2 != 0 || height % 2 != 0) {
    fail(ACL_ERROR_INVALID_PARAM, name, " is ", width, " by ", height,
         " pixels; expected even numbers, from ", kMinEncodedSide, " by ", kMinEncodedSide, " to ",
         max_width, " by ", max_height);
  }
}

std::uint32_t setting_or(std::uint32_t value, std::uint32_t fallback, std::uint32_t most,
                         const char* name) {
  if (value > most) {
    fail(ACL_ERROR_INVALID_PARAM, "the ", name, " of channelDesc is ", value, "; expected at most ",
         most);
  }
  return value != 0 ? value : fallback;
}

EncoderSettings settings_of(const EncodeOptions& options) {
  check_stream_format(options.type, "the type of channelDesc");
  check_video_format(options.format, "the picture format of channelDesc");
  check_encoded_size(options.width, options.height, kMaxVideoSide, kMaxVideoSide, "channelDesc");
  if (options.buffer != nullptr) {
    if (options.buffer_size == 0) {
      fail(ACL_ERROR_INVALID_PARAM, "channelDesc has a buffer address, but a buffer size of 0");
    }
    check_device_bytes(options.buffer, options.buffer_size, "the buffer of channelDesc");
  }
  return {options.type,
          options.width,
          options.height,
          setting_or(options.key_frame_interval, kDefaultFrameRate, 65536, "key frame interval"),
          setting_or(options.source_rate, kDefaultFrameRate, 240, "source rate"),
          setting_or(options.max_bit_rate, 0, 614400, "bit rate, in kbit/s,"),
          setting_or(options.rate_mode, kVariableRate, kConstantRate, "rate control mode") ==
              kConstantRate};
}

// Fills in what the program has left out.
Picture complete_input(Picture input, const EncodeOptions& options) {
  check_video_format(input.format, "the format of input");
  input.width = input.width != 0 ? input.width : options.width;
  input.height = input.height != 0 ? input.height : options.height;
  check_encoded_size(input.width, input.height, options.width, options.height, "input");
  if (input.width_stride == 0) {
    input.width_stride = next_multiple(input.width, 16);
  }
  // Programs round the height to 2 or to 16, and may say 16 of a buffer that has no such rows. A
  // size that is exactly right for one of the two settles it.
  const auto size_fits = [&](std::uint64_t rows) {
    return input.size == input.width_stride * rows * 3 / 2;
  };
  const std::uint32_t padded = next_multiple(input.height, 16);
  if (input.height_stride == 0) {
    input.height_stride = size_fits(padded) ? padded : input.height;
  } else if (input.height_stride == padded && size_fits(input.height)) {
    input.height_stride = input.height;
  }
  check_picture(input, "input");
  return input;
}

// Luma stays in `bytes`, and chroma goes to `chroma`.
PlanarFrame split_planes(std::vector<std::uint8_t>& bytes, const Picture& layout,
                         std::vector<std::uint8_t>& chroma) {
  const std::size_t columns = layout.width / 2;
  const std::size_t rows = layout.height / 2;
  chroma.resize(2 * rows * columns);
  std::uint8_t* even = chroma.data();
  std::uint8_t* odd = even + rows * columns;
  for (std::size_t y = 0; y < rows; ++y) {
    const std::uint8_t* row = &bytes[(layout.height_stride + y) * layout.width_stride];
    for (std::size_t x = 0; x < columns; ++x) {
      even[y * columns + x] = row[2 * x];
      odd[y * columns + x] = row[2 * x + 1];
    }
  }
  if (layout.format == PIXEL_FORMAT_YVU_SEMIPLANAR_420) {
    std::swap(even, odd);
  }
  return {layout.width,
          layout.height,
          {bytes.data(), even, odd},
          {layout.width_stride, columns, columns}};
}

// On the channel's thread, since the program's own buffer holds one frame at a time.
void deliver_packet(const std::vector<std::uint8_t>& packet, const EncodeOptions& options,
                    const Context& context, const EncodeChannel::Callback& callback) {
  std::optional<OwnMemory> own;
  void* data = options.buffer;
  try {
    if (data == nullptr) {
      data = own.emplace(context, packet.size(), MemoryKind::kDevice, Owner::kModel).begin();
    }
    upload_bytes(data, packet, "the buffer of channelDesc", context.device_id);
  } catch (const std::exception& error) {
    notice("an encoded frame was lost: ", error.what());
    return callback(nullptr, 0, current_error());
  }
  callback(data, packet.size(), std::nullopt);
}

}  // namespace

EncodeChannel::EncodeChannel(std::uint64_t thread, const EncodeOptions& options)
    : VideoChannel(thread), settings_(settings_of(options)), encoder_(open_encoder(settings_)) {}

void EncodeChannel::send(const EncodeOptions& options, const Picture& input, bool as_key_frame,
                         Callback callback) {
  EncoderSettings settings = settings_of(options);
  const Picture layout = complete_input(input, options);
  settings.width = layout.width;
  settings.height = layout.height;
  auto bytes =
      download_bytes(layout.data, std::size_t{layout.width_stride} * layout.height_stride * 3 / 2,
                     "the data of input", device_id());
  std::vector<std::uint8_t> chroma;
  const PlanarFrame frame = split_planes(bytes, layout, chroma);

  const auto lock = begin_send();
  if (!encoder_ || settings != settings_) {
    encoder_ = open_encoder(settings);
    settings_ = settings;
  }
  auto packet = encoder_->encode(frame, as_key_frame);
  if (options.buffer == nullptr || packet.size() <= options.buffer_size) {
    callbacks_->post(
        [packet = std::move(packet), options, context = context_, callback = std::move(callback)] {
          deliver_packet(packet, options, *context, callback);
        });
  } else {
    const Error failure(ACL_ERROR_INVALID_PARAM,
                        concat("the buffer of channelDesc has a size of ", options.buffer_size,
                               ", but a frame has ", packet.size(), " bytes"));
    tell(concat("an encoded frame was lost: ", failure.what()));
    // No later frame may refer to it.
    encoder_.reset();
    callbacks_->post([failure, callback = std::move(callback)] { callback(nullptr, 0, failure); });
  }
  callbacks_->release();
}

}  // namespace acl_shim::media
