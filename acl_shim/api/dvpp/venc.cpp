// Video encoding.

#include "acl_shim/api/dvpp/parameters.h"
#include "acl_shim/api/dvpp/stream_desc.h"
#include "acl_shim/api/dvpp/video_channels.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/base/scope_exit.h"
#include "acl_shim/media/video/encode_channel.h"

namespace acl_shim::api {
namespace {

struct EncoderDesc : media::EncodeOptions {
  std::uint64_t thread = 0;
  aclvencCallback callback = nullptr;
  // These two are only kept.
  std::uint32_t id = 0;
  std::uint32_t max_ip_proportion = 0;
  std::shared_ptr<media::EncodeChannel> channel;
};

using Encoders = VideoChannels<EncoderDesc, HandleKind::kVencChannel>;

struct EncoderFrameConfig {
  std::uint8_t eos = 0;
  std::uint8_t force_key_frame = 0;
};

constinit HandleTable<EncoderFrameConfig> encoder_configs(HandleKind::kVencFrameConfig);

template <typename Visit>
void visit_parameter(EncoderDesc& desc, aclvencChannelDescParamType paramType, Visit visit) {
  switch (paramType) {
    case ACL_VENC_THREAD_ID_UINT64: return visit(desc.thread);
    case ACL_VENC_CALLBACK_PTR: return visit(desc.callback);
    case ACL_VENC_PIXEL_FORMAT_UINT32: return visit(desc.format);
    case ACL_VENC_ENCODE_TYPE_UINT32: return visit(desc.type);
    case ACL_VENC_PIC_WIDTH_UINT32: return visit(desc.width);
    case ACL_VENC_PIC_HEIGHT_UINT32: return visit(desc.height);
    case ACL_VENC_KEY_FRAME_INTERVAL_UINT32: return visit(desc.key_frame_interval);
    case ACL_VENC_BUF_ADDR_PTR: return visit(desc.buffer);
    case ACL_VENC_BUF_SIZE_UINT32: return visit(desc.buffer_size);
    case ACL_VENC_RC_MODE_UINT32: return visit(desc.rate_mode);
    case ACL_VENC_SRC_RATE_UINT32: return visit(desc.source_rate);
    case ACL_VENC_MAX_BITRATE_UINT32: return visit(desc.max_bit_rate);
    case ACL_VENC_MAX_IP_PROP_UINT32: return visit(desc.max_ip_proportion);
  }
  fail(ACL_ERROR_INVALID_PARAM, "paramType is ", static_cast<int>(paramType),
       "; expected an aclvencChannelDescParamType");
}

}  // namespace

void aclvencCreateChannel(aclvencChannelDesc* channelDesc) {
  Encoders::create(channelDesc, [](const EncoderDesc& desc) {
    return std::make_shared<media::EncodeChannel>(desc.thread, desc);
  });
}

void aclvencSendFrame(aclvencChannelDesc* channelDesc, acldvppPicDesc* input, void* /*reserve*/,
                      aclvencFrameConfig* config, void* userdata) {
  const EncoderDesc desc = Encoders::created(channelDesc);
  const EncoderFrameConfig frame = encoder_configs.get(config, "config");
  if (frame.eos == 0 || input != nullptr) {
    const auto callback = not_null(desc.callback, "the callback of channelDesc");
    desc.channel->send(
        desc, video_picture(input, "input", desc.format), frame.force_key_frame != 0,
        [=, type = desc.type](void* data, std::uint32_t size, const std::optional<Error>& failure) {
          auto* output = static_cast<acldvppStreamDesc*>(stream_descs.insert(
              {data, size, type, 0, report_to_callback(failure, "aclvencSendFrame"), frame.eos}));
          const ScopeExit destroy_output([&] {
            if (auto own = stream_descs.lock_if_live(output)) {
              own->destroy();
            }
          });
          callback(input, output, userdata);
        });
  }
  if (frame.eos != 0) {
    desc.channel->end_stream();
  }
}

aclvencChannelDesc* aclvencCreateChannelDesc() {
  return static_cast<aclvencChannelDesc*>(Encoders::table.insert({}));
}

void aclvencDestroyChannelDesc(aclvencChannelDesc* channelDesc) {
  Encoders::destroy_desc(channelDesc);
}

void aclvencDestroyChannel(aclvencChannelDesc* channelDesc) {
  Encoders::destroy_channel(channelDesc);
}

aclvencFrameConfig* aclvencCreateFrameConfig() {
  return static_cast<aclvencFrameConfig*>(encoder_configs.insert({}));
}

void aclvencDestroyFrameConfig(aclvencFrameConfig* config) {
  encoder_configs.lock(config, "config").destroy();
}

void aclvencSetFrameConfigEos(aclvencFrameConfig* config, uint8_t eos) {
  encoder_configs.lock(config, "config")->eos = eos;
}

uint8_t aclvencGetFrameConfigEos(const aclvencFrameConfig* config) {
  return encoder_configs.lock(config, "config")->eos;
}

void aclvencSetFrameConfigForceIFrame(aclvencFrameConfig* config, uint8_t forceIFrame) {
  encoder_configs.lock(config, "config")->force_key_frame = forceIFrame;
}

uint8_t aclvencGetFrameConfigForceIFrame(const aclvencFrameConfig* config) {
  return encoder_configs.lock(config, "config")->force_key_frame;
}

void aclvencSetChannelDescParam(aclvencChannelDesc* channelDesc,
                                aclvencChannelDescParamType paramType, size_t length,
                                const void* param) {
  visit_parameter(*Encoders::lock(channelDesc), paramType,
                  [&]<typename T>(T& field) { field = read_parameter<T>(length, param); });
}

void aclvencGetChannelDescParam(const aclvencChannelDesc* channelDesc,
                                aclvencChannelDescParamType paramType, size_t length,
                                size_t* paramRetSize, void* param) {
  visit_parameter(*Encoders::lock(channelDesc), paramType,
                  [&](auto field) { write_parameter(field, length, paramRetSize, param); });
}

uint32_t aclvencGetChannelDescChannelId(const aclvencChannelDesc* channelDesc) {
  return Encoders::lock(channelDesc)->id;
}

void aclvencSetChannelDescThreadId(aclvencChannelDesc* channelDesc, uint64_t threadId) {
  Encoders::lock(channelDesc)->thread = threadId;
}

uint64_t aclvencGetChannelDescThreadId(const aclvencChannelDesc* channelDesc) {
  return Encoders::lock(channelDesc)->thread;
}

void aclvencSetChannelDescCallback(aclvencChannelDesc* channelDesc, aclvencCallback callback) {
  Encoders::lock(channelDesc)->callback = callback;
}

aclvencCallback aclvencGetChannelDescCallback(const aclvencChannelDesc* channelDesc) {
  return Encoders::lock(channelDesc)->callback;
}

void aclvencSetChannelDescEnType(aclvencChannelDesc* channelDesc, acldvppStreamFormat enType) {
  Encoders::lock(channelDesc)->type = enType;
}

acldvppStreamFormat aclvencGetChannelDescEnType(const aclvencChannelDesc* channelDesc) {
  return Encoders::lock(channelDesc)->type;
}

void aclvencSetChannelDescPicFormat(aclvencChannelDesc* channelDesc, acldvppPixelFormat picFormat) {
  Encoders::lock(channelDesc)->format = picFormat;
}

acldvppPixelFormat aclvencGetChannelDescPicFormat(const aclvencChannelDesc* channelDesc) {
  return Encoders::lock(channelDesc)->format;
}

void aclvencSetChannelDescPicWidth(aclvencChannelDesc* channelDesc, uint32_t picWidth) {
  Encoders::lock(channelDesc)->width = picWidth;
}

uint32_t aclvencGetChannelDescPicWidth(const aclvencChannelDesc* channelDesc) {
  return Encoders::lock(channelDesc)->width;
}

void aclvencSetChannelDescPicHeight(aclvencChannelDesc* channelDesc, uint32_t picHeight) {
  Encoders::lock(channelDesc)->height = picHeight;
}

uint32_t aclvencGetChannelDescPicHeight(const aclvencChannelDesc* channelDesc) {
  return Encoders::lock(channelDesc)->height;
}

void aclvencSetChannelDescKeyFrameInterval(aclvencChannelDesc* channelDesc,
                                           uint32_t keyFrameInterval) {
  Encoders::lock(channelDesc)->key_frame_interval = keyFrameInterval;
}

uint32_t aclvencGetChannelDescKeyFrameInterval(const aclvencChannelDesc* channelDesc) {
  return Encoders::lock(channelDesc)->key_frame_interval;
}

void aclvencSetChannelDescBufAddr(aclvencChannelDesc* channelDesc, void* bufAddr) {
  Encoders::lock(channelDesc)->buffer = bufAddr;
}

void* aclvencGetChannelDescBufAddr(const aclvencChannelDesc* channelDesc) {
  return Encoders::lock(channelDesc)->buffer;
}

void aclvencSetChannelDescBufSize(aclvencChannelDesc* channelDesc, uint32_t bufSize) {
  Encoders::lock(channelDesc)->buffer_size = bufSize;
}

uint32_t aclvencGetChannelDescBufSize(const aclvencChannelDesc* channelDesc) {
  return Encoders::lock(channelDesc)->buffer_size;
}

void aclvencSetChannelDescRcMode(aclvencChannelDesc* channelDesc, uint32_t rcMode) {
  Encoders::lock(channelDesc)->rate_mode = rcMode;
}

uint32_t aclvencGetChannelDescRcMode(const aclvencChannelDesc* channelDesc) {
  return Encoders::lock(channelDesc)->rate_mode;
}

void aclvencSetChannelDescSrcRate(aclvencChannelDesc* channelDesc, uint32_t srcRate) {
  Encoders::lock(channelDesc)->source_rate = srcRate;
}

uint32_t aclvencGetChannelDescSrcRate(const aclvencChannelDesc* channelDesc) {
  return Encoders::lock(channelDesc)->source_rate;
}

void aclvencSetChannelDescMaxBitRate(aclvencChannelDesc* channelDesc, uint32_t maxBitRate) {
  Encoders::lock(channelDesc)->max_bit_rate = maxBitRate;
}

uint32_t aclvencGetChannelDescMaxBitRate(const aclvencChannelDesc* channelDesc) {
  return Encoders::lock(channelDesc)->max_bit_rate;
}

}  // namespace acl_shim::api
