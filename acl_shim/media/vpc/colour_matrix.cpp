#include "acl_shim/media/vpc/colour_matrix.h"

#include <array>
#include <cmath>

namespace acl_shim::media {
namespace {

struct ColourStandard {
  // The enumeration has each standard wide, then narrow.
  explicit ColourStandard(acldvppCscMatrix standard)
      : red(std::array{0.299, 0.2126, 0.2627}.at(standard / 2)),
        blue(std::array{0.114, 0.0722, 0.0593}.at(standard / 2)),
        green(1 - red - blue),
        black(standard % 2 == 0 ? 0 : 16),
        luma_range(standard % 2 == 0 ? 1 : 219.0 / 255),
        chroma_range(standard % 2 == 0 ? 1 : 224.0 / 255) {}

  // The share of each in luma.
  double red;
  double blue;
  double green;
  int black;
  double luma_range;
  double chroma_range;
};

// out = weights * (in - in_zero) + out_zero, rounded to the nearest.
ColourMatrix fixed_point(const double (&weights)[3][3], const int (&in_zero)[3],
                         const int (&out_zero)[3]) {
  constexpr int kOne = 1 << ColourMatrix::kFractionBits;
  ColourMatrix matrix{};
  matrix.least_first = static_cast<std::int16_t>(in_zero[0]);
  for (int row = 0; row < 3; ++row) {
    matrix.biases[row] = out_zero[row] * kOne + kOne / 2;
    for (int column = 0; column < 3; ++column) {
      const auto weight = static_cast<std::int16_t>(std::lround(weights[row][column] * kOne));
      matrix.weights[row][column] = weight;
      matrix.biases[row] -= weight * in_zero[column];
    }
  }
  return matrix;
}

}  // namespace

ColourMatrix yuv_to_rgb(acldvppCscMatrix standard) {
  const ColourStandard k(standard);
  const double y = 1 / k.luma_range;
  const double u = 2 * (1 - k.blue) / k.chroma_range;
  const double v = 2 * (1 - k.red) / k.chroma_range;
  return fixed_point({{y, 0, v}, {y, -u * k.blue / k.green, -v * k.red / k.green}, {y, u, 0}},
                     {k.black, 128, 128}, {0, 0, 0});
}

ColourMatrix rgb_to_yuv(acldvppCscMatrix standard) {
  const ColourStandard k(standard);
  const double y = k.luma_range;
  const double u = k.chroma_range / (2 * (1 - k.blue));
  const double v = k.chroma_range / (2 * (1 - k.red));
  return fixed_point({{y * k.red, y * k.green, y * k.blue},
                      {-u * k.red, -u * k.green, u * (1 - k.blue)},
                      {v * (1 - k.red), -v * k.green, -v * k.blue}},
                     {0, 0, 0}, {k.black, 128, 128});
}

}  // namespace acl_shim::media
