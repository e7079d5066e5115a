#include "tests/media/video/harness.h"

#include <algorithm>
#include <fstream>
#include <iterator>

namespace acl_test::video {
namespace {

Result result_of(uint32_t code, const void* data, uint32_t size, const Layout& layout) {
  Result result{code, code != 0 ? aclGetRecentErrMsg() : "", layout, Bytes(size)};
  MUST(aclrtSetDevice(0));
  if (size > 0) {
    download(result.bytes.data(), data, size);
  }
  return result;
}

}  // namespace

Bytes pattern(uint32_t index, const Layout& layout) {
  Bytes bytes(layout.bytes());
  const uint32_t u_at = layout.format == kNv12 ? 0 : 1;
  for (uint32_t y = 0; y < layout.height; ++y) {
    for (uint32_t x = 0; x < layout.width; ++x) {
      const auto ramp = static_cast<int>((2 * x + 3 * y + 9 * index) % 400);
      bytes[y * layout.width_stride + x] = 16 + std::abs(ramp - 200);
      const uint32_t pair = (layout.height_stride + y / 2) * layout.width_stride + x / 2 * 2;
      bytes[pair + u_at] = 40 + (x / 2 + 5 * index) % 180;
      bytes[pair + 1 - u_at] = 220 - (y / 2 + 3 * index) % 180;
    }
  }
  return bytes;
}

int difference(const Bytes& first, const Bytes& second) {
  int largest = first.size() == second.size() ? 0 : 256;
  for (size_t at = 0; largest < 256 && at < first.size(); ++at) {
    largest = std::max(largest, std::abs(first[at] - second[at]));
  }
  return largest;
}

std::vector<size_t> unit_starts(const Bytes& packet) {
  std::vector<size_t> starts;
  for (size_t at = 0; at + 3 < packet.size(); ++at) {
    if (packet[at] == 0 && packet[at + 1] == 0 && packet[at + 2] == 1) {
      starts.push_back(at);
    }
  }
  return starts;
}

acldvppStreamFormat type_of(const std::string& name) {
  return name.ends_with(".h265") ? H265_MAIN_LEVEL : H264_HIGH_LEVEL;
}

std::vector<Bytes> read_stream(const std::string& name) {
  std::ifstream file(STREAMS + name, std::ios::binary);
  const Bytes bytes(std::istreambuf_iterator<char>(file), {});
  const uint8_t delimiter = name.ends_with(".h265") ? 35 << 1 : 9;
  std::vector<size_t> cuts = unit_starts(bytes);
  std::erase_if(cuts, [&](size_t at) { return bytes[at + 3] != delimiter; });
  cuts.push_back(bytes.size() + 1);
  std::vector<Bytes> packets;
  for (size_t index = 0; index + 1 < cuts.size(); ++index) {
    packets.emplace_back(bytes.data() + cuts[index] - 1, bytes.data() + cuts[index + 1] - 1);
  }
  EXPECT_FALSE(packets.empty()) << name;
  return packets;
}

Decoder::Decoder(uint64_t thread, acldvppStreamFormat type, acldvppPixelFormat format,
                 uint32_t out_mode) {
  MUST(aclvdecSetChannelDescThreadId(channel, thread));
  MUST(aclvdecSetChannelDescCallback(channel, callback));
  MUST(aclvdecSetChannelDescEnType(channel, type));
  MUST(aclvdecSetChannelDescOutPicFormat(channel, format));
  MUST(aclvdecSetChannelDescOutMode(channel, out_mode));
  MUST(aclvdecCreateChannel(channel));
}

Decoder::~Decoder() { EXPECT_OK(aclvdecDestroyChannelDesc(channel)); }

void Decoder::callback(acldvppStreamDesc* input, acldvppPicDesc* output, void* data) {
  Send& send = *static_cast<Send*>(data);
  Decoder& self = *send.decoder;
  EXPECT_TRUE(send.index == self.results.size() && input == send.input && output == send.output);
  if (output == nullptr) {
    self.results.push_back(result_of(acldvppGetStreamDescRetCode(input), nullptr, 0, {}));
  } else {
    self.results.push_back(
        result_of(acldvppGetPicDescRetCode(output), acldvppGetPicDescData(output),
                  acldvppGetPicDescSize(output),
                  {acldvppGetPicDescWidth(output), acldvppGetPicDescHeight(output),
                   acldvppGetPicDescWidthStride(output), acldvppGetPicDescHeightStride(output),
                   acldvppGetPicDescFormat(output)}));
    EXPECT_OK(acldvppDestroyPicDesc(output));
  }
  EXPECT_OK(acldvppDestroyStreamDesc(input));
  if (!self.keeps_pictures) {
    send.buffer.reset();
  }
  if (self.in_callback) {
    self.in_callback();
  }
  ++self.callbacks;
}

aclError Decoder::submit(const Bytes& packet, acldvppPicDesc* output, uint32_t room) {
  const DeviceBuffer data(packet);  // It goes as soon as it has been sent.
  Send& own = sends_.emplace_back(
      Send{this, sends_.size(), acldvppCreateStreamDesc(), output, DeviceBuffer(room)});
  MUST(acldvppSetStreamDescData(own.input, data.data()));
  MUST(acldvppSetStreamDescSize(own.input, packet.size()));
  if (output == nullptr) {
    return aclvdecSendSkippedFrame(channel, own.input, nullptr, &own);
  }
  MUST(acldvppSetPicDescData(output, own.buffer->data()));
  MUST(acldvppSetPicDescSize(output, room));
  const aclError code = aclvdecSendFrame(channel, own.input, output, nullptr, &own);
  if (code != ACL_SUCCESS) {
    sends_.pop_back();
  }
  return code;
}

aclError Decoder::send(const Bytes& packet, uint32_t room,
                       const std::function<void(acldvppPicDesc*)>& describe) {
  acldvppPicDesc* output = acldvppCreatePicDesc();
  if (describe) {
    describe(output);
  }
  return submit(packet, output, room);
}

aclError Decoder::skip(const Bytes& packet) { return submit(packet, nullptr, 1); }

aclError Decoder::end() {
  acldvppStreamDesc* input = acldvppCreateStreamDesc();
  MUST(acldvppSetStreamDescEos(input, 1));
  const aclError code = aclvdecSendFrame(channel, input, nullptr, nullptr, nullptr);
  MUST(acldvppDestroyStreamDesc(input));
  return code;
}

Encoder::Encoder(uint64_t thread, acldvppStreamFormat type, const Layout& layout) {
  MUST(aclvencSetChannelDescThreadId(channel, thread));
  MUST(aclvencSetChannelDescCallback(channel, callback));
  MUST(aclvencSetChannelDescEnType(channel, type));
  MUST(aclvencSetChannelDescPicFormat(channel, layout.format));
  MUST(aclvencSetChannelDescPicWidth(channel, layout.width));
  MUST(aclvencSetChannelDescPicHeight(channel, layout.height));
}

Encoder::~Encoder() {
  EXPECT_OK(aclvencDestroyChannel(channel));
  EXPECT_OK(aclvencDestroyChannelDesc(channel));
  EXPECT_OK(aclvencDestroyFrameConfig(config));
}

void Encoder::callback(acldvppPicDesc* input, acldvppStreamDesc* output, void* data) {
  static_cast<Encoder*>(data)->results.push_back(result_of(acldvppGetStreamDescRetCode(output),
                                                           acldvppGetStreamDescData(output),
                                                           acldvppGetStreamDescSize(output), {}));
  EXPECT_OK(acldvppDestroyPicDesc(input));
}

aclError Encoder::send(const Bytes& picture, const std::function<void(acldvppPicDesc*)>& describe) {
  const DeviceBuffer data(picture);
  acldvppPicDesc* input = acldvppCreatePicDesc();
  MUST(acldvppSetPicDescData(input, data.data()));
  MUST(acldvppSetPicDescSize(input, picture.size()));
  if (describe) {
    describe(input);
  }
  return aclvencSendFrame(channel, input, nullptr, config, this);
}

aclError Encoder::end() {
  MUST(aclvencSetFrameConfigEos(config, 1));
  const aclError code = aclvencSendFrame(channel, nullptr, nullptr, config, nullptr);
  MUST(aclvencSetFrameConfigEos(config, 0));
  return code;
}

std::vector<Bytes> Encoder::packets() const {
  std::vector<Bytes> all(results.size());
  std::ranges::transform(results, all.begin(), &Result::bytes);
  return all;
}

std::vector<Result> VideoTest::decode(const std::vector<Bytes>& packets, acldvppStreamFormat type,
                                      uint32_t room) {
  Decoder decoder(reporter_.id(), type);
  for (const Bytes& packet : packets) {
    MUST(decoder.send(packet, room));
  }
  MUST(decoder.end());
  MUST(decoder.results.size() == packets.size() ? ACL_SUCCESS : ACL_ERROR_FAILURE);
  return decoder.results;
}

}  // namespace acl_test::video
