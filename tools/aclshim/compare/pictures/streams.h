#pragma once

#include <optional>

#include "tools/aclshim/compare/calls/recorded_tensors.h"
#include "tools/aclshim/compare/calls/reference.h"
#include "tools/aclshim/replay/media/video.h"

namespace aclshim {

// Judges what an encoder wrote. Correct encoders write different bytes, and lose different details.
// So the CPU device decodes each side's stream, which must be about as close to that side's input
// as the other's is.
class StreamJudge {
 public:
  StreamJudge(Reference& reference, const Comparison& comparison)
      : reference_(reference), comparison_(comparison) {}

  TensorResult judge(const Sides& sides);

 private:
  Image decode(const Side& side, size_t index);
  void judge_decoded(const Sides& sides, const Image& a, const Image& b,
                     TensorResult& result) const;

  Reference& reference_;
  const Comparison& comparison_;
  std::array<std::optional<VideoReplay>, 2> videos_;
};

}  // namespace aclshim
