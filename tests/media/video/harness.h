// Video channels, driven as the samples drive them.
#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "acl/ops/acl_dvpp.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"

namespace acl_test::video {

using Bytes = std::vector<uint8_t>;
inline constexpr auto kNv12 = PIXEL_FORMAT_YUV_SEMIPLANAR_420;
inline constexpr auto kNv21 = PIXEL_FORMAT_YVU_SEMIPLANAR_420;

struct Layout {
  uint32_t width = 72;
  uint32_t height = 40;
  uint32_t width_stride = 80;
  uint32_t height_stride = 40;
  acldvppPixelFormat format = kNv12;

  uint32_t bytes() const { return width_stride * height_stride * 3 / 2; }
  bool operator==(const Layout&) const = default;
};

// Picture `index` of every stored stream. Its padding is 0.
Bytes pattern(uint32_t index, const Layout& layout = {});
// The largest, or 256 if the sizes differ.
int difference(const Bytes& first, const Bytes& second);

// A packet for each frame.
std::vector<Bytes> read_stream(const std::string& name);
// Where its NAL units start.
std::vector<size_t> unit_starts(const Bytes& packet);
acldvppStreamFormat type_of(const std::string& name);

// What a callback was given.
struct Result {
  uint32_t code;
  std::string message;
  Layout layout;
  Bytes bytes;
};

// A thread with no context, which runs callbacks.
class Reporter {
 public:
  uint64_t id() { return thread_.native_handle(); }

 private:
  std::jthread thread_{[](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      aclrtProcessReport(5);
    }
  }};
};

// Each checks that a callback comes in turn, with the descriptors and user data of its send.
class Decoder {
 public:
  Decoder(uint64_t thread, acldvppStreamFormat type, acldvppPixelFormat format = kNv12,
          uint32_t out_mode = 0);
  ~Decoder();

  // The output has only data and a size, and what `describe` sets.
  aclError send(const Bytes& packet, uint32_t room = Layout{}.bytes(),
                const std::function<void(acldvppPicDesc*)>& describe = {});
  aclError skip(const Bytes& packet);
  aclError end();

  aclvdecChannelDesc* const channel = aclvdecCreateChannelDesc();
  std::vector<Result> results;
  std::atomic<size_t> callbacks = 0;
  std::function<void()> in_callback;
  bool keeps_pictures = false;

 private:
  struct Send {
    Decoder* decoder;
    size_t index;
    acldvppStreamDesc* input;
    acldvppPicDesc* output;
    std::optional<DeviceBuffer> buffer;
  };
  static void callback(acldvppStreamDesc* input, acldvppPicDesc* output, void* data);
  aclError submit(const Bytes& packet, acldvppPicDesc* output, uint32_t room);

  std::deque<Send> sends_;
};

class Encoder {
 public:
  // Set more on `channel`, and then create it.
  Encoder(uint64_t thread, acldvppStreamFormat type, const Layout& layout = {});
  ~Encoder();

  // The input has only data and a size, and what `describe` sets.
  aclError send(const Bytes& picture, const std::function<void(acldvppPicDesc*)>& describe = {});
  aclError end();
  std::vector<Bytes> packets() const;

  aclvencChannelDesc* const channel = aclvencCreateChannelDesc();
  aclvencFrameConfig* const config = aclvencCreateFrameConfig();
  std::vector<Result> results;

 private:
  static void callback(acldvppPicDesc* input, acldvppStreamDesc* output, void* data);
};

class VideoTest : public AclTest {
 protected:
  std::vector<Result> decode(const std::vector<Bytes>& packets, acldvppStreamFormat type,
                             uint32_t room = Layout{}.bytes());

  Reporter reporter_;
};

}  // namespace acl_test::video
