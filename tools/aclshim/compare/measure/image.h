// Pictures of any pixel format, in one form that can be measured and shown.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "tools/aclshim/readers/array_file.h"

namespace aclshim {

struct NamedPlane {
  std::string name;  // It ends in the letters of its channels.
  ArrayFile samples;
};

struct Image {
  // Fails unless the planes make a picture. Each pixel gets its own copy of a chroma sample.
  explicit Image(const std::vector<NamedPlane>& planes);

  const std::array<uint8_t, 4>& at(uint64_t x, uint64_t y) const { return pixels[y * width + x]; }

  uint64_t width = 0;
  uint64_t height = 0;
  bool is_rgb = false;
  std::vector<std::array<uint8_t, 4>> pixels;  // Y, U and V, or R, G and B; and then alpha.
};

// How far a picture is from an original, as the root mean square of the difference in levels.
struct Distortion {
  static constexpr uint64_t kBlockSide = 16;

  // The copy may be a pixel larger or smaller.
  Distortion(const Image& original, const Image& copy);

  double overall = 0;
  uint64_t blocks_across = 0;
  std::vector<double> of_blocks;
};

// What the HTML page draws for a picture that fails, made small.
struct PicturePreview {
  static constexpr uint64_t kLongestSide = 256;

  // Of the part that the two share.
  PicturePreview(const Image& of_a, const Image& of_b);

  uint64_t full_width;
  uint64_t full_height;
  uint64_t step;  // The side of the square that becomes one pixel.
  uint64_t width;
  uint64_t height;
  std::array<std::vector<uint8_t>, 2> rgb;  // The means, in A and in B.
  std::vector<uint8_t> difference;          // The worst, in any channel.
};

}  // namespace aclshim
