#pragma once

#include <atomic>
#include <future>
#include <map>
#include <thread>

#include "tools/aclshim/replay/media/handles.h"

namespace aclshim {

// A decoder or an encoder of video, with the thread that runs its callbacks. Each function throws
// ReplayRefusal.
class VideoChannel {
 public:
  enum class Unit { kDecoder, kEncoder };

  VideoChannel(const ReplayDevice& device, Unit unit, const format::Json& settings);
  ~VideoChannel();
  VideoChannel(const VideoChannel&) = delete;
  VideoChannel& operator=(const VideoChannel&) = delete;

  // `number` is for take(). With no output, the frame is skipped.
  void decode(std::int64_t number, std::span<const std::byte> stream,
              const std::optional<format::Picture>& output);
  // The memory is held until the frame is taken.
  void encode(std::int64_t number, const format::Json& settings, const format::Picture& picture,
              const std::shared_ptr<void>& data, bool force_key_frame);
  // Waits for all the callbacks.
  void end_stream();

  // A decoder may hold a frame back until later ones have been sent, or the stream has ended.
  std::vector<ArrayFile> take(std::int64_t number);
  // For a frame whose result is not wanted. It may have been taken.
  void drop(std::int64_t number);
  std::size_t held_frames() const { return frames_.size(); }

 private:
  struct Frame;

  static void on_decoded(acldvppStreamDesc* input, acldvppPicDesc* output, void* frame);
  static void on_encoded(acldvppPicDesc* input, acldvppStreamDesc* output, void* frame);
  void create(const format::Json& settings);
  void stop_thread();
  Frame& add_frame(std::int64_t number);
  void send(Frame& frame, aclError status);

  const ReplayDevice& device_;
  Unit unit_;
  std::string prefix_;
  MediaHandles handles_;
  void* desc_ = nullptr;
  std::map<std::int64_t, std::shared_ptr<Frame>> frames_;
  std::atomic<bool> is_stopping_ = false;
  std::thread thread_;
};

}  // namespace aclshim
