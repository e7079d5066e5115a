// FFmpeg hides damage as well as it can, which suits a player. These two bring it to light.
#pragma once

#include "acl_shim/media/video/ffmpeg/library.h"

namespace acl_shim::media::ffmpeg {

// FFmpeg's H.265 decoder does not say when slices are missing or end early. So each block of a new
// frame gets a mark, which decoding overwrites.
void mark_blocks(const AVFrame& frame);
bool has_marked_block(const AVFrame& frame);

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
