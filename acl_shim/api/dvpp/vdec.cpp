// Video decoding.

#include "acl_shim/api/ascendcl/checks.h"
#include "acl_shim/api/dvpp/parameters.h"
#include "acl_shim/api/dvpp/stream_desc.h"
#include "acl_shim/api/dvpp/video_channels.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/media/video/decode_channel.h"

namespace acl_shim::api {
namespace {

struct DecoderDesc {
  std::uint64_t thread = 0;
  aclvdecCallback callback = nullptr;
  acldvppStreamFormat type = H265_MAIN_LEVEL;
  acldvppPixelFormat format = PIXEL_FORMAT_YUV_SEMIPLANAR_420;
  std::uint32_t out_mode = 0;
  // These are only kept: the stream says all that the decoder needs.
  std::uint32_t id = 0;
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::uint32_t reference_frames = 0;
  std::uint32_t bit_depth = 0;
  std::uint32_t matrix = ACL_DVPP_CSC_MATRIX_BT601_WIDE;
  std::shared_ptr<media::DecodeChannel> channel;
};

using Decoders = VideoChannels<DecoderDesc, HandleKind::kVdecChannel>;

struct DecoderFrameConfig {};

constinit HandleTable<DecoderFrameConfig> decoder_configs(HandleKind::kVdecFrameConfig);

template <typename Visit>
void visit_parameter(DecoderDesc& desc, aclvdecChannelDescParamType paramType, Visit visit) {
  switch (paramType) {
    case ACL_VDEC_CSC_MATRIX_UINT32: return visit(desc.matrix);
    case ACL_VDEC_OUT_MODE_UINT32: return visit(desc.out_mode);
    case ACL_VDEC_THREAD_ID_UINT64: return visit(desc.thread);
    case ACL_VDEC_CALLBACK_PTR: return visit(desc.callback);
    case ACL_VDEC_CHANNEL_ID_UINT32: return visit(desc.id);
    case ACL_VDEC_ENCODE_TYPE_UINT32: return visit(desc.type);
    case ACL_VDEC_OUT_PIC_FORMAT_UINT32: return visit(desc.format);
    case ACL_VDEC_OUT_PIC_WIDTH_UINT32: return visit(desc.width);
    case ACL_VDEC_OUT_PIC_HEIGHT_UINT32: return visit(desc.height);
    case ACL_VDEC_REF_FRAME_NUM_UINT32: return visit(desc.reference_frames);
    case ACL_VDEC_BIT_DEPTH_UINT32: return visit(desc.bit_depth);
  }
  fail(ACL_ERROR_INVALID_PARAM, "paramType is ", static_cast<int>(paramType),
       "; expected an aclvdecChannelDescParamType");
}

// The program may have destroyed it, or given it the data of a later send.
void describe_output(acldvppPicDesc* output, media::Picture filled) {
  if (const auto desc = pictures.lock_if_live(output)) {
    filled.data = (*desc)->data;
    (*desc)->programs_size = (*desc)->programs_size.value_or((*desc)->size);
    static_cast<media::Picture&>(**desc) = filled;
  }
}

media::Picture output_picture(const acldvppPicDesc* output, acldvppPixelFormat channel_format) {
  media::Picture picture = video_picture(output, "output", channel_format);
  picture.size = pictures.lock(output, "output")->programs_size.value_or(picture.size);
  return picture;
}

void send_to_decoder(const char* function, const aclvdecChannelDesc* channelDesc,
                     acldvppStreamDesc* input, acldvppPicDesc* output, bool is_skipped,
                     const aclvdecFrameConfig* config, void* userData) {
  const DecoderDesc desc = Decoders::created(channelDesc);
  const StreamDesc stream = stream_descs.get(input, "input");
  if (config != nullptr) {
    decoder_configs.get(config, "config");
  }
  if (stream.eos == 0 || (stream.size > 0 && (is_skipped || output != nullptr))) {
    const auto callback = not_null(desc.callback, "the callback of channelDesc");
    desc.channel->send(
        stream.data, stream.size,
        is_skipped ? std::nullopt : std::optional(output_picture(output, desc.format)),
        [=](const media::Picture& filled, const std::optional<Error>& failure) {
          const std::uint32_t code = report_to_callback(failure, function);
          describe_output(output, filled);
          if (const auto own = stream_descs.lock_if_live(input)) {
            (*own)->return_code = code;
          }
          callback(input, output, userData);
        });
  }
  if (stream.eos != 0) {
    desc.channel->end_stream();
  }
}

}  // namespace

void aclvdecCreateChannel(aclvdecChannelDesc* channelDesc) {
  Decoders::create(channelDesc, [](const DecoderDesc& desc) {
    media::check_stream_format(desc.type, "the type of channelDesc");
    media::check_video_format(desc.format, "the output format of channelDesc");
    require_at_most(desc.out_mode, 1, "the output mode of channelDesc", "0 or 1",
                    ACL_ERROR_INVALID_PARAM);
    return std::make_shared<media::DecodeChannel>(desc.thread, desc.type, desc.out_mode == 1);
  });
}

void aclvdecSendFrame(aclvdecChannelDesc* channelDesc, acldvppStreamDesc* input,
                      acldvppPicDesc* output, aclvdecFrameConfig* config, void* userData) {
  send_to_decoder("aclvdecSendFrame", channelDesc, input, output, false, config, userData);
}

void aclvdecSendSkippedFrame(aclvdecChannelDesc* channelDesc, acldvppStreamDesc* input,
                             aclvdecFrameConfig* config, void* userData) {
  send_to_decoder("aclvdecSendSkippedFrame", channelDesc, input, nullptr, true, config, userData);
}

aclvdecChannelDesc* aclvdecCreateChannelDesc() {
  return static_cast<aclvdecChannelDesc*>(Decoders::table.insert({}));
}

void aclvdecDestroyChannelDesc(aclvdecChannelDesc* channelDesc) {
  Decoders::destroy_desc(channelDesc);
}

void aclvdecDestroyChannel(aclvdecChannelDesc* channelDesc) {
  Decoders::destroy_channel(channelDesc);
}

aclvdecFrameConfig* aclvdecCreateFrameConfig() {
  return static_cast<aclvdecFrameConfig*>(decoder_configs.insert({}));
}

void aclvdecDestroyFrameConfig(aclvdecFrameConfig* vdecFrameConfig) {
  decoder_configs.lock(vdecFrameConfig, "vdecFrameConfig").destroy();
}

void aclvdecSetChannelDescParam(aclvdecChannelDesc* channelDesc,
                                aclvdecChannelDescParamType paramType, size_t length,
                                const void* param) {
  visit_parameter(*Decoders::lock(channelDesc), paramType,
                  [&]<typename T>(T& field) { field = read_parameter<T>(length, param); });
}

void aclvdecGetChannelDescParam(const aclvdecChannelDesc* channelDesc,
                                aclvdecChannelDescParamType paramType, size_t length,
                                size_t* paramRetSize, void* param) {
  visit_parameter(*Decoders::lock(channelDesc), paramType,
                  [&](auto field) { write_parameter(field, length, paramRetSize, param); });
}

void aclvdecSetChannelDescChannelId(aclvdecChannelDesc* channelDesc, uint32_t channelId) {
  Decoders::lock(channelDesc)->id = channelId;
}

uint32_t aclvdecGetChannelDescChannelId(const aclvdecChannelDesc* channelDesc) {
  return Decoders::lock(channelDesc)->id;
}

void aclvdecSetChannelDescThreadId(aclvdecChannelDesc* channelDesc, uint64_t threadId) {
  Decoders::lock(channelDesc)->thread = threadId;
}

uint64_t aclvdecGetChannelDescThreadId(const aclvdecChannelDesc* channelDesc) {
  return Decoders::lock(channelDesc)->thread;
}

void aclvdecSetChannelDescCallback(aclvdecChannelDesc* channelDesc, aclvdecCallback callback) {
  Decoders::lock(channelDesc)->callback = callback;
}

aclvdecCallback aclvdecGetChannelDescCallback(const aclvdecChannelDesc* channelDesc) {
  return Decoders::lock(channelDesc)->callback;
}

void aclvdecSetChannelDescEnType(aclvdecChannelDesc* channelDesc, acldvppStreamFormat enType) {
  Decoders::lock(channelDesc)->type = enType;
}

acldvppStreamFormat aclvdecGetChannelDescEnType(const aclvdecChannelDesc* channelDesc) {
  return Decoders::lock(channelDesc)->type;
}

void aclvdecSetChannelDescOutPicFormat(aclvdecChannelDesc* channelDesc,
                                       acldvppPixelFormat outPicFormat) {
  Decoders::lock(channelDesc)->format = outPicFormat;
}

acldvppPixelFormat aclvdecGetChannelDescOutPicFormat(const aclvdecChannelDesc* channelDesc) {
  return Decoders::lock(channelDesc)->format;
}

void aclvdecSetChannelDescOutPicWidth(aclvdecChannelDesc* channelDesc, uint32_t outPicWidth) {
  Decoders::lock(channelDesc)->width = outPicWidth;
}

uint32_t aclvdecGetChannelDescOutPicWidth(const aclvdecChannelDesc* channelDesc) {
  return Decoders::lock(channelDesc)->width;
}

void aclvdecSetChannelDescOutPicHeight(aclvdecChannelDesc* channelDesc, uint32_t outPicHeight) {
  Decoders::lock(channelDesc)->height = outPicHeight;
}

uint32_t aclvdecGetChannelDescOutPicHeight(const aclvdecChannelDesc* channelDesc) {
  return Decoders::lock(channelDesc)->height;
}

void aclvdecSetChannelDescRefFrameNum(aclvdecChannelDesc* channelDesc, uint32_t refFrameNum) {
  Decoders::lock(channelDesc)->reference_frames = refFrameNum;
}

uint32_t aclvdecGetChannelDescRefFrameNum(const aclvdecChannelDesc* channelDesc) {
  return Decoders::lock(channelDesc)->reference_frames;
}

void aclvdecSetChannelDescOutMode(aclvdecChannelDesc* channelDesc, uint32_t outMode) {
  Decoders::lock(channelDesc)->out_mode = outMode;
}

uint32_t aclvdecGetChannelDescOutMode(const aclvdecChannelDesc* channelDesc) {
  return Decoders::lock(channelDesc)->out_mode;
}

void aclvdecSetChannelDescBitDepth(aclvdecChannelDesc* channelDesc, uint32_t bitDepth) {
  Decoders::lock(channelDesc)->bit_depth = bitDepth;
}

uint32_t aclvdecGetChannelDescBitDepth(const aclvdecChannelDesc* channelDesc) {
  return Decoders::lock(channelDesc)->bit_depth;
}

}  // namespace acl_shim::api
