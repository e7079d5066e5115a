#pragma once

#include "acl_shim/media/picture.h"
#include "acl_shim/runtime/memory/staged_memory.h"

// Encoding a picture in device memory as a JPEG file.
namespace acl_shim::media {

// What holds the file at any level. Fails unless the picture's format and dimensions can be
// encoded.
std::uint32_t predict_encoded_size(const Picture& picture, const char* name);

// For a picture that has passed that and check_picture(). Gives the file's length.
std::uint32_t encode_jpeg(const Picture& picture, std::uint32_t level, void* file,
                          std::uint32_t capacity, StagedMemory& memory);

}  // namespace acl_shim::media
