#include "acl_shim/media/vpc/areas.h"

#include <algorithm>

#include "acl_shim/base/error.h"

namespace acl_shim::media {
namespace {

void check_bounds(const std::string& name, const char* first_edge, std::uint32_t first,
                  const char* last_edge, std::uint32_t last, std::uint32_t count,
                  const VpcOperand& picture) {
  if (first % 2 != 0) {
    fail(ACL_ERROR_INVALID_PARAM, name, " has a ", first_edge, " edge of ", first,
         "; expected an even one");
  }
  if (last % 2 == 0) {
    fail(ACL_ERROR_INVALID_PARAM, name, " has a ", last_edge, " edge of ", last,
         "; expected an odd one, as the edges are inclusive");
  }
  if (last < first) {
    fail(ACL_ERROR_INVALID_PARAM, name, " has a ", last_edge, " edge of ", last,
         "; expected more than its ", first_edge, " edge, ", first);
  }
  if (last >= count) {
    fail(ACL_ERROR_INVALID_PARAM, name, " has a ", last_edge, " edge of ", last, ", outside ",
         picture.name(), "; expected less than ", count);
  }
}

VpcOperand part_within(const VpcOperand& picture, const RoiBounds& area, const std::string& name,
                       std::uint32_t width, std::uint32_t height) {
  check_bounds(name, "left", area.left, "right", area.right, width, picture);
  check_bounds(name, "top", area.top, "bottom", area.bottom, height, picture);
  return picture.with_part(
      {area.left, area.top, area.right - area.left + 1, area.bottom - area.top + 1});
}

std::uint32_t columns_in_stride(const VpcOperand& operand) {
  return operand.picture().width_stride / operand.format().pixel_bytes;
}

}  // namespace

// Clients widen a small crop into the padding.
VpcOperand crop_of(const VpcOperand& in, const RoiBounds& area, const std::string& name) {
  return part_within(in, area, name, columns_in_stride(in), in.picture().height_stride);
}

VpcOperand paste_of(const VpcOperand& out, const RoiBounds& area, const std::string& name) {
  if (area.left % 16 != 0) {
    fail(ACL_ERROR_INVALID_PARAM, name, " has a left edge of ", area.left,
         "; expected a multiple of 16");
  }
  // An area's sides are even, so it may pass an odd side by one pixel.
  const Picture& picture = out.picture();
  return part_within(out, area, name,
                     std::min(picture.width + picture.width % 2, columns_in_stride(out)),
                     picture.height + picture.height % 2);
}

VpcOperand inside_border(const VpcOperand& out, const BorderSettings& border,
                         const std::string& name) {
  const auto inner = [&](const char* edges, std::uint32_t before, std::uint32_t after,
                         std::uint32_t count, std::uint32_t multiple) {
    if (std::uint64_t{before} + after >= count) {
      fail(ACL_ERROR_INVALID_PARAM, name, " has ", edges, " borders of ", before, " and ", after,
           "; expected less in all than the ", count, " pixels of ", out.name());
    }
    if (before % multiple != 0 || (after != 0 && (count - after) % multiple != 0)) {
      fail(ACL_ERROR_INVALID_PARAM, name, " has ", edges, " borders of ", before, " and ", after,
           " in ", count, " pixels; with ", out.format().name,
           " each must meet the picture at an even position");
    }
    return count - before - after;
  };
  return out.with_part({border.left, border.top,
                        inner("left and right", border.left, border.right, out.picture().width,
                              out.format().chroma_columns),
                        inner("top and bottom", border.top, border.bottom, out.picture().height,
                              out.format().chroma_rows)});
}

void check_part_size(const VpcOperand& operand, std::uint32_t max_side) {
  const Rectangle& part = operand.part();
  if (part.width < 10 || part.height < 6 || part.width > max_side || part.height > max_side) {
    fail(ACL_ERROR_INVALID_PARAM, "the area used of ", operand.name(), " is ", part.width, " by ",
         part.height, " pixels; expected 10 by 6 to ", max_side, " by ", max_side);
  }
}

void check_scale(const VpcOperand& in, const VpcOperand& out, std::uint32_t max_side) {
  check_part_size(in, max_side);
  check_part_size(out, max_side);
  const auto check_axis = [&](const char* axis, std::uint32_t from, std::uint32_t to) {
    if (from > 32 * to || to > 16 * from) {
      fail(ACL_ERROR_INVALID_PARAM, "a ", axis, " of ", from, " in ", in.name(), " becomes ", to,
           " in ", out.name(), "; expected a scale of 1/32 to 16");
    }
  };
  check_axis("width", in.part().width, out.part().width);
  check_axis("height", in.part().height, out.part().height);
}

}  // namespace acl_shim::media
