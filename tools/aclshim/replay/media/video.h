#pragma once

#include <filesystem>

#include "tools/aclshim/readers/recording/recording.h"
#include "tools/aclshim/replay/media/video_channel.h"

namespace aclshim {

// Runs the video of a recording. A frame depends on those around it, so this reads the recording
// for itself, some frames ahead of the one that is asked for.
class VideoReplay {
 public:
  enum class Task { kRepeatCalls, kDecodeResults };

  VideoReplay(const ReplayDevice& device, const std::filesystem::path& folder, Task task);

  // Frames may be left out, but must come in the recording's order. Throws ReplayRefusal.
  std::vector<ArrayFile> outputs_of(const RecordedCall& call);

 private:
  using StreamId = std::pair<bool, std::int64_t>;  // Whether it is encoded, and its channel.
  struct Stream {
    std::int64_t unread = 0;  // Of its lines.
    std::map<std::int64_t, RecordedCall> unsent;
    std::int64_t sent = 0;
    std::int64_t taken = 0;
    std::unique_ptr<VideoChannel> channel;
    bool has_ended = false;
    std::optional<ReplayRefusal> refusal;  // Of the first frame that was not sent.
  };

  std::optional<StreamId> stream_of(const RecordedCall& call) const;
  std::optional<RecordedCall> next_frame(Stream& stream);
  void advance(Stream& stream);
  void send(const RecordedCall& call, Stream& stream);

  const ReplayDevice& device_;
  Task task_;
  Recording recording_;
  std::map<StreamId, Stream> streams_;
};

}  // namespace aclshim
