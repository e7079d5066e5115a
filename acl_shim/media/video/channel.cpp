#include "acl_shim/media/video/channel.h"

#include "acl_shim/base/process.h"
#include "acl_shim/base/scope_exit.h"
#include "acl_shim/runtime/memory/transfer.h"

namespace acl_shim::media {

VideoChannel::VideoChannel(std::uint64_t thread)
    : context_(current_context()), callbacks_(std::make_shared<CallbackQueue>(thread)) {}

std::unique_lock<std::mutex> VideoChannel::begin_send() {
  callbacks_->await_room();
  std::unique_lock lock(mutex_);
  if (is_closed_) {
    fail(ACL_ERROR_INVALID_PARAM, "the channel was destroyed during this call");
  }
  return lock;
}

void VideoChannel::tell(const std::string& failure) {
  if (notices_left_ > 0) {
    --notices_left_;
    notice(failure);
  }
}

void VideoChannel::end_stream() {
  if (const std::lock_guard lock(mutex_); !is_closed_) {
    flush();
  }
  callbacks_->drain();
}

void VideoChannel::close() {
  const ScopeExit drop_rest([this] { callbacks_->close(); });
  if (const std::lock_guard lock(mutex_); !std::exchange(is_closed_, true)) {
    flush();
  }
  callbacks_->drain();
}

void VideoChannel::abandon() {
  const std::lock_guard lock(mutex_);
  is_closed_ = true;
  if (const std::size_t dropped = callbacks_->close() + unanswered(); dropped > 0) {
    notice(dropped,
           " frames of a video channel got no callback, as it was not destroyed before "
           "its device was shut down");
  }
}

void check_stream_format(acldvppStreamFormat format, const char* name) {
  if (static_cast<std::uint32_t>(format) > H264_HIGH_LEVEL) {
    fail(ACL_ERROR_INVALID_PARAM, name, " is ", static_cast<int>(format),
         "; expected H265_MAIN_LEVEL (0) to H264_HIGH_LEVEL (3)");
  }
}

void check_video_format(acldvppPixelFormat format, const char* name) {
  if (format != PIXEL_FORMAT_YUV_SEMIPLANAR_420 && format != PIXEL_FORMAT_YVU_SEMIPLANAR_420) {
    fail(ACL_ERROR_FORMAT_NOT_MATCH, name, " is ", static_cast<int>(format),
         "; expected PIXEL_FORMAT_YUV_SEMIPLANAR_420 (1) or PIXEL_FORMAT_YVU_SEMIPLANAR_420 (2)");
  }
}

std::vector<std::uint8_t> download_bytes(const void* data, std::size_t size, const char* name,
                                         int device_id) {
  check_device_bytes(data, size, name);
  std::vector<std::uint8_t> bytes(size);
  if (const auto copy =
          make_copy({"a buffer", bytes.data(), false}, {name, data, true}, size, 1, "the size")) {
    run_transfer(*copy, device_id);
  }
  return bytes;
}

void upload_bytes(void* data, std::span<const std::uint8_t> bytes, const char* name,
                  int device_id) {
  check_device_bytes(data, bytes.size(), name);
  if (const auto copy = make_copy({name, data, true}, {"a buffer", bytes.data(), false},
                                  bytes.size(), 1, "the size")) {
    run_transfer(*copy, device_id);
  }
}

void check_device_bytes(const void* data, std::size_t size, const char* name) {
  const std::size_t left = locate(not_null(data, name)).device_bytes;
  if (left == 0) {
    fail(ACL_ERROR_INVALID_PARAM, name, " (", data,
         ") has been freed, or is not device memory; expected memory from acldvppMalloc");
  }
  if (left < size) {
    fail(ACL_ERROR_INVALID_PARAM, name, " (", data, ") has only ", left,
         " bytes left in its allocation; expected ", size);
  }
}

}  // namespace acl_shim::media
