#include "tools/recorder/wrappers/pictures.h"

#include <algorithm>
#include <cstring>

#include "tools/recorder/format/media_calls.h"
#include "tools/recorder/wrappers/model_ports.h"
#include "tools/recorder/wrappers/wrapper.h"

namespace aclshim::recorder {
namespace {

template <auto kEdge>
void note_edge(Process& process, acldvppRoiConfig* config, std::uint32_t value) {
  process.media.areas.update(config, [&](format::Area& area) { area.*kEdge = value; });
}

void note_setting(Process& process, const acldvppChannelDesc* channel, const char* name,
                  std::uint32_t value) {
  process.media.channels.update(channel, [&](ImageChannel& own) { own.settings[name] = value; });
}

template <bool kIsCreated>
void note_channel(Process& process, acldvppChannelDesc* channel) {
  process.media.channels.update(channel, [](ImageChannel& own) { own.is_created = kIsCreated; });
}

// It is forgotten first: once it is destroyed, another thread may be given its address.
template <auto kTable, typename Function, typename Handle>
aclError forward_destroy(Real<Function> real, Handle handle) {
  const Entry entry;
  entry.observe([&](Process& process) { (process.media.*kTable).erase(handle); });
  return real(handle);
}

}  // namespace

PlacedPicture describe_picture(const acldvppPicDesc* desc) {
  if (desc == nullptr) {
    return {};
  }
  const auto ask = [&]<typename Function>(const char* name, Function* /*type*/) {
    return Real<Function>{name}(desc);
  };
  return {format::ask_picture(ask), format::address_of(ACL_SHIM_REAL(acldvppGetPicDescData)(desc))};
}

void MediaOperation::add_channel(const acldvppChannelDesc* channel) {
  const ImageChannel known = process_.media.channels.find(channel).value_or(ImageChannel());
  operation.arguments["channel"] = known.settings;
  if (!known.is_created) {
    unrepeatable = "its channel had not been created";
  }
}

std::string MediaOperation::add_picture(format::Use use, const PlacedPicture& picture) {
  const bool is_input = use == format::Use::kRead;
  Json& list = operation.arguments[is_input ? "inputs" : "outputs"];
  std::string name = name_at(is_input ? "input" : "output", list.size());
  list.push_back(format::picture_to_json(picture));
  add_memory(name, use, picture.data, picture.size);
  return name;
}

void MediaOperation::add_memory(const std::string& name, format::Use use, Address data,
                                std::size_t size) {
  if (const std::size_t room = process_.tags.bytes_from(data); room > 0) {
    size = std::min(size, room);  // Programs claim more than they allocate.
  } else {
    unrepeatable = name + " does not lie within an allocation on the device";
  }
  operation.memory.push_back(
      {name, use, format::View::filling(range_at(data, size), format::byte_type())});
}

void MediaOperation::add_planes(const std::string& name, format::Use use,
                                const PlacedPicture& picture, std::optional<format::Area> area) {
  const std::vector<format::Plane> planes = format::planes_of(name, picture, picture.data, area);
  if (planes.empty() || picture.data == 0) {
    unreadable = name + " has a pixel format that is not known, or does not hold its pixels";
    return;
  }
  for (const format::Plane& plane : planes) {
    operation.operands.push_back({plane.name, use, plane.view});
  }
}

void MediaOperation::add_input(const PlacedPicture& picture, format::Area reach) {
  PlacedPicture read = picture;
  read.width += reach.right == picture.width && reach.right > 0 ? 1 : 0;
  read.height += reach.bottom == picture.height && reach.bottom > 0 ? 1 : 0;
  add_planes(add_picture(format::Use::kRead, picture), format::Use::kRead, read, std::nullopt);
}

void MediaOperation::add_output(const PlacedPicture& picture, std::optional<format::Area> area) {
  add_planes(add_picture(format::Use::kWritten, picture), format::Use::kWritten, picture, area);
  const std::vector<Range> gaps = format::padding_of(picture, picture.data);
  operation.padding.insert(operation.padding.end(), gaps.begin(), gaps.end());
  operation.keeps_surroundings = area.has_value();
}

void MediaOperation::add_unfilled_output(const PlacedPicture& picture) {
  add_picture(format::Use::kWritten, picture);
}

void MediaOperation::fill_output(const PlacedPicture& picture) {
  operation.arguments.erase("outputs");
  operation.memory.pop_back();
  add_output(picture);
}

void MediaOperation::add_stream(format::Use use, const void* data, std::uint32_t size) {
  operation.operands.push_back({format::kStreamTensor, use,
                                format::View::filling(range_at(data, size), format::byte_type())});
}

aclError record_media(const char* function, aclrtStream stream,
                      const std::function<aclError()>& forward,
                      const std::function<void(Process&, MediaOperation&)>& describe,
                      const std::function<void(MediaOperation&)>& add_results) {
  const Entry entry;
  std::optional<MediaOperation> media;
  std::optional<Launch> launch;
  entry.observe([&](Process& process) {
    describe(process, media.emplace(process));
    launch.emplace(process, "media", function, media->operation, stream);
  });
  const aclError status = forward();
  entry.observe([&](Process& process) {
    if (status == ACL_SUCCESS && launch->is_selected() && !launch->is_captured()) {
      try {
        process.device.wait_for(stream);
        add_results(*media);
      } catch (const Unreadable& error) {
        media->unreadable = error.what();
      }
    }
    media->operation.missing = status == ACL_SUCCESS ? media->unreadable : media->unrepeatable;
    launch->give_up(media->operation.missing);
    launch->redescribe(std::move(media->operation));
    if (media->failure != 0) {
      launch->line()["failure"] = media->failure;
    }
    launch->finish(status);
  });
  return status;
}

ACL_SHIM_INTERPOSE acldvppRoiConfig* acldvppCreateRoiConfig(uint32_t left, uint32_t right,
                                                            uint32_t top, uint32_t bottom) {
  return forward_and_observe(
      [&] { return ACL_SHIM_REAL(acldvppCreateRoiConfig)(left, right, top, bottom); },
      [&](Process& process, acldvppRoiConfig* made) {
        if (made != nullptr) {
          process.media.areas.put(made, {left, right, top, bottom});
        }
      });
}

ACL_SHIM_AFTER(acldvppSetRoiConfig, acldvppRoiConfig* config, uint32_t left, uint32_t right,
               uint32_t top, uint32_t bottom) {
  process.media.areas.put(config, {left, right, top, bottom});
}

ACL_SHIM_WRAP(acldvppSetRoiConfigLeft, forward_to<note_edge<&format::Area::left>>)
ACL_SHIM_WRAP(acldvppSetRoiConfigRight, forward_to<note_edge<&format::Area::right>>)
ACL_SHIM_WRAP(acldvppSetRoiConfigTop, forward_to<note_edge<&format::Area::top>>)
ACL_SHIM_WRAP(acldvppSetRoiConfigBottom, forward_to<note_edge<&format::Area::bottom>>)
ACL_SHIM_WRAP(acldvppDestroyRoiConfig, forward_destroy<&MediaState::areas>)

ACL_SHIM_WRAP(acldvppCreateChannel, forward_to<note_channel<true>>)
ACL_SHIM_WRAP(acldvppDestroyChannel, forward_to<note_channel<false>>)
ACL_SHIM_WRAP(acldvppDestroyChannelDesc, forward_destroy<&MediaState::channels>)

ACL_SHIM_AFTER(acldvppSetChannelDescMode, acldvppChannelDesc* channel, uint32_t mode) {
  note_setting(process, channel, "mode", mode);
}

ACL_SHIM_AFTER(acldvppSetChannelDescParam, acldvppChannelDesc* channel,
               acldvppChannelDescParamType type, size_t length, const void* param) {
  std::uint32_t value = 0;
  std::memcpy(&value, param, std::min(length, sizeof value));
  for (const format::ChannelSetting& setting : format::kImageSettings) {
    if (setting.parameter == static_cast<int>(type)) {
      note_setting(process, channel, setting.name, value);
    }
  }
}

}  // namespace aclshim::recorder
