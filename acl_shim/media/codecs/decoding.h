#pragma once

#include "acl_shim/media/codecs/codecs.h"
#include "acl_shim/media/picture.h"
#include "acl_shim/runtime/memory/staged_memory.h"

// Decoding a JPEG or PNG file in device memory, by the chip's rules.
namespace acl_shim::media {

enum class FileKind : std::uint8_t { kJpeg, kPng };

class Decoding {
 public:
  // `output` has its format, and 0 for each stride that the decoder is to choose. Fails for what
  // is wrong with those whatever the file holds. `name` is the argument, and is a literal.
  Decoding(FileKind kind, const Picture& output, const char* name, bool rounds_to_even);

  // The bytes that the file needs with the chip's own strides.
  std::uint32_t predict_size(FileBytes file) const;
  // Gives the output, with its dimensions and strides.
  Picture run(FileBytes file, StagedMemory& memory) const;

 private:
  Picture lay_out(const ImageInfo& info) const;
  Picture fit(const ImageInfo& info) const;
  std::uint64_t bytes_of(const Picture& picture) const;

  FileKind kind_;
  Picture output_;
  const char* name_;
  const PixelFormat* format_;
  StrideRule rule_;
  bool rounds_to_even_;
};

}  // namespace acl_shim::media
