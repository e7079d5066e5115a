// Makes the handles of DVPP from a call's arguments, and destroys them.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "tools/aclshim/readers/array_file.h"
#include "tools/aclshim/replay/device/device.h"
#include "tools/recorder/format/media_calls.h"
#include "tools/recorder/format/picture.h"

// Makes a call that only prepares the one to replay.
#define ACL_SHIM_PREPARE(device, name, ...) \
  (device).require_prepared(ACL_SHIM_LOADED(device, name)(__VA_ARGS__) == ACL_SUCCESS)

namespace aclshim {

// Each function throws ReplayRefusal.
class MediaHandles {
 public:
  explicit MediaHandles(const ReplayDevice& device) : device_(device) {}
  ~MediaHandles();
  MediaHandles(const MediaHandles&) = delete;
  MediaHandles& operator=(const MediaHandles&) = delete;

  // Such as make<acldvppHist>("acldvpp", "Hist").
  template <typename Handle, typename... Arguments>
  Handle* make(const std::string& prefix, const std::string& noun, Arguments... arguments) {
    Handle* handle =
        device_.function<Handle*(Arguments...)>(prefix + "Create" + noun)(arguments...);
    device_.require_prepared(handle != nullptr);
    undo_.emplace_back(
        std::bind_front(device_.function<aclError(Handle*)>(prefix + "Destroy" + noun), handle));
    return handle;
  }

  acldvppChannelDesc* channel(const format::Json& settings);
  acldvppPicDesc* picture(const format::Picture& picture, void* data);
  void describe(acldvppPicDesc* desc, const format::Picture& picture, void* data) const;

 private:
  const ReplayDevice& device_;
  std::vector<std::function<void()>> undo_;
};

// Calls the SetChannelDescParam of that unit, such as "aclvdec", for each of the given settings.
void apply_settings(const ReplayDevice& device, const std::string& unit, void* channel,
                    std::span<const format::ChannelSetting> known, const format::Json& given);

// The planes that a decoder has written, as output[0]. A return code in the descriptor is a
// failure.
std::vector<ArrayFile> read_decoded(const ReplayDevice& device, const acldvppPicDesc* desc);
// What an encoder has written.
ArrayFile read_stream(const ReplayDevice& device, const void* data, std::uint32_t size);

}  // namespace aclshim
