// The calls of video channels.

#include <algorithm>
#include <cstring>
#include <span>

#include "tools/recorder/format/media_calls.h"
#include "tools/recorder/wrappers/video_relay.h"
#include "tools/recorder/wrappers/wrapper.h"

namespace aclshim::recorder {
namespace {

auto& relay_of(const aclvdecChannelDesc* /*desc*/) {
  return Relay<acldvppStreamDesc, acldvppPicDesc>::get();
}
auto& relay_of(const aclvencChannelDesc* /*desc*/) {
  return Relay<acldvppPicDesc, acldvppStreamDesc>::get();
}

std::span<const format::ChannelSetting> settings_of(const aclvdecChannelDesc* /*desc*/) {
  return format::kDecoderSettings;
}
std::span<const format::ChannelSetting> settings_of(const aclvencChannelDesc* /*desc*/) {
  return format::kEncoderSettings;
}

bool is_callback(aclvdecChannelDescParamType type) { return type == ACL_VDEC_CALLBACK_PTR; }
bool is_callback(aclvencChannelDescParamType type) { return type == ACL_VENC_CALLBACK_PTR; }

template <typename Desc>
using CallbackOf =
    typename std::remove_reference_t<decltype(relay_of(std::declval<Desc*>()))>::Callback;

template <typename Function, typename Desc, typename Callback>
aclError forward_set_callback(Real<Function> real, Desc* desc, Callback callback) {
  const Entry entry;
  if (entry.is_programs()) {
    callback = relay_of(desc).intercept(desc, callback);
  }
  return real(desc, callback);
}

template <typename Function, typename Desc>
auto forward_get_callback(Real<Function> real, const Desc* desc) {
  const Entry entry;
  return entry.is_programs() ? relay_of(desc).programs_own(desc, real(desc)) : real(desc);
}

template <typename Function, typename Desc, typename Type>
aclError forward_set_parameter(Real<Function> real, Desc* desc, Type type, size_t length,
                               const void* param) {
  const Entry entry;
  CallbackOf<Desc> callback = nullptr;
  if (entry.is_programs() && is_callback(type) && param != nullptr && length == sizeof callback) {
    std::memcpy(&callback, param, length);
    callback = relay_of(desc).intercept(desc, callback);
    param = &callback;
  }
  const aclError status = real(desc, type, length, param);
  entry.observe([&](Process&) {
    for (const format::ChannelSetting& setting : settings_of(desc)) {
      if (status == ACL_SUCCESS && setting.parameter == static_cast<int>(type)) {
        std::uint32_t value = 0;
        std::memcpy(&value, param, std::min(length, sizeof value));
        relay_of(desc).set(desc, setting.name, value);
      }
    }
  });
  return status;
}

template <typename Function, typename Desc, typename Type>
aclError forward_get_parameter(Real<Function> real, const Desc* desc, Type type, size_t length,
                               size_t* size, void* param) {
  const Entry entry;
  const aclError status = real(desc, type, length, size, param);
  if (CallbackOf<Desc> held = nullptr;
      entry.is_programs() && status == ACL_SUCCESS && is_callback(type) && length >= sizeof held) {
    std::memcpy(&held, param, sizeof held);
    held = relay_of(desc).programs_own(desc, held);
    std::memcpy(param, &held, sizeof held);
  }
  return status;
}

auto forward_setting(const char* name) {
  return [name](auto real, auto* desc, auto value) {
    return forward_then([&] { return real(desc, value); },
                        [&](Process&) { relay_of(desc).set(desc, name, value); });
  };
}

template <typename Function, typename Desc>
aclError forward_close(Real<Function> real, Desc* desc) {
  return forward_then([&] { return real(desc); }, [&](Process&) { relay_of(desc).close(desc); });
}

template <typename Function, typename Desc>
aclError forward_discard(Real<Function> real, Desc* desc) {
  return forward_then([&] { return real(desc); }, [&](Process&) { relay_of(desc).forget(desc); });
}

template <typename Forward>
aclError send_to_decoder(const char* function, const aclvdecChannelDesc* desc,
                         const acldvppStreamDesc* input, const acldvppPicDesc* output,
                         void* user_data, Forward forward) {
  const bool ends = input != nullptr && ACL_SHIM_REAL(acldvppGetStreamDescEos)(input) != 0;
  const auto make_frame = [&](Process& process, const Json& settings) {
    const bool is_empty =
        ends && (output == nullptr || ACL_SHIM_REAL(acldvppGetStreamDescSize)(input) == 0);
    return is_empty ? nullptr
                    : std::make_shared<VideoFrame>(process, function, settings, input, output);
  };
  return relay_of(desc).send(desc, user_data, ends, make_frame, forward);
}

}  // namespace

ACL_SHIM_INTERPOSE aclError aclvdecSendFrame(aclvdecChannelDesc* channelDesc,
                                             acldvppStreamDesc* input, acldvppPicDesc* output,
                                             aclvdecFrameConfig* config, void* userData) {
  const auto real = ACL_SHIM_REAL(aclvdecSendFrame);
  return send_to_decoder(real.name, channelDesc, input, output, userData, [&](void* ticket) {
    return real(channelDesc, input, output, config, ticket);
  });
}

ACL_SHIM_INTERPOSE aclError aclvdecSendSkippedFrame(aclvdecChannelDesc* channelDesc,
                                                    acldvppStreamDesc* input,
                                                    aclvdecFrameConfig* config, void* userData) {
  const auto real = ACL_SHIM_REAL(aclvdecSendSkippedFrame);
  return send_to_decoder(real.name, channelDesc, input, nullptr, userData,
                         [&](void* ticket) { return real(channelDesc, input, config, ticket); });
}

ACL_SHIM_INTERPOSE aclError aclvencSendFrame(aclvencChannelDesc* channelDesc, acldvppPicDesc* input,
                                             void* reserve, aclvencFrameConfig* config,
                                             void* userdata) {
  const auto real = ACL_SHIM_REAL(aclvencSendFrame);
  const bool ends = config != nullptr && ACL_SHIM_REAL(aclvencGetFrameConfigEos)(config) != 0;
  const auto make_frame = [&](Process& process, const Json& settings) {
    return ends && input == nullptr
               ? nullptr
               : std::make_shared<VideoFrame>(process, real.name, settings, input, config);
  };
  return relay_of(channelDesc).send(channelDesc, userdata, ends, make_frame, [&](void* ticket) {
    return real(channelDesc, input, reserve, config, ticket);
  });
}

#define ACL_SHIM_WRAP_VIDEO_UNIT(unit)                                \
  ACL_SHIM_WRAP(unit##SetChannelDescCallback, forward_set_callback)   \
  ACL_SHIM_WRAP(unit##GetChannelDescCallback, forward_get_callback)   \
  ACL_SHIM_WRAP(unit##SetChannelDescParam, forward_set_parameter)     \
  ACL_SHIM_WRAP(unit##GetChannelDescParam, forward_get_parameter)     \
  ACL_SHIM_WRAP(unit##SetChannelDescEnType, forward_setting("codec")) \
  ACL_SHIM_WRAP(unit##DestroyChannel, forward_close)                  \
  ACL_SHIM_WRAP(unit##DestroyChannelDesc, forward_discard)
ACL_SHIM_WRAP_VIDEO_UNIT(aclvdec)
ACL_SHIM_WRAP_VIDEO_UNIT(aclvenc)

ACL_SHIM_WRAP(aclvdecSetChannelDescOutPicFormat, forward_setting("format"))
ACL_SHIM_WRAP(aclvdecSetChannelDescOutPicWidth, forward_setting("width"))
ACL_SHIM_WRAP(aclvdecSetChannelDescOutPicHeight, forward_setting("height"))
ACL_SHIM_WRAP(aclvdecSetChannelDescBitDepth, forward_setting("bit_depth"))
ACL_SHIM_WRAP(aclvdecSetChannelDescOutMode, forward_setting("out_mode"))
ACL_SHIM_WRAP(aclvdecSetChannelDescRefFrameNum, forward_setting("reference_frames"))
ACL_SHIM_WRAP(aclvencSetChannelDescPicFormat, forward_setting("format"))
ACL_SHIM_WRAP(aclvencSetChannelDescPicWidth, forward_setting("width"))
ACL_SHIM_WRAP(aclvencSetChannelDescPicHeight, forward_setting("height"))
ACL_SHIM_WRAP(aclvencSetChannelDescKeyFrameInterval, forward_setting("key_frame_interval"))
ACL_SHIM_WRAP(aclvencSetChannelDescRcMode, forward_setting("rate_control"))
ACL_SHIM_WRAP(aclvencSetChannelDescSrcRate, forward_setting("frame_rate"))
ACL_SHIM_WRAP(aclvencSetChannelDescMaxBitRate, forward_setting("bit_rate"))

}  // namespace aclshim::recorder
