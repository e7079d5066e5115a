// What the core and the FFmpeg module share. It is private to one build.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "acl/ops/acl_dvpp.h"
#include "acl_shim/base/error.h"

namespace acl_shim::media {

inline constexpr std::uint32_t kMaxVideoSide = 4096;

// 8-bit 4:2:0 in host memory, with a plane each for Y, U and V.
struct PlanarFrame {
  std::uint32_t width;
  std::uint32_t height;
  std::array<std::uint8_t*, 3> planes;
  std::array<std::size_t, 3> strides;
};

// Each packet that was wanted leads to one call, sooner or later.
class FrameSink {
 public:
  // The next in display order.
  virtual void take_frame(const PlanarFrame& frame) = 0;
  virtual void take_failure(std::uint64_t packet_id, const Error& cause) = 0;

 protected:
  ~FrameSink() = default;
};

class VideoDecoder {
 public:
  virtual ~VideoDecoder() = default;

  // A packet that is not wanted still serves as a reference, and may still be reported as failed.
  virtual void decode(std::span<const std::uint8_t> packet, std::uint64_t packet_id, bool is_wanted,
                      FrameSink& sink) = 0;
  // Gives all that is held back. A new stream may follow.
  virtual void finish(FrameSink& sink) = 0;
};

struct EncoderSettings {
  acldvppStreamFormat format;
  std::uint32_t width;
  std::uint32_t height;
  std::uint32_t key_frame_interval;
  std::uint32_t frames_per_second;
  std::uint32_t kilobits_per_second;  // 0 for no limit.
  bool has_constant_rate;

  bool operator==(const EncoderSettings&) const = default;
};

class VideoEncoder {
 public:
  virtual ~VideoEncoder() = default;

  // Holds nothing back. A key frame comes with its parameter sets.
  virtual std::vector<std::uint8_t> encode(const PlanarFrame& frame, bool as_key_frame) = 0;
};

struct VideoModule {
  const char* shim_version;  // It stays first in every release.
  // Fails if the process has bound the module to an FFmpeg that it was not built for.
  void (*check_library)();
  // With `is_eager`, a stream that does not say how far it reorders is taken not to.
  std::unique_ptr<VideoDecoder> (*open_decoder)(acldvppStreamFormat format, bool is_eager);
  std::unique_ptr<VideoEncoder> (*open_encoder)(const EncoderSettings& settings);
};

inline constexpr const char* kVideoModuleSymbol = "aclshim_video_module";

}  // namespace acl_shim::media
