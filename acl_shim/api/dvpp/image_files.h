#pragma once

#include <cstdint>
#include <functional>

#include "acl/ops/acl_dvpp.h"
#include "acl_shim/media/codecs/decoding.h"
#include "acl_shim/runtime/memory/access.h"
#include "acl_shim/runtime/streams/stream.h"

// What the JPEG and PNG calls share.
namespace acl_shim::api {

// Fails unless `data` is host memory.
media::FileBytes host_file(const void* data, std::uint32_t size, const char* size_name);

void predict_decoded_size(media::FileKind kind, const void* data, std::uint32_t dataSize,
                          acldvppPixelFormat outputPixelFormat, std::uint32_t* decSize);

void decode_async(media::FileKind kind, const acldvppChannelDesc* channelDesc, const void* data,
                  std::uint32_t size, const acldvppPicDesc* outputDesc, aclrtStream stream);

// Queues `work`, which reads `input` and writes `output`. It may also write `result`, in host
// memory. How it ends becomes the return code of `picDesc`, if that still exists.
struct CodecWork {
  const char* call;
  MemoryAccess input;
  MemoryAccess output;
  const std::uint32_t* result;
  const acldvppPicDesc* picDesc;
  std::function<void(StagedMemory&)> work;
};
void submit_codec_work(Stream& stream, CodecWork codec);

}  // namespace acl_shim::api
