#pragma once

#include <cstdint>
#include <string>

#include "acl_shim/media/picture.h"
#include "acl_shim/runtime/memory/access.h"
#include "core/tasks/picture_work.h"

namespace acl_shim::media {

// In pixels.
struct Rectangle {
  std::uint32_t left = 0;
  std::uint32_t top = 0;
  std::uint32_t width = 0;
  std::uint32_t height = 0;
};

// Which limits a picture's strides have.
enum class Strides : std::uint8_t {
  kUsual,
  k8K,           // Of a resize that has a side over 4096.
  kUsualOrNone,  // Strides of 0 stand for no padding.
};

inline constexpr std::uint32_t kMaxVpcSide = 4096;

// A picture that an image operation takes, and the part of it that is used.
class VpcOperand {
 public:
  // Fails, naming the argument, unless the picture follows the rules. The part is all of it.
  VpcOperand(const Picture& picture, std::string name, Strides strides = Strides::kUsual);

  const Picture& picture() const { return picture_; }
  const PixelFormat& format() const { return *format_; }
  const std::string& name() const { return name_; }
  const Rectangle& part() const { return part_; }

  // `part` lies within the strides, and starts on a chroma sample.
  VpcOperand with_part(const Rectangle& part) const;
  Surface surface() const;
  bool overlaps(const VpcOperand& other) const;
  // Fails unless its memory lies in one allocation of the device.
  MemoryAccess checked_access(int device_id, Access mode) const;

 private:
  Picture picture_;
  const PixelFormat* format_;
  std::string name_;
  Rectangle part_;
  std::size_t bytes_;
};

// Blocks would read what others write.
void require_separate(const VpcOperand& in, const VpcOperand& out);
// `why` follows the expected size in the message.
void require_size(const VpcOperand& operand, std::uint64_t width, std::uint64_t height,
                  const char* why);

}  // namespace acl_shim::media
