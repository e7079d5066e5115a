#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "acl_shim/media/picture.h"
#include "acl_shim/media/video/channel.h"
#include "acl_shim/media/video/codec.h"

namespace acl_shim::media {

// Callbacks come in the order of the sends, and pictures in display order: each picture goes to the
// oldest send that has neither a picture nor a failure.
class DecodeChannel final : public VideoChannel, private FrameSink {
 public:
  // Gets the output as it has been filled in. After a failure its size is 0.
  using Callback = std::function<void(const Picture& output, const std::optional<Error>& failure)>;

  // With `is_eager`, nothing is held back that the stream does not need to be.
  DecodeChannel(std::uint64_t thread, acldvppStreamFormat format, bool is_eager);

  // Reads the data before it returns. With no output, the frame is decoded and skipped.
  void send(const void* data, std::uint32_t size, const std::optional<Picture>& output,
            Callback callback);

 private:
  // An output's memory, as it was at its send.
  struct Buffer {
    const void* data = nullptr;
    std::uint64_t allocation_id = 0;

    bool is_live() const;
  };

  struct Send {
    std::uint64_t id;
    Picture output;
    Buffer buffer;
    Callback callback;
    bool is_answered;
    std::optional<Error> failure;
  };

  void take_frame(const PlanarFrame& frame) override;
  void take_failure(std::uint64_t packet_id, const Error& cause) override;
  void flush() override;
  std::size_t unanswered() const override { return sends_.size(); }
  void write_output(Send& send, const PlanarFrame& frame);
  void post_answered();

  const std::unique_ptr<VideoDecoder> decoder_;
  const bool is_eager_;
  std::deque<Send> sends_;
  std::uint64_t next_id_ = 0;
  // Of the last two pictures that were posted.
  Buffer earlier_;
  Buffer latest_;
  std::vector<std::uint8_t> staging_;
  aclError latest_code_ = ACL_SUCCESS;
};

}  // namespace acl_shim::media
