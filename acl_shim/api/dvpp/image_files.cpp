#include "acl_shim/api/dvpp/image_files.h"

#include <utility>

#include "acl_shim/api/dvpp/channel.h"
#include "acl_shim/api/dvpp/queued_decode.h"
#include "acl_shim/api/functions.h"
#include "acl_shim/graph/submit.h"

namespace acl_shim::api {
namespace {

void require_file(const void* data, std::uint32_t size, const char* size_name) {
  not_null(data, "data");
  if (size == 0) {
    fail(ACL_ERROR_INVALID_PARAM, size_name, " is 0; expected the length of the file");
  }
}

void set_return_code(const acldvppPicDesc* handle, aclError code) {
  if (const auto picture = pictures.lock_if_live(handle)) {
    (*picture)->return_code = static_cast<std::uint32_t>(code);
  }
}

// A stride that the decoder chose for an earlier picture says nothing about the next.
media::Picture wanted_picture(const PictureDesc& desc) {
  media::Picture picture = desc;
  picture.width_stride = desc.stated[kShapeWidthStride];
  picture.height_stride = desc.stated[kShapeHeightStride];
  return picture;
}

}  // namespace

media::FileBytes host_file(const void* data, std::uint32_t size, const char* size_name) {
  require_file(data, size, size_name);
  api::aclshimCheckHostRange("data", data, size, SIZE_MAX, /*isWritten=*/0, /*mayBeDevice=*/0);
  return {static_cast<const std::byte*>(data), size};
}

void predict_decoded_size(media::FileKind kind, const void* data, std::uint32_t dataSize,
                          acldvppPixelFormat outputPixelFormat, std::uint32_t* decSize) {
  not_null(decSize, "decSize");
  const media::Decoding decoding(kind, {.format = outputPixelFormat}, "outputPixelFormat", false);
  *decSize = decoding.predict_size(host_file(data, dataSize, "dataSize"));
}

void decode_async(media::FileKind kind, const acldvppChannelDesc* channelDesc, const void* data,
                  std::uint32_t size, const acldvppPicDesc* outputDesc, aclrtStream stream) {
  const bool is_jpeg = kind == media::FileKind::kJpeg;
  const ImageChannel channel =
      open_channel(channelDesc, is_jpeg ? DVPP_CHNMODE_JPEGD : DVPP_CHNMODE_PNGD);
  require_file(data, size, "size");
  const PictureDesc desc = pictures.get(outputDesc, "outputDesc");
  const media::Picture wanted = wanted_picture(desc);
  if (wanted.data == nullptr || wanted.size == 0) {
    fail(ACL_ERROR_INVALID_PARAM, "outputDesc has no ", wanted.data == nullptr ? "data" : "size",
         "; call acldvppSetPicDescData and acldvppSetPicDescSize");
  }
  const media::Decoding decoding(kind, wanted, "outputDesc",
                                 channel.jpeg_precision == ACL_YUVOUT_ALIGN_UP);
  const auto target = current_stream(stream);
  const auto queued = std::make_shared<QueuedDecode>(
      QueuedDecode{outputDesc, desc.data, desc.stated, target->feeds_model});
  submit_codec_work(*target,
                    {is_jpeg ? "acldvppJpegDecodeAsync" : "acldvppPngDecodeAsync",
                     {"data", data, size, 1, Access::kRead},
                     {"the data of outputDesc", wanted.data, wanted.size, 1, Access::kWrite},
                     nullptr,
                     outputDesc,
                     [=](StagedMemory& memory) {
                       finish_decode(*queued, decoding.run(memory.read(data, size), memory));
                     }});
  if (const auto filled = pictures.lock_if_live(outputDesc)) {
    (*filled)->decode = queued;
  }
}

void submit_codec_work(Stream& stream, CodecWork codec) {
  std::vector<MemoryAccess> memory = {codec.input, codec.output};
  for (const MemoryAccess& access : memory) {
    check_access(access, stream.context().device_id, ACL_ERROR_INVALID_PARAM);
  }
  const auto input = reinterpret_cast<std::uintptr_t>(codec.input.begin);
  const auto output = reinterpret_cast<std::uintptr_t>(codec.output.begin);
  if (input < output + codec.output.size && output < input + codec.input.size) {
    fail(ACL_ERROR_INVALID_PARAM, codec.input.name, " overlaps ", codec.output.name);
  }
  if (codec.result != nullptr) {
    memory.push_back({"size", codec.result, sizeof *codec.result, 1, Access::kWrite});
  }
  const Allocations kept = allocations_of(memory);
  auto run = [picture = codec.picDesc, work = std::move(codec.work)](StagedMemory& staged) {
    try {
      work(staged);
      set_return_code(picture, ACL_SUCCESS);
    } catch (const std::exception&) {
      // An Ascend runs these on its AI CPU, so whatever is wrong with the picture has that code.
      const Error cause = current_error();
      const bool is_of_picture =
          cause.code() == ACL_ERROR_INVALID_PARAM || cause.code() == ACL_ERROR_FORMAT_NOT_MATCH;
      const aclError code = is_of_picture ? ACL_ERROR_RT_AICPU_EXCEPTION : cause.code();
      set_return_code(picture, code);
      fail(code, cause.what());
    }
  };
  model::submit_host_task(stream, {Computation{codec.call, std::move(memory), std::move(run)}},
                          kept);
}

}  // namespace acl_shim::api
