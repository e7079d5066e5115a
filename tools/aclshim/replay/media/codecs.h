// Decodes and encodes still pictures on the device. Each function throws ReplayRefusal.
#pragma once

#include "tools/aclshim/replay/media/handles.h"

namespace aclshim {

enum class PictureFile { kJpeg, kPng };

// An output with a size of 0 gets the size that this device asks for.
std::vector<ArrayFile> decode_picture(const ReplayDevice& device, PictureFile kind,
                                      std::span<const std::byte> file, format::Picture output,
                                      const format::Json& channel);

// The same holds for a capacity of 0.
ArrayFile encode_jpeg(const ReplayDevice& device, const format::Picture& picture, void* data,
                      std::uint32_t level, std::uint32_t capacity, const format::Json& channel);

}  // namespace aclshim
