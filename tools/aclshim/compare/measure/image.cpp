#include "tools/aclshim/compare/measure/image.h"

#include <algorithm>
#include <cmath>

#include "tools/aclshim/base/failure.h"
#include "tools/recorder/format/picture.h"

namespace aclshim {
namespace {

constexpr size_t kColours = 3;

uint64_t parts_in(uint64_t size, uint64_t part) { return (size + part - 1) / part; }

// `letters` are the bytes of an element, which has two of luma in packed 4:2:2.
void spread_plane(const ArrayFile& plane, std::string_view letters, Image& image) {
  const uint64_t rows = plane.shape()[0];
  const uint64_t columns = plane.shape()[1];
  const uint64_t across = parts_in(image.width, columns);
  const uint64_t down = parts_in(image.height, rows);
  const std::vector<std::byte> bytes = plane.read_all();
  for (size_t byte = 0; byte < letters.size(); ++byte) {
    const size_t channel = std::string_view(image.is_rgb ? "rgba" : "yuv").find(letters[byte]);
    const bool is_second = letters.find(letters[byte]) < byte;
    for (uint64_t y = 0; y < image.height && channel <= kColours; ++y) {
      const std::byte* row = &bytes[y / down * columns * letters.size() + byte];
      for (uint64_t x = is_second ? 1 : 0; x < image.width; x += is_second ? 2 : 1) {
        image.pixels[y * image.width + x][channel] =
            std::to_integer<uint8_t>(row[x / across * letters.size()]);
      }
    }
  }
}

// Full-range BT.601, which is DVPP's default.
std::array<double, kColours> rgb_of(const std::array<double, kColours>& yuv) {
  const double u = yuv[1] - 128;
  const double v = yuv[2] - 128;
  return {yuv[0] + 1.402 * v, yuv[0] - 0.344136 * u - 0.714136 * v, yuv[0] + 1.772 * u};
}

template <typename Visit>
void for_each_in_square(uint64_t column, uint64_t row, uint64_t side, uint64_t width,
                        uint64_t height, Visit visit) {
  for (uint64_t y = row * side; y < std::min(height, (row + 1) * side); ++y) {
    for (uint64_t x = column * side; x < std::min(width, (column + 1) * side); ++x) {
      visit(x, y);
    }
  }
}

}  // namespace

Image::Image(const std::vector<NamedPlane>& planes) {
  for (const auto& [name, samples] : planes) {
    const std::string_view letters = format::channels_of(name);
    const Shape& shape = samples.shape();
    if (letters.empty() || samples.dtype() != Dtype::kUint8 || samples.count() == 0 ||
        shape.size() < 2 || shape[0] * shape[1] * letters.size() != samples.count()) {
      fail("{} is not a plane of a picture", name);
    }
    if (pixels.empty()) {
      width = shape[1] * std::max<uint64_t>(1, std::ranges::count(letters, 'y'));
      height = shape[0];
      is_rgb = letters.find('r') != std::string_view::npos;
      pixels.assign(width * height, {0, 128, 128, 0});
    }
    spread_plane(samples, letters, *this);
  }
  if (pixels.empty()) {
    fail("a picture has no planes");
  }
}

Distortion::Distortion(const Image& original, const Image& copy)
    : blocks_across(parts_in(original.width, kBlockSide)) {
  const uint64_t width = std::min(original.width, copy.width);
  const uint64_t height = std::min(original.height, copy.height);
  double total = 0;
  for (uint64_t row = 0; row < parts_in(original.height, kBlockSide); ++row) {
    for (uint64_t column = 0; column < blocks_across; ++column) {
      int squares = 0;
      int count = 0;
      for_each_in_square(column, row, kBlockSide, width, height, [&](uint64_t x, uint64_t y) {
        for (size_t channel = 0; channel < kColours; ++channel, ++count) {
          const int error = original.at(x, y)[channel] - copy.at(x, y)[channel];
          squares += error * error;
        }
      });
      of_blocks.push_back(std::sqrt(squares / std::max(1.0, static_cast<double>(count))));
      total += squares;
    }
  }
  overall = std::sqrt(total / static_cast<double>(width * height * kColours));
}

PicturePreview::PicturePreview(const Image& of_a, const Image& of_b)
    : full_width(std::min(of_a.width, of_b.width)),
      full_height(std::min(of_a.height, of_b.height)),
      step(parts_in(std::max(full_width, full_height), kLongestSide)),
      width(parts_in(full_width, step)),
      height(parts_in(full_height, step)) {
  const std::array images{&of_a, &of_b};
  for (uint64_t cell = 0; cell < width * height; ++cell) {
    std::array<std::array<double, kColours>, 2> sums{};
    double count = 0;
    int worst = 0;
    for_each_in_square(
        cell % width, cell / width, step, full_width, full_height, [&](uint64_t x, uint64_t y) {
          ++count;
          for (size_t channel = 0; channel <= kColours; ++channel) {
            worst = std::max(worst, std::abs(of_a.at(x, y)[channel] - of_b.at(x, y)[channel]));
          }
          for (size_t channel = 0; channel < kColours; ++channel) {
            sums[0][channel] += of_a.at(x, y)[channel];
            sums[1][channel] += of_b.at(x, y)[channel];
          }
        });
    difference.push_back(static_cast<uint8_t>(worst));
    for (size_t side = 0; side < images.size(); ++side) {
      std::ranges::for_each(sums[side], [&](double& sum) { sum /= count; });
      for (const double level : images[side]->is_rgb ? sums[side] : rgb_of(sums[side])) {
        rgb[side].push_back(static_cast<uint8_t>(std::lround(std::clamp(level, 0.0, 255.0))));
      }
    }
  }
}

}  // namespace aclshim
