#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "acl_shim/media/video/ffmpeg/headers.h"

namespace acl_shim::media::ffmpeg {

// What the headers of a packet's NAL units say.
struct PacketOutline {
  std::size_t bytes_before_slices = 0;
  std::vector<std::size_t> slice_ends;
  int pictures = 0;  // The slices that start a frame or a field.
  bool is_idr = false;
  bool follows_lost_frame = false;
  bool has_checksum = false;
};

// Fails unless it is an Annex B stream of that codec, with pictures of a size that we take.
PacketOutline outline_packet(std::span<const std::uint8_t> packet, bool is_h265,
                             H264Headers& headers);

}  // namespace acl_shim::media::ffmpeg
