#include "tools/recorder/format/picture.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace aclshim::format {
namespace {

struct PlaneLayout {
  std::string_view channels;
  // The pixels that share an element.
  std::int64_t columns = 1;
  std::int64_t rows = 1;
};

struct PixelLayout {
  std::uint32_t format;
  PlaneLayout first;
  PlaneLayout second{};
};

constexpr PixelLayout kPixelLayouts[] = {
    {PIXEL_FORMAT_YUV_400, {"y"}},
    {PIXEL_FORMAT_YUV_SEMIPLANAR_420, {"y"}, {"uv", 2, 2}},
    {PIXEL_FORMAT_YVU_SEMIPLANAR_420, {"y"}, {"vu", 2, 2}},
    {PIXEL_FORMAT_YUV_SEMIPLANAR_422, {"y"}, {"uv", 2, 1}},
    {PIXEL_FORMAT_YVU_SEMIPLANAR_422, {"y"}, {"vu", 2, 1}},
    {PIXEL_FORMAT_YUV_SEMIPLANAR_440, {"y"}, {"uv", 1, 2}},
    {PIXEL_FORMAT_YVU_SEMIPLANAR_440, {"y"}, {"vu", 1, 2}},
    {PIXEL_FORMAT_YUV_SEMIPLANAR_444, {"y"}, {"uv"}},
    {PIXEL_FORMAT_YVU_SEMIPLANAR_444, {"y"}, {"vu"}},
    {PIXEL_FORMAT_YUYV_PACKED_422, {"yuyv", 2}},
    {PIXEL_FORMAT_UYVY_PACKED_422, {"uyvy", 2}},
    {PIXEL_FORMAT_YVYU_PACKED_422, {"yvyu", 2}},
    {PIXEL_FORMAT_VYUY_PACKED_422, {"vyuy", 2}},
    {PIXEL_FORMAT_YUV_PACKED_444, {"yuv"}},
    {PIXEL_FORMAT_RGB_888, {"rgb"}},
    {PIXEL_FORMAT_BGR_888, {"bgr"}},
    {PIXEL_FORMAT_ARGB_8888, {"argb"}},
    {PIXEL_FORMAT_ABGR_8888, {"abgr"}},
    {PIXEL_FORMAT_RGBA_8888, {"rgba"}},
    {PIXEL_FORMAT_BGRA_8888, {"bgra"}},
};

constexpr std::uint32_t kLongestSide = 1 << 16;

// `start` is the plane's first byte in the picture.
View view_of_plane(const PlaneLayout& plane, const Area& area, Address data, std::int64_t start,
                   std::int64_t pitch) {
  const std::int64_t bytes = std::ssize(plane.channels);
  const std::int64_t top = area.top / plane.rows;
  const std::int64_t left = area.left / plane.columns;
  std::vector<std::int64_t> shape = {area.bottom / plane.rows - top + 1,
                                     area.right / plane.columns - left + 1};
  if (bytes > 1) {
    shape.push_back(bytes);
  }
  View view = View::contiguous(byte_type(), shape, data);
  view.strides[0] = pitch;
  view.offset = start + top * pitch + left * bytes;
  return view;
}

}  // namespace

Json picture_to_json(const Picture& picture) {
  return {{"format", picture.format},
          {"width", picture.width},
          {"height", picture.height},
          {"width_stride", picture.width_stride},
          {"height_stride", picture.height_stride},
          {"size", picture.size}};
}

Picture picture_from_json(const Json& json) {
  return {json.at("format"),       json.at("width"),         json.at("height"),
          json.at("width_stride"), json.at("height_stride"), json.at("size")};
}

std::vector<Plane> planes_of(const std::string& name, const Picture& picture, Address data,
                             std::optional<Area> area) {
  const auto* layout = std::ranges::find(kPixelLayouts, picture.format, &PixelLayout::format);
  Area part = area.value_or(Area{0, UINT32_MAX, 0, UINT32_MAX});
  // An area's sides are even, so it may pass an odd side of the picture.
  part.right = std::min(part.right, picture.width - 1);
  part.bottom = std::min(part.bottom, picture.height - 1);
  if (layout == std::end(kPixelLayouts) || part.left > part.right || part.top > part.bottom ||
      picture.width == 0 || picture.height == 0 ||
      std::max({picture.width, picture.height, picture.height_stride}) > kLongestSide) {
    return {};
  }
  const auto row_bytes = [&](const PlaneLayout& plane) {
    return (picture.width + plane.columns - 1) / plane.columns * std::ssize(plane.channels);
  };
  const std::int64_t pitch = picture.width_stride != 0
                                 ? picture.width_stride
                                 : std::max(row_bytes(layout->first),
                                            row_bytes(layout->second) * layout->second.columns / 2);
  const std::int64_t rows = picture.height_stride != 0 ? picture.height_stride : picture.height;
  std::vector<Plane> planes;
  for (const PlaneLayout* plane : {&layout->first, &layout->second}) {
    if (plane->channels.empty()) {
      continue;
    }
    const bool is_first = planes.empty();
    const std::int64_t own_pitch = is_first ? pitch : pitch * 2 / plane->columns;
    const View view = view_of_plane(*plane, part, data, is_first ? 0 : pitch * rows, own_pitch);
    if (own_pitch < row_bytes(*plane) || rows < picture.height ||
        view.range().end - data > picture.size) {
      return {};
    }
    planes.push_back({name + '.' + std::string(plane->channels), view});
  }
  return planes;
}

std::vector<Range> padding_of(const Picture& picture, Address data) {
  const std::vector<Plane> planes = planes_of("", picture, data);
  if (planes.empty()) {
    return {};
  }
  std::vector<Range> gaps;
  Address reached = data;
  const auto skip_to = [&](Range next) {
    if (next.begin > reached) {
      gaps.push_back({reached, next.begin});
    }
    reached = next.end;
  };
  for (const Plane& plane : planes) {
    std::ranges::for_each(plane.view.rows(), skip_to);
  }
  const View& last = planes.back().view;
  const std::int64_t rows_per_element = last.shape[0] < picture.height ? 2 : 1;
  const std::int64_t rows = std::max<std::int64_t>(
      last.shape[0], (picture.height_stride + rows_per_element - 1) / rows_per_element);
  const Address end =
      data + std::min<std::int64_t>(last.offset + rows * last.strides[0], picture.size);
  skip_to({end, end});
  return gaps;
}

std::string_view channels_of(std::string_view tensor_name) {
  const std::size_t mark = tensor_name.rfind("].");
  const std::string_view letters =
      mark == std::string_view::npos ? std::string_view() : tensor_name.substr(mark + 2);
  const bool is_known = std::ranges::any_of(kPixelLayouts, [&](const PixelLayout& layout) {
    return letters == layout.first.channels || letters == layout.second.channels;
  });
  return is_known ? letters : std::string_view();
}

}  // namespace aclshim::format
