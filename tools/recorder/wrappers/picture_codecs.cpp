// Records the calls that decode and encode a JPEG or a PNG.

#include "tools/recorder/wrappers/pictures.h"
#include "tools/recorder/wrappers/wrapper.h"

namespace aclshim::recorder {
namespace {

aclError forward_decode(Real<decltype(acldvppJpegDecodeAsync)> real, acldvppChannelDesc* channel,
                        const void* data, std::uint32_t size, acldvppPicDesc* output,
                        aclrtStream stream) {
  return record_media(
      real.name, stream, [&] { return real(channel, data, size, output, stream); },
      [&](Process& /*process*/, MediaOperation& media) {
        media.add_channel(channel);
        media.add_stream(format::Use::kRead, data, size);
        media.add_unfilled_output(describe_picture(output));
      },
      [&](MediaOperation& media) {
        media.failure = ACL_SHIM_REAL(acldvppGetPicDescRetCode)(output);
        if (media.failure == 0) {
          media.fill_output(describe_picture(output));
        }
      });
}

}  // namespace

ACL_SHIM_WRAP(acldvppJpegDecodeAsync, forward_decode)
ACL_SHIM_WRAP(acldvppPngDecodeAsync, forward_decode)

ACL_SHIM_INTERPOSE aclError acldvppJpegEncodeAsync(acldvppChannelDesc* channelDesc,
                                                   acldvppPicDesc* inputDesc, const void* data,
                                                   uint32_t* size, acldvppJpegeConfig* config,
                                                   aclrtStream stream) {
  const auto real = ACL_SHIM_REAL(acldvppJpegEncodeAsync);
  std::uint32_t capacity = 0;
  return record_media(
      real.name, stream, [&] { return real(channelDesc, inputDesc, data, size, config, stream); },
      [&](Process& process, MediaOperation& media) {
        media.add_channel(channelDesc);
        media.add_input(describe_picture(inputDesc));
        if (size == nullptr || config == nullptr ||
            process.tags.bytes_from(format::address_of(size)) > 0) {
          media.unreadable = media.unrepeatable = "its size or its level is not known";
          return;
        }
        capacity = *size;
        media.operation.arguments["level"] = ACL_SHIM_REAL(acldvppGetJpegeConfigLevel)(config);
        media.operation.arguments["capacity"] = capacity;
        media.add_memory("file", format::Use::kWritten, format::address_of(data), capacity);
      },
      [&](MediaOperation& media) {
        if (capacity > 0) {
          media.add_stream(format::Use::kWritten, data, std::min(*size, capacity));
        }
      });
}

}  // namespace aclshim::recorder
