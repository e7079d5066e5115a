#include "tools/aclshim/replay/media/codecs.h"

namespace aclshim {

std::vector<ArrayFile> decode_picture(const ReplayDevice& device, PictureFile kind,
                                      std::span<const std::byte> file, format::Picture output,
                                      const format::Json& channel) {
  const std::string unit = kind == PictureFile::kJpeg ? "acldvppJpeg" : "acldvppPng";
  const auto size = static_cast<std::uint32_t>(file.size());
  if (output.size == 0) {
    const auto predict =
        device.function<aclError(const void*, std::uint32_t, std::uint32_t, std::uint32_t*)>(
            unit + "PredictDecSize");
    device.require_accepted(predict(file.data(), size, output.format, &output.size));
  }
  const DeviceMemory input = device.copy_of(file);
  const DeviceMemory pixels = device.allocate(output.size);
  MediaHandles handles(device);
  acldvppPicDesc* desc = handles.picture(output, pixels.get());
  device.require_accepted(device.function<decltype(acldvppJpegDecodeAsync)>(unit + "DecodeAsync")(
      handles.channel(channel), input.get(), size, desc, device.stream()));
  device.synchronise();
  return read_decoded(device, desc);
}

ArrayFile encode_jpeg(const ReplayDevice& device, const format::Picture& picture, void* data,
                      std::uint32_t level, std::uint32_t capacity, const format::Json& channel) {
  MediaHandles handles(device);
  acldvppPicDesc* desc = handles.picture(picture, data);
  auto* config = handles.make<acldvppJpegeConfig>("acldvpp", "JpegeConfig");
  ACL_SHIM_PREPARE(device, acldvppSetJpegeConfigLevel, config, level);
  std::uint32_t size = capacity;
  if (size == 0) {
    device.require_accepted(
        ACL_SHIM_LOADED(device, acldvppJpegPredictEncSize)(desc, config, &size));
  }
  const DeviceMemory file = device.allocate(size);
  device.require_accepted(ACL_SHIM_LOADED(device, acldvppJpegEncodeAsync)(
      handles.channel(channel), desc, file.get(), &size, config, device.stream()));
  device.synchronise();
  return read_stream(device, file.get(), size);
}

}  // namespace aclshim
