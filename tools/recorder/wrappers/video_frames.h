// Records the frames of video channels. A frame's line is written in its callback, so that it comes
// just before whatever the program does with the result.
#pragma once

#include <memory>

#include "tools/recorder/wrappers/pictures.h"

namespace aclshim::recorder {

// It reads its input when it is made, as the program may free that before the callback.
// NOLINTNEXTLINE(bugprone-exception-escape): Json's destructor may allocate.
class VideoFrame {
 public:
  // For a decoder. `output` is null if the frame is skipped.
  VideoFrame(Process& process, const char* function, const Json& settings,
             const acldvppStreamDesc* input, const acldvppPicDesc* output);
  // For an encoder.
  VideoFrame(Process& process, const char* function, const Json& settings,
             const acldvppPicDesc* input, const aclvencFrameConfig* config);

  void number(int channel, std::uint64_t frame);

  // Each writes the line.
  void finish(const acldvppPicDesc* decoded);
  void finish(const acldvppStreamDesc* encoded);
  void finish_refused(aclError status);
  void finish_unanswered();

 private:
  void read_inputs();
  void write_line();

  Process& process_;
  const char* function_;
  std::string caller_ = process_.session.caller();
  MediaOperation media_;
  std::vector<format::Bytes> elements_;
  Json inputs_ = Json::array();
  Json place_;
  bool is_skipped_ = false;
};

}  // namespace aclshim::recorder
