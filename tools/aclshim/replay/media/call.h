// Runs a recorded call of DVPP.
#pragma once

#include "tools/aclshim/replay/device/tensors.h"

namespace aclshim {

// A call's pictures on the device, each with all of its memory.
class MediaInputs {
 public:
  MediaInputs(const ReplayDevice& device, const Recording& recording, const RecordedCall& call);

  const ReplayTensors& tensors() const { return tensors_; }
  NamedViews memory() const;
  void* first_picture() const;

 private:
  format::Json memory_;
  ReplayTensors tensors_;
};

// Gives its outputs, whose paths are their names. A codec's may differ in shape from the recorded
// ones. Throws ReplayRefusal, as for a frame of video.
std::vector<ArrayFile> replay_media(const ReplayDevice& device, const Recording& recording,
                                    const RecordedCall& call);

}  // namespace aclshim
