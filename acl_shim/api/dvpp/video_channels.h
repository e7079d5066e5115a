// What the descriptors of decoding and encoding channels share.
#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "acl_shim/api/dvpp/picture_desc.h"
#include "acl_shim/api/failure.h"
#include "acl_shim/graph/shutdown.h"
#include "acl_shim/media/video/channel.h"

namespace acl_shim::api {

// `Desc` has the members `thread`, `callback` and `channel`.
template <typename Desc, HandleKind kKind>
class VideoChannels {
 public:
  static inline constinit HandleTable<Desc> table{kKind};

  static auto lock(const void* channelDesc) { return table.lock(channelDesc, "channelDesc"); }

  // `open` makes the channel of a descriptor. That takes too long to hold the descriptor's lock.
  template <typename Open>
  static void create(const void* channelDesc, Open open) {
    const Desc desc = *lock(channelDesc);
    require_no_channel(desc);
    if (desc.thread == 0) {
      fail(ACL_ERROR_INVALID_PARAM,
           "channelDesc has no thread id; expected that of a thread that calls aclrtProcessReport");
    }
    if (desc.callback == nullptr) {
      fail(ACL_ERROR_INVALID_PARAM, "channelDesc has no callback");
    }
    auto channel = open(desc);
    model::at_shutdown(abandon_all);
    const auto entry = lock(channelDesc);
    require_no_channel(*entry);
    entry->channel = std::move(channel);
  }

  static Desc created(const void* channelDesc) {
    Desc desc = *lock(channelDesc);
    if (!desc.channel) {
      fail(ACL_ERROR_INVALID_PARAM,
           "channelDesc has no channel; it was never created, or has been destroyed");
    }
    return desc;
  }

  static void destroy_channel(const void* channelDesc) {
    const auto channel = std::exchange(lock(channelDesc)->channel, nullptr);
    if (channel) {
      channel->close();
    }
  }

  static void destroy_desc(const void* channelDesc) {
    if (const auto channel = table.take(channelDesc, "channelDesc").channel) {
      channel->close();
    }
  }

 private:
  static void require_no_channel(const Desc& desc) {
    if (desc.channel) {
      fail(ACL_ERROR_INVALID_PARAM, "channelDesc already has a channel");
    }
  }

  // The descriptors stay: programs destroy them after aclFinalize.
  static void abandon_all(DeviceFilter device) {
    std::vector<std::shared_ptr<media::VideoChannel>> channels;
    table.take_if([&](Desc& desc) {
      if (desc.channel && matches(device, desc.channel->device_id())) {
        channels.push_back(std::exchange(desc.channel, nullptr));
      }
      return false;
    });
    for (const auto& channel : channels) {
      channel->abandon();
    }
  }
};

// A picture whose format was never set has the channel's.
inline media::Picture video_picture(const acldvppPicDesc* handle, const char* name,
                                    acldvppPixelFormat channel_format) {
  PictureDesc desc = pictures.get(handle, name);
  desc.format = desc.has_format ? desc.format : channel_format;
  return static_cast<const media::Picture&>(desc);
}

// Gives a descriptor's return code, and leaves the cause for aclGetRecentErrMsg in the callback.
inline std::uint32_t report_to_callback(const std::optional<Error>& failure, const char* function) {
  if (!failure) {
    return 0;
  }
  try {
    throw Error(*failure);
  } catch (const Error&) {
    return record_failure(function);
  }
}

}  // namespace acl_shim::api
