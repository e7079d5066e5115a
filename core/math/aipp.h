// The maths of core/tasks/aipp_work.h.
#pragma once

#include "core/math/indexing.h"
#include "core/tasks/aipp_work.h"
#include "core/types/convert.h"

namespace acl_shim::math {

// Dynamic parameters lie in the program's memory, so no read may rest on them unchecked.
ACL_SHIM_HOST_DEVICE bool are_safe(const AippParameters& given, std::int64_t picture,
                                   const Aipp& work) {
  const auto is_side = [](std::int32_t side) {
    return side > 0 && side <= AippParameters::kMaxSide;
  };
  return given.magic == AippParameters::kMagic && is_side(given.width) && is_side(given.height) &&
         (given.format != ACL_YUV420SP_U8 || (given.width | given.height) % 2 == 0) &&
         given.picture_size() > 0 && picture < work.size / given.picture_size() &&
         std::int64_t{given.pad_left} + given.crop_width + given.pad_right == work.width &&
         std::int64_t{given.pad_top} + given.crop_height + given.pad_bottom == work.height &&
         given.crop_left >= 0 && given.crop_width <= given.width - given.crop_left &&
         given.crop_top >= 0 && given.crop_height <= given.height - given.crop_top;
}

struct Colour {
  int channels[3];
};

ACL_SHIM_HOST_DEVICE Colour read_pixel(const AippParameters& given, const std::uint8_t* picture,
                                       std::int64_t y, std::int64_t x) {
  constexpr int kGrey = 128;
  const std::int64_t pixel = y * given.width + x;
  const int swap = given.swaps_rb != 0 ? 1 : 0;
  if (given.format == ACL_YUV400_U8) {
    return {{picture[pixel], kGrey, kGrey}};
  }
  if (given.format == ACL_YUV420SP_U8) {
    const std::uint8_t* chroma = picture + (given.height + y / 2) * given.width + x / 2 * 2;
    return {{picture[pixel], chroma[swap], chroma[1 - swap]}};
  }
  const std::uint8_t* rgb = given.format == ACL_RGB888_U8
                                ? picture + 3 * pixel
                                : picture + 4 * pixel + (given.swaps_alpha != 0 ? 0 : 1);
  return {{rgb[swap != 0 ? 2 : 0], rgb[1], rgb[swap != 0 ? 0 : 2]}};
}

ACL_SHIM_HOST_DEVICE int convert_colour(const AippParameters& given, const Colour& colour,
                                        int channel) {
  int sum = 128;  // The coefficients are 256ths, and this rounds to the nearest.
  for (int i = 0; i < 3; ++i) {
    sum += given.matrix[channel][i] * (colour.channels[i] - given.input_bias[i]);
  }
  const int value = (sum >> 8) + given.output_bias[channel];
  return value < 0 ? 0 : value > 255 ? 255 : value;
}

TypeList<float, Float16> types_of(const Aipp&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Aipp& work, std::int64_t position) {
  const std::int64_t area = work.height * work.width;
  const std::int64_t picture = position / area;
  const std::int64_t pixel = position - picture * area;
  const AippParameters given = work.dynamic != nullptr ? work.dynamic[picture] : work.fixed;
  if (work.dynamic != nullptr && !are_safe(given, picture, work)) {
    report_fault(work.fault);
    return;
  }
  const std::int64_t y = pixel / work.width - given.pad_top;
  const std::int64_t x = pixel % work.width - given.pad_left;
  const bool is_padding = y < 0 || y >= given.crop_height || x < 0 || x >= given.crop_width;
  const Colour colour = is_padding
                            ? Colour{}
                            : read_pixel(given, work.pictures + picture * given.picture_size(),
                                         y + given.crop_top, x + given.crop_left);
  T* out = elements<T>(work.out) + picture * work.channels * area + pixel;
  for (int channel = 0; channel < 3 && channel < work.channels; ++channel) {
    const auto value = static_cast<float>(
        given.converts != 0 ? convert_colour(given, colour, channel) : colour.channels[channel]);
    const float scaled = (value - given.mean[channel] - given.min[channel]) * given.scale[channel];
    out[channel * area] = convert<T>(is_padding ? given.pad_value : scaled);
  }
}

}  // namespace acl_shim::math
