#include "tools/aclshim/replay/media/video_channel.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace aclshim {

struct VideoChannel::Frame : std::enable_shared_from_this<Frame> {
  explicit Frame(const ReplayDevice& own) : device(own), handles(own) {}

  template <typename Read>
  void answer(Read read) {
    const auto alive = shared_from_this();  // take() may return before set_value() does.
    try {
      promise.set_value(read());
    } catch (const std::exception&) {
      promise.set_exception(std::current_exception());
    }
  }

  const ReplayDevice& device;
  DeviceMemory input;
  DeviceMemory output;
  MediaHandles handles;
  std::promise<std::vector<ArrayFile>> promise;
  std::future<std::vector<ArrayFile>> result = promise.get_future();
};

VideoChannel::VideoChannel(const ReplayDevice& device, Unit unit, const format::Json& settings)
    : device_(device),
      unit_(unit),
      prefix_(unit == Unit::kDecoder ? "aclvdec" : "aclvenc"),
      handles_(device) {
  aclrtContext context = nullptr;
  ACL_SHIM_PREPARE(device, aclrtGetCurrentContext, &context);
  thread_ = std::thread([this, context, enter = ACL_SHIM_LOADED(device, aclrtSetCurrentContext),
                         process = ACL_SHIM_LOADED(device, aclrtProcessReport)] {
    constexpr std::int32_t kMilliseconds = 10;
    enter(context);
    while (!is_stopping_) {
      // It fails at once while the thread has no channel.
      if (process(kMilliseconds) != ACL_SUCCESS) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
      }
    }
  });
  try {
    create(settings);
  } catch (const std::exception&) {
    stop_thread();
    throw;
  }
}

void VideoChannel::create(const format::Json& settings) {
  const auto thread = static_cast<std::uint64_t>(thread_.native_handle());
  if (unit_ == Unit::kDecoder) {
    auto* desc = handles_.make<aclvdecChannelDesc>(prefix_, "ChannelDesc");
    ACL_SHIM_PREPARE(device_, aclvdecSetChannelDescThreadId, desc, thread);
    ACL_SHIM_PREPARE(device_, aclvdecSetChannelDescCallback, desc, on_decoded);
    apply_settings(device_, prefix_, desc_ = desc, format::kDecoderSettings, settings);
  } else {
    auto* desc = handles_.make<aclvencChannelDesc>(prefix_, "ChannelDesc");
    ACL_SHIM_PREPARE(device_, aclvencSetChannelDescThreadId, desc, thread);
    ACL_SHIM_PREPARE(device_, aclvencSetChannelDescCallback, desc, on_encoded);
    apply_settings(device_, prefix_, desc_ = desc, format::kEncoderSettings, settings);
  }
  device_.require_accepted(device_.function<aclError(void*)>(prefix_ + "CreateChannel")(desc_));
}

VideoChannel::~VideoChannel() {
  device_.function<aclError(void*)>(prefix_ + "DestroyChannel")(desc_);
  stop_thread();
}

void VideoChannel::stop_thread() {
  is_stopping_ = true;
  thread_.join();
}

VideoChannel::Frame& VideoChannel::add_frame(std::int64_t number) {
  return *frames_.try_emplace(number, std::make_shared<Frame>(device_)).first->second;
}

// A frame that is refused gets no callback, and the next may still be taken.
void VideoChannel::send(Frame& frame, aclError status) {
  if (status != ACL_SUCCESS) {
    frame.promise.set_exception(
        std::make_exception_ptr(ReplayRefusal(device_.recent_error(), status)));
  }
}

