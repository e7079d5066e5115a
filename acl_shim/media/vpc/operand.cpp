#include "acl_shim/media/vpc/operand.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "acl_shim/base/error.h"
#include "acl_shim/runtime/memory/address_map.h"
#include "core/math/pictures.h"

namespace acl_shim::media {
namespace {

// The channel of each byte in a group of the last plane.
std::string_view channel_order(acldvppPixelFormat format) {
  switch (format) {
    case PIXEL_FORMAT_YUV_400: return "Y";
    case PIXEL_FORMAT_YVU_SEMIPLANAR_420:
    case PIXEL_FORMAT_YVU_SEMIPLANAR_422:
    case PIXEL_FORMAT_YVU_SEMIPLANAR_440:
    case PIXEL_FORMAT_YVU_SEMIPLANAR_444: return "VU";
    case PIXEL_FORMAT_YUYV_PACKED_422: return "YUYV";
    case PIXEL_FORMAT_UYVY_PACKED_422: return "UYVY";
    case PIXEL_FORMAT_YVYU_PACKED_422: return "YVYU";
    case PIXEL_FORMAT_VYUY_PACKED_422: return "VYUY";
    case PIXEL_FORMAT_YUV_PACKED_444: return "YUV";
    case PIXEL_FORMAT_RGB_888: return "RGB";
    case PIXEL_FORMAT_BGR_888: return "BGR";
    case PIXEL_FORMAT_ARGB_8888: return "ARGB";
    case PIXEL_FORMAT_ABGR_8888: return "ABGR";
    case PIXEL_FORMAT_RGBA_8888: return "RGBA";
    case PIXEL_FORMAT_BGRA_8888: return "BGRA";
    default: return "UV";
  }
}

void add_plane(Surface& surface, ImagePlane plane, std::string_view order, const Rectangle& part) {
  const std::string_view channels = surface.is_rgb ? "RGBA" : "YUV";
  plane.period = static_cast<std::uint8_t>(order.size());
  for (std::size_t byte = 0; byte < order.size(); ++byte) {
    const std::size_t channel = channels.find(order[byte]);
    const auto repeats = std::ranges::count(order, order[byte]);
    plane.order |= channel << (2 * byte);
    surface.channels[channel] = {surface.plane_count,
                                 static_cast<std::uint8_t>(order.find(order[byte])),
                                 static_cast<std::uint8_t>(plane.period / repeats),
                                 channel == 0 ? std::uint8_t{0} : plane.x_shift};
  }
  plane.data = math::row_of(plane, static_cast<int>(part.top >> plane.y_shift)) +
               math::row_bytes(plane, static_cast<int>(part.left));
  surface.planes[surface.plane_count++] = plane;
}

void require_within(const std::string& name, const char* field, std::uint32_t value,
                    std::uint32_t least, std::uint32_t most) {
  if (value < least || value > most) {
    fail(ACL_ERROR_INVALID_PARAM, name, " has a ", field, " of ", value, "; expected ", least,
         " to ", most);
  }
}

bool ranges_meet(std::uint64_t first, std::uint64_t first_size, std::uint64_t second,
                 std::uint64_t second_size) {
  return first - second < second_size || second - first < first_size;
}

}  // namespace

VpcOperand::VpcOperand(const Picture& picture, std::string name, Strides strides)
    : picture_(picture),
      format_(&pixel_format(picture.format, name)),
      name_(std::move(name)),
      part_{0, 0, picture.width, picture.height} {
  constexpr std::uint32_t kWidestStride = 16384;
  const std::uint32_t columns = format_->chroma_columns;
  if (strides == Strides::kUsualOrNone && picture.width_stride == 0 && picture.height_stride == 0) {
    require_within(name_, "width", picture.width, 1, kMaxVpcSide);
    picture_.width_stride =
        (picture.width + columns - 1) / columns * columns * format_->pixel_bytes;
    picture_.height_stride = picture.height;
    check_picture(picture_, name_, {1, 1});
  } else {
    check_picture(picture_, name_, strides == Strides::k8K ? StrideRule{2, 2} : StrideRule{});
    require_within(name_, "width stride", picture.width_stride, 32, kWidestStride);
  }
  require_within(name_, "height stride", picture_.height_stride, 6,
                 strides == Strides::k8K ? 2 * kMaxVpcSide : kMaxVpcSide);
  if (format_->planes == Planes::kPackedYuv && picture.width % columns != 0) {
    fail(ACL_ERROR_INVALID_PARAM, name_, " has a width of ", picture.width, "; ", format_->name,
         " needs an even one");
  }
  // A size may be too large, even for the allocation.
  bytes_ = picture_bytes(*format_, picture_.width_stride, picture_.height_stride);
  // A wild address is refused before surface() computes with it.
  if (const Location place = locate(picture.data); place.device_bytes < bytes_) {
    checked_access(place.device_id, Access::kRead);
  }
}

VpcOperand VpcOperand::with_part(const Rectangle& part) const {
  VpcOperand result = *this;
  result.part_ = part;
  return result;
}

Surface VpcOperand::surface() const {
  Surface surface{};
  surface.width = static_cast<std::int32_t>(part_.width);
  surface.height = static_cast<std::int32_t>(part_.height);
  surface.is_rgb = format_->planes == Planes::kPackedRgb;
  ImagePlane plane{};
  plane.data = static_cast<std::uint8_t*>(picture_.data);
  plane.pitch = static_cast<std::int32_t>(picture_.width_stride);
  if (format_->planes == Planes::kSemiPlanar) {
    add_plane(surface, plane, "Y", part_);
    plane.data = math::row_of(plane, static_cast<int>(picture_.height_stride));
    plane.pitch = plane.pitch * 2 / static_cast<std::int32_t>(format_->chroma_columns);
  }
  plane.x_shift = format_->chroma_columns == 2 ? 1 : 0;
  plane.y_shift = format_->chroma_rows == 2 ? 1 : 0;
  add_plane(surface, plane, channel_order(picture_.format), part_);
  return surface;
}

bool VpcOperand::overlaps(const VpcOperand& other) const {
  const Picture& theirs = other.picture_;
  if (picture_.data == theirs.data && picture_.format == theirs.format &&
      picture_.width_stride == theirs.width_stride &&
      picture_.height_stride == theirs.height_stride) {
    return ranges_meet(part_.left, part_.width, other.part_.left, other.part_.width) &&
           ranges_meet(part_.top, part_.height, other.part_.top, other.part_.height);
  }
  return ranges_meet(reinterpret_cast<std::uintptr_t>(picture_.data), bytes_,
                     reinterpret_cast<std::uintptr_t>(theirs.data), other.bytes_);
}

MemoryAccess VpcOperand::checked_access(int device_id, Access mode) const {
  const std::string data_name = "the data of " + name_;
  check_access({data_name.c_str(), picture_.data, bytes_, 1, mode}, device_id,
               ACL_ERROR_INVALID_PARAM);
  return {"a picture's data", picture_.data, bytes_, 1, mode};
}

void require_separate(const VpcOperand& in, const VpcOperand& out) {
  if (in.overlaps(out)) {
    fail(ACL_ERROR_INVALID_PARAM, out.name(), " has its data at ", out.picture().data,
         ", and overlaps ", in.name(), " at ", in.picture().data, "; expected separate memory");
  }
}

void require_size(const VpcOperand& operand, std::uint64_t width, std::uint64_t height,
                  const char* why) {
  const Picture& picture = operand.picture();
  if (picture.width != width || picture.height != height) {
    fail(ACL_ERROR_INVALID_PARAM, operand.name(), " is ", picture.width, " by ", picture.height,
         " pixels; expected ", width, " by ", height, ", ", why);
  }
}

}  // namespace acl_shim::media
