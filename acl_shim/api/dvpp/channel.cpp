#include "acl_shim/api/dvpp/channel.h"

#include <atomic>

#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/dvpp/parameters.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/base/handle_table.h"
#include "acl_shim/runtime/context/context.h"

namespace acl_shim::api {
namespace {

constinit HandleTable<ImageChannel> image_channels(HandleKind::kImageChannel);
constinit std::atomic<std::uint64_t> next_channel_id = 0;

const char* mode_name(acldvppChannelMode mode) {
  switch (mode) {
    case DVPP_CHNMODE_VPC: return "DVPP_CHNMODE_VPC";
    case DVPP_CHNMODE_JPEGD: return "DVPP_CHNMODE_JPEGD";
    case DVPP_CHNMODE_JPEGE: return "DVPP_CHNMODE_JPEGE";
    default: return "DVPP_CHNMODE_PNGD";
  }
}

template <typename Enum>
Enum read_enum(std::size_t length, const void* param, Enum last, const char* expected) {
  const auto value = read_parameter<std::uint32_t>(length, param);
  require_at_most(value, last, "*param", expected, ACL_ERROR_INVALID_PARAM);
  return static_cast<Enum>(value);
}

}  // namespace

ImageChannel open_channel(const acldvppChannelDesc* channelDesc, acldvppChannelMode mode) {
  const ImageChannel channel = image_channels.get(channelDesc, "channelDesc");
  if (!channel.is_created) {
    fail(ACL_ERROR_INVALID_PARAM, "channelDesc has no channel; call acldvppCreateChannel first");
  }
  if ((channel.modes & mode) == 0) {
    fail(ACL_ERROR_INVALID_PARAM, "channelDesc has mode ", channel.modes, "; this call needs ",
         mode_name(mode), " (", static_cast<int>(mode), ")");
  }
  return channel;
}

acldvppChannelDesc* acldvppCreateChannelDesc() {
  return static_cast<acldvppChannelDesc*>(image_channels.insert({}));
}

void acldvppDestroyChannelDesc(acldvppChannelDesc* channelDesc) {
  image_channels.lock(channelDesc, "channelDesc").destroy();
}

void acldvppCreateChannel(acldvppChannelDesc* channelDesc) {
  current_context();
  const auto channel = image_channels.lock(channelDesc, "channelDesc");
  if (channel->is_created) {
    fail(ACL_ERROR_INVALID_PARAM, "channelDesc already has a channel");
  }
  channel->id = next_channel_id++;
  channel->is_created = true;
}

void acldvppDestroyChannel(acldvppChannelDesc* channelDesc) {
  image_channels.lock(channelDesc, "channelDesc")->is_created = false;
}

uint64_t acldvppGetChannelDescChannelId(const acldvppChannelDesc* channelDesc) {
  return image_channels.lock(channelDesc, "channelDesc")->id;
}

void acldvppSetChannelDescMode(acldvppChannelDesc* channelDesc, uint32_t mode) {
  const auto channel = image_channels.lock(channelDesc, "channelDesc");
  if (mode == 0 || (mode & ~ImageChannel{}.modes) != 0) {
    fail(ACL_ERROR_INVALID_PARAM, "mode is ", mode,
         "; expected one or more acldvppChannelMode bits");
  }
  channel->modes = mode;
}

void acldvppSetChannelDescParam(acldvppChannelDesc* channelDesc,
                                acldvppChannelDescParamType paramType, size_t length,
                                const void* param) {
  if (paramType == ACL_DVPP_MODE_UINT32) {
    return api::acldvppSetChannelDescMode(channelDesc,
                                          read_parameter<std::uint32_t>(length, param));
  }
  const auto channel = image_channels.lock(channelDesc, "channelDesc");
  switch (paramType) {
    case ACL_DVPP_CSC_MATRIX_UINT32:
      channel->matrix =
          read_enum(length, param, ACL_DVPP_CSC_MATRIX_BT2020_NARROW, "an acldvppCscMatrix");
      break;
    case ACL_DVPP_JPEGD_PRECISION_MODE_ENUM:
      channel->jpeg_precision =
          read_enum(length, param, ACL_YUVOUT_ALIGN_DOWN_COMPAT, "an acldvppJpegdPrecisionMode");
      break;
    case ACL_DVPP_CHANNEL_HEIGHT_UINT32:
      channel->height = read_parameter<std::uint32_t>(length, param);
      break;
    case ACL_DVPP_CHANNEL_WIDTH_UINT32:
      channel->width = read_parameter<std::uint32_t>(length, param);
      break;
    default:
      fail(ACL_ERROR_INVALID_PARAM, "paramType is ", static_cast<int>(paramType),
           "; expected an acldvppChannelDescParamType other than the id, which is read-only");
  }
}

void acldvppGetChannelDescParam(const acldvppChannelDesc* channelDesc,
                                acldvppChannelDescParamType paramType, size_t length,
                                size_t* paramRetSize, void* param) {
  const ImageChannel channel = image_channels.get(channelDesc, "channelDesc");
  const auto give = [&](auto value) { write_parameter(value, length, paramRetSize, param); };
  switch (paramType) {
    case ACL_DVPP_CSC_MATRIX_UINT32: return give(channel.matrix);
    case ACL_DVPP_MODE_UINT32: return give(channel.modes);
    case ACL_DVPP_CHANNEL_ID_UINT64: return give(channel.id);
    case ACL_DVPP_CHANNEL_HEIGHT_UINT32: return give(channel.height);
    case ACL_DVPP_CHANNEL_WIDTH_UINT32: return give(channel.width);
    case ACL_DVPP_JPEGD_PRECISION_MODE_ENUM: return give(channel.jpeg_precision);
  }
  fail(ACL_ERROR_INVALID_PARAM, "paramType is ", static_cast<int>(paramType),
       "; expected an acldvppChannelDescParamType");
}

}  // namespace acl_shim::api
