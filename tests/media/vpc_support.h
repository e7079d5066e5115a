// Pictures for the tests of image operations, with a description of the formats of their own.
#pragma once

#include <algorithm>
#include <cmath>
#include <random>
#include <string_view>
#include <vector>

#include "acl/ops/acl_dvpp.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"

namespace acl_test::vpc {

struct Format {
  int value;
  std::string_view order;  // Of the last plane.
  int columns = 1;         // The pixels that share a chroma sample.
  int rows = 1;

  bool is_rgb() const { return order.find('R') != order.npos; }
  bool is_semi_planar() const { return order.size() == 2; }
  int channels() const { return is_rgb() ? static_cast<int>(order.size()) : order == "Y" ? 1 : 3; }
  int pixel_bytes() const {
    return is_semi_planar() ? 1 : static_cast<int>(order.size()) / columns;
  }
};

inline constexpr Format kFormats[] = {
    {0, "Y"},        {1, "UV", 2, 2}, {2, "VU", 2, 2}, {3, "UV", 2},       {4, "VU", 2},
    {5, "UV"},       {6, "VU"},       {7, "YUYV", 2},  {8, "UYVY", 2},     {9, "YVYU", 2},
    {10, "VYUY", 2}, {11, "YUV"},     {12, "RGB"},     {13, "BGR"},        {14, "ARGB"},
    {15, "ABGR"},    {16, "RGBA"},    {17, "BGRA"},    {1000, "UV", 1, 2}, {1001, "VU", 1, 2}};
inline constexpr Format kGrey = kFormats[0], kNv12 = kFormats[1], kNv24 = kFormats[5],
                        kYuyv = kFormats[7], kRgb = kFormats[12], kArgb = kFormats[14];

inline int round_up(int value, int multiple) {
  return (value + multiple - 1) / multiple * multiple;
}

struct Area {
  int left, top, width, height;

  acldvppRoiConfig* config() const {
    return acldvppCreateRoiConfig(left, left + width - 1, top, top + height - 1);
  }
};

// It starts as noise, padding included.
struct Image {
  Image(Format image_format, int image_width, int image_height, int pitch = 0, int skew = 0)
      : format(image_format),
        width(image_width),
        height(image_height),
        width_stride(pitch != 0 ? pitch : std::max(32, round_up(width * format.pixel_bytes(), 16))),
        height_stride(round_up(height, 2)),
        start(skew),
        bytes(start + width_stride * height_stride +
              (format.is_semi_planar() ? chroma_pitch() * height_stride / format.rows : 0)),
        memory(bytes.size()) {
    std::minstd_rand random(width * 4099 + height * 17 + format.value);
    std::ranges::generate(bytes, [&] { return static_cast<uint8_t>(random() >> 8); });
    memory.upload(bytes);
    describe(desc);
  }
  ~Image() { acldvppDestroyPicDesc(desc); }

  void describe(acldvppPicDesc* to) const {
    MUST(acldvppSetPicDescData(to, memory.data<uint8_t>() + start));
    MUST(acldvppSetPicDescSize(to, bytes.size() - start));
    MUST(acldvppSetPicDescFormat(to, static_cast<acldvppPixelFormat>(format.value)));
    MUST(acldvppSetPicDescWidth(to, width));
    MUST(acldvppSetPicDescHeight(to, height));
    MUST(acldvppSetPicDescWidthStride(to, width_stride));
    MUST(acldvppSetPicDescHeightStride(to, height_stride));
  }

  int chroma_pitch() const { return width_stride * 2 / format.columns; }
  Area whole() const { return {0, 0, width, height}; }

  // In the samples of a channel: Y, U and V, or R, G, B and A.
  Area samples(int channel, Area area) const {
    const int x = channel == 0 ? 1 : format.columns, y = channel == 0 ? 1 : format.rows;
    return {area.left / x, area.top / y, (area.width + x - 1) / x, (area.height + y - 1) / y};
  }

  size_t index(int channel, int x, int y) const {
    const int offset =
        static_cast<int>(format.order.find((format.is_rgb() ? "RGBA" : "YUV")[channel]));
    if (format.is_semi_planar()) {
      return start + (channel == 0
                          ? y * width_stride + x
                          : height_stride * width_stride + y * chroma_pitch() + 2 * x + offset);
    }
    return start + y * width_stride +
           x * format.pixel_bytes() * (channel == 0 ? 1 : format.columns) + offset;
  }

  int at(int channel, int x, int y) const { return bytes[index(channel, x, y)]; }

  // Whether the device now has expected(channel, x, y) in the area, and every other byte as it was.
  template <typename Expected>
  testing::AssertionResult becomes(Area area, double tolerance, Expected expected) {
    std::vector<uint8_t> before = std::exchange(bytes, memory.download<uint8_t>());
    for (int channel = 0; channel < format.channels(); ++channel) {
      const Area part = samples(channel, area);
      for (int y = 0; y < part.height; ++y) {
        for (int x = 0; x < part.width; ++x) {
          const size_t i = index(channel, part.left + x, part.top + y);
          if (const double value = expected(channel, x, y);
              std::abs(bytes[i] - value) > tolerance) {
            return testing::AssertionFailure()
                   << "format " << format.value << ", channel " << channel << " has " << +bytes[i]
                   << " at " << x << ", " << y << "; expected " << value;
          }
          before[i] = bytes[i];
        }
      }
    }
    return testing::AssertionResult(before == bytes) << "a byte outside the area changed";
  }

  Format format;
  int width, height, width_stride, height_stride, start;
  std::vector<uint8_t> bytes;
  DeviceBuffer memory;
  acldvppPicDesc* desc = acldvppCreatePicDesc();
};

// Rounding to a byte, and a little for fixed point.
inline constexpr double kRounding = 0.56;

// The exact bilinear resize of an area, for Image::becomes().
inline auto bilinear(const Image& in, Area crop, int width, int height) {
  return [&in, crop, width, height](int channel, int x, int y) {
    const Area from = in.samples(channel, crop), to = in.samples(channel, {0, 0, width, height});
    const double u = std::clamp((x + 0.5) * from.width / to.width - 0.5, 0.0, from.width - 1.0);
    const double v = std::clamp((y + 0.5) * from.height / to.height - 0.5, 0.0, from.height - 1.0);
    const auto along = [&](double row) {
      const auto at = [&](double column) -> double {
        return in.at(channel, from.left + static_cast<int>(column),
                     from.top + static_cast<int>(row));
      };
      return std::lerp(at(std::floor(u)), at(std::ceil(u)), u - std::floor(u));
    };
    return std::lerp(along(std::floor(v)), along(std::ceil(v)), v - std::floor(v));
  };
}

class VpcTest : public AclTest {
 protected:
  VpcTest() { MUST(acldvppCreateChannel(channel_)); }
  ~VpcTest() override {
    acldvppDestroyChannelDesc(channel_);
    acldvppDestroyResizeConfig(config_);
  }

  // These wait.
  void resize(const Image& in, const Image& out) {
    MUST(acldvppVpcResizeAsync(channel_, in.desc, out.desc, config_, stream_));
    synchronize();
  }
  void convert(const Image& in, const Image& out) {
    MUST(acldvppVpcConvertColorAsync(channel_, in.desc, out.desc, stream_));
    synchronize();
  }

  acldvppChannelDesc* channel_ = acldvppCreateChannelDesc();
  acldvppResizeConfig* config_ = acldvppCreateResizeConfig();
};

}  // namespace acl_test::vpc
