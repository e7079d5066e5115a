// FFmpeg hides damage as well as it can, which suits a player. These bring it to light.
#pragma once

#include <cstdint>
#include <span>

#include "acl_shim/media/video/ffmpeg/library.h"

namespace acl_shim::media::ffmpeg {

// FFmpeg's H.265 decoder does not say when slices are missing or end early. So each block of a new
// frame gets a mark, which decoding overwrites.
void mark_blocks(const AVFrame& frame);
bool has_marked_block(const AVFrame& frame);

// Nor does it notice reading past the end of a slice. So it gets a copy in which a run of ones
// follows each. A whole slice ends before it. In one that was cut short, it soon drives the
// arithmetic decoder to the top of its range, which means "end of slice", and marks are left.
Owned<AVPacket> copy_with_stops(std::span<const std::uint8_t> bytes,
                                std::span<const std::size_t> slice_ends);

// Follows damage into the frames that are predicted from it.
class References {
 public:
  // A frame that needs no other. `order` is its picture order count.
  void note_key_frame(bool is_idr, int order) {
    leading_are_broken_ = !is_idr && are_broken_;
    are_broken_ = false;
    key_order_ = order;
  }

  // For any other frame. Those that are shown before their key frame refer to the frames before
  // it, and no later frame refers to them.
  bool is_broken_leading_frame(int order) {
    leading_are_broken_ &= order < key_order_;
    return leading_are_broken_;
  }

  void note_damage() { are_broken_ = true; }
  bool are_broken() const { return are_broken_; }

 private:
  bool are_broken_ = true;
  bool leading_are_broken_ = false;
  int key_order_ = 0;
};

}  // namespace acl_shim::media::ffmpeg
