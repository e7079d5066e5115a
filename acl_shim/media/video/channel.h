#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "acl/ops/acl_dvpp.h"
#include "acl_shim/media/video/callback_queue.h"
#include "acl_shim/runtime/context/context.h"

namespace acl_shim::media {

// What decoding and encoding share. A channel has no thread of its own: a send does the work, and
// leaves the callback to the program's thread.
class VideoChannel {
 public:
  // In this thread's context.
  explicit VideoChannel(std::uint64_t thread);
  virtual ~VideoChannel() = default;

  int device_id() const { return context_->device_id; }

  // Returns after the callbacks of all sends. A new stream may follow.
  void end_stream();
  // The same, for good. The channel is closed even if this fails.
  void close();
  // For a shutdown, which waits for no callback.
  void abandon();

 protected:
  // Waits for room, and gives the lock that makes sends take turns.
  std::unique_lock<std::mutex> begin_send();
  // Under that lock. It posts every callback that is still owed.
  virtual void flush() = 0;
  // How many those are.
  virtual std::size_t unanswered() const { return 0; }
  // Under that lock too. Many callbacks never look at their code, so the first few failures are
  // printed.
  void tell(const std::string& failure);

  const std::shared_ptr<Context> context_;
  const std::shared_ptr<CallbackQueue> callbacks_;

 private:
  std::mutex mutex_;
  bool is_closed_ = false;
  int notices_left_ = 5;
};

void check_stream_format(acldvppStreamFormat format, const char* name);
// Fails unless it is NV12 or NV21.
void check_video_format(acldvppPixelFormat format, const char* name);

void check_device_bytes(const void* data, std::size_t size, const char* name);

// Blocking copies. `name` is that of the device memory.
std::vector<std::uint8_t> download_bytes(const void* data, std::size_t size, const char* name,
                                         int device_id);
void upload_bytes(void* data, std::span<const std::uint8_t> bytes, const char* name, int device_id);

}  // namespace acl_shim::media