void VideoChannel::decode(std::int64_t number, std::span<const std::byte> stream,
                          const std::optional<format::Picture>& output) {
  Frame& frame = add_frame(number);
  frame.input = device_.copy_of(stream);
  auto* input = frame.handles.make<acldvppStreamDesc>("acldvpp", "StreamDesc");
  ACL_SHIM_PREPARE(device_, acldvppSetStreamDescData, input, frame.input.get());
  ACL_SHIM_PREPARE(device_, acldvppSetStreamDescSize, input,
                   static_cast<std::uint32_t>(stream.size()));
  auto* channel = static_cast<aclvdecChannelDesc*>(desc_);
  if (!output) {
    send(frame, ACL_SHIM_LOADED(device_, aclvdecSendSkippedFrame)(channel, input, nullptr, &frame));
    return;
  }
  frame.output = device_.allocate(output->size);
  acldvppPicDesc* picture = frame.handles.picture(*output, frame.output.get());
  send(frame, ACL_SHIM_LOADED(device_, aclvdecSendFrame)(channel, input, picture, nullptr, &frame));
}

void VideoChannel::encode(std::int64_t number, const format::Json& settings,
                          const format::Picture& picture, const std::shared_ptr<void>& data,
                          bool force_key_frame) {
  Frame& frame = add_frame(number);
  frame.input = data;
  apply_settings(device_, prefix_, desc_, format::kEncoderSettings, settings);
  auto* config = frame.handles.make<aclvencFrameConfig>(prefix_, "FrameConfig");
  ACL_SHIM_PREPARE(device_, aclvencSetFrameConfigForceIFrame, config, force_key_frame ? 1 : 0);
  send(frame, ACL_SHIM_LOADED(device_, aclvencSendFrame)(static_cast<aclvencChannelDesc*>(desc_),
                                                         frame.handles.picture(picture, data.get()),
                                                         nullptr, config, &frame));
}

void VideoChannel::end_stream() {
  MediaHandles handles(device_);
  if (unit_ == Unit::kDecoder) {
    auto* input = handles.make<acldvppStreamDesc>("acldvpp", "StreamDesc");
    ACL_SHIM_PREPARE(device_, acldvppSetStreamDescEos, input, 1);
    ACL_SHIM_PREPARE(device_, aclvdecSendFrame, static_cast<aclvdecChannelDesc*>(desc_), input,
                     nullptr, nullptr, nullptr);
  } else {
    auto* config = handles.make<aclvencFrameConfig>(prefix_, "FrameConfig");
    ACL_SHIM_PREPARE(device_, aclvencSetFrameConfigEos, config, 1);
    ACL_SHIM_PREPARE(device_, aclvencSendFrame, static_cast<aclvencChannelDesc*>(desc_), nullptr,
                     nullptr, config, nullptr);
  }
}

void VideoChannel::on_decoded(acldvppStreamDesc* /*input*/, acldvppPicDesc* output, void* frame) {
  Frame& own = *static_cast<Frame*>(frame);
  own.answer([&] {
    return output != nullptr ? read_decoded(own.device, output) : std::vector<ArrayFile>();
  });
}

void VideoChannel::on_encoded(acldvppPicDesc* /*input*/, acldvppStreamDesc* output, void* frame) {
  Frame& own = *static_cast<Frame*>(frame);
  const ReplayDevice& device = own.device;
  own.answer([&] {
    if (const std::uint32_t code = ACL_SHIM_LOADED(device, acldvppGetStreamDescRetCode)(output)) {
      throw ReplayRefusal(fmt::format("its return code is {}. {}", code, device.recent_error()), 0,
                          static_cast<int>(code));
    }
    return std::vector{read_stream(device,
                                   ACL_SHIM_LOADED(device, acldvppGetStreamDescData)(output),
                                   ACL_SHIM_LOADED(device, acldvppGetStreamDescSize)(output))};
  });
}

std::vector<ArrayFile> VideoChannel::take(std::int64_t number) {
  const auto found = frames_.find(number);
  if (found == frames_.end() ||
      found->second->result.wait_for(device_.loop_limit) != std::future_status::ready) {
    throw ReplayRefusal("its callback did not come");
  }
  return frames_.extract(found).mapped()->result.get();
}

void VideoChannel::drop(std::int64_t number) {
  const auto found = frames_.find(number);
  if (found != frames_.end() &&
      found->second->result.wait_for(device_.loop_limit) == std::future_status::ready) {
    frames_.erase(found);
  }
}

}  // namespace aclshim
