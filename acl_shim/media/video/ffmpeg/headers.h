// The few fields of NAL units that we need before FFmpeg sees them, or that it does not give out.
// Each takes a whole unit, and fails if that is damaged.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

namespace acl_shim::media::ffmpeg {

// Fails if the pictures are too large.
void check_h265_sequence(std::span<const std::uint8_t> unit);

class H264Headers {
 public:
  // Fails if the pictures are too large.
  void read_sequence(std::span<const std::uint8_t> unit);
  void read_picture_parameters(std::span<const std::uint8_t> unit);
  // For each picture's first slice. FFmpeg misses a reference frame that was lost right after a
  // frame that is no reference; this finds it.
  bool follows_lost_frame(std::span<const std::uint8_t> unit);
  // Whether the latest sequence may show its frames in another order than they come in.
  bool may_reorder() const { return may_reorder_; }

 private:
  std::array<std::uint8_t, 32> frame_number_bits_{};
  std::array<std::uint8_t, 256> sequence_ids_{};
  std::optional<std::uint32_t> expected_frame_number_;
  bool may_reorder_ = false;
};

}  // namespace acl_shim::media::ffmpeg
