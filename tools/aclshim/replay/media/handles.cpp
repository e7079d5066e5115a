#include "tools/aclshim/replay/media/handles.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace aclshim {
namespace {

ArrayFile read_bytes(const ReplayDevice& device, const std::string& name,
                     const format::View& view) {
  const format::Bytes bytes =
      view.gather([&](format::Range range) { return device.download(range); });
  return {name, Dtype::kUint8, Shape(view.shape.begin(), view.shape.end()),
          std::vector(bytes.span().begin(), bytes.span().end())};
}

}  // namespace

MediaHandles::~MediaHandles() {
  for (; !undo_.empty(); undo_.pop_back()) {
    undo_.back()();
  }
}

acldvppChannelDesc* MediaHandles::channel(const format::Json& settings) {
  auto* desc = make<acldvppChannelDesc>("acldvpp", "ChannelDesc");
  apply_settings(device_, "acldvpp", desc, format::kImageSettings, settings);
  ACL_SHIM_PREPARE(device_, acldvppCreateChannel, desc);
  undo_.emplace_back(std::bind_front(ACL_SHIM_LOADED(device_, acldvppDestroyChannel), desc));
  return desc;
}

acldvppPicDesc* MediaHandles::picture(const format::Picture& picture, void* data) {
  auto* desc = make<acldvppPicDesc>("acldvpp", "PicDesc");
  describe(desc, picture, data);
  return desc;
}

// A format may be none of the enumeration's values, so it is passed as an integer.
void MediaHandles::describe(acldvppPicDesc* desc, const format::Picture& picture,
                            void* data) const {
  ACL_SHIM_PREPARE(device_, acldvppSetPicDescData, desc, data);
  for (const auto& [field, value] :
       {std::pair("Format", picture.format), std::pair("Width", picture.width),
        std::pair("Height", picture.height), std::pair("WidthStride", picture.width_stride),
        std::pair("HeightStride", picture.height_stride), std::pair("Size", picture.size)}) {
    const auto set = device_.function<aclError(acldvppPicDesc*, std::uint32_t)>(
        std::string("acldvppSetPicDesc") + field);
    device_.require_prepared(set(desc, value) == ACL_SUCCESS);
  }
}

void apply_settings(const ReplayDevice& device, const std::string& unit, void* channel,
                    std::span<const format::ChannelSetting> known, const format::Json& given) {
  const auto set =
      device.function<aclError(void*, int, std::size_t, const void*)>(unit + "SetChannelDescParam");
  for (const format::ChannelSetting& setting : known) {
    if (given.contains(setting.name)) {
      const std::uint32_t value = given[setting.name];
      device.require_prepared(set(channel, setting.parameter, sizeof value, &value) == ACL_SUCCESS);
    }
  }
}

std::vector<ArrayFile> read_decoded(const ReplayDevice& device, const acldvppPicDesc* desc) {
  if (const std::uint32_t code = ACL_SHIM_LOADED(device, acldvppGetPicDescRetCode)(desc)) {
    throw ReplayRefusal(fmt::format("its return code is {}. {}", code, device.recent_error()), 0,
                        static_cast<int>(code));
  }
  const format::Picture picture =
      format::ask_picture([&]<typename Function>(const char* name, Function* /*type*/) {
        return device.function<Function>(name)(desc);
      });
  const void* data = ACL_SHIM_LOADED(device, acldvppGetPicDescData)(desc);
  std::vector<ArrayFile> planes;
  for (const auto& [name, view] : planes_of("output[0]", picture, format::address_of(data))) {
    planes.push_back(read_bytes(device, name, view));
  }
  if (planes.empty()) {
    throw ReplayRefusal("the decoder did not describe its picture");
  }
  return planes;
}

ArrayFile read_stream(const ReplayDevice& device, const void* data, std::uint32_t size) {
  return read_bytes(device, format::kStreamTensor,
                    format::View::filling(format::range_at(data, size), format::byte_type()));
}

}  // namespace aclshim
