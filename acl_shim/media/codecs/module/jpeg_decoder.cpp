#include <algorithm>
#include <cstring>

#include "acl_shim/media/codecs/module/jpeg_reader.h"
#include "acl_shim/media/codecs/module/module.h"

namespace acl_shim::media {
namespace {

// Along one axis, a component has `samples` for each `pixels`.
struct Density {
  std::size_t sample_of(std::size_t pixel) const { return pixel * samples / pixels; }

  std::size_t samples = 1;
  std::size_t pixels = 1;
};

// One of Y, U and V, a strip at a time, in the file's sampling.
class Component {
 public:
  Component(Strip strip, Density across, Density down, std::size_t width)
      : strip_(std::move(strip)), across_(across), down_(down), width_(width), line_(width) {}

  Strip& strip() { return strip_; }

  // A row in which each sample is the mean over `columns` pixels, 1 or 2, in each of two of the
  // strip's rows of pixels.
  const JSAMPLE* resample(std::size_t upper_row, std::size_t lower_row, std::size_t columns) {
    const JSAMPLE* upper = strip_[down_.sample_of(upper_row)];
    const JSAMPLE* lower = strip_[down_.sample_of(lower_row)];
    JSAMPLE* line = line_.data();
    const std::size_t count = (width_ + columns - 1) / columns;
    const auto mean = [&](std::size_t left, std::size_t right) {
      return static_cast<JSAMPLE>((upper[left] + upper[right] + lower[left] + lower[right] + 2) /
                                  4);
    };
    std::size_t done = 0;
    if (across_.samples * columns == across_.pixels) {
      if (upper == lower) {
        return upper;
      }
      for (; done < count; ++done) {
        line[done] = mean(done, done);
      }
    } else if (across_.samples == across_.pixels) {
      for (const std::size_t pairs = width_ / 2; done < pairs; ++done) {
        line[done] = mean(2 * done, 2 * done + 1);
      }
    }
    for (; done < count; ++done) {
      const std::size_t last = std::min((done + 1) * columns, width_) - 1;
      line[done] = mean(across_.sample_of(done * columns), across_.sample_of(last));
    }
    return line;
  }

 private:
  Strip strip_;
  Density across_;
  Density down_;
  std::size_t width_;
  std::vector<JSAMPLE> line_;
};

void interleave(const JSAMPLE* first, const JSAMPLE* second, std::size_t count,
                std::uint8_t* pairs) {
  for (std::size_t index = 0; index < count; ++index) {
    pairs[2 * index] = first[index];
    pairs[2 * index + 1] = second[index];
  }
}

// The strips hold `rows` rows of pixels from `top`, which is even.
void store_strips(std::vector<Component>& components, std::size_t top, std::size_t rows,
                  const YuvImage<std::uint8_t>& image) {
  const auto& [y, u, v] = image.yuv;
  for (std::size_t row = 0; row < rows; ++row) {
    std::memcpy(y.begin + (top + row) * y.pitch, components[0].resample(row, row, 1), image.width);
  }
  const std::size_t count = (image.width + image.chroma_columns - 1) / image.chroma_columns;
  const bool is_v_first = v.begin < u.begin;
  for (std::size_t row = 0; row < rows; row += image.chroma_rows) {
    std::uint8_t* pairs = std::min(u.begin, v.begin) + (top + row) / image.chroma_rows * u.pitch;
    if (components.size() == 1) {
      std::memset(pairs, CENTERJSAMPLE, 2 * count);
      continue;
    }
    const std::size_t lower = std::min(row + image.chroma_rows, rows) - 1;
    interleave(components[is_v_first ? 2 : 1].resample(row, lower, image.chroma_columns),
               components[is_v_first ? 1 : 2].resample(row, lower, image.chroma_columns), count,
               pairs);
  }
}

// The file's own Y, U and V, with no colour conversion.
void decode_planes(JpegReader& reader, const YuvImage<std::uint8_t>& image) {
  reader.raw_data_out = TRUE;
  reader.start();
  const auto density = [](int samples, int pixels) {
    return Density{static_cast<std::size_t>(samples), static_cast<std::size_t>(pixels)};
  };
  std::vector<Component> components;
  std::array<JSAMPARRAY, 3> strips{};
  for (int index = 0; index < reader.num_components; ++index) {
    const jpeg_component_info& info = reader.comp_info[index];
    components.emplace_back(Strip(info), density(info.h_samp_factor, reader.max_h_samp_factor),
                            density(info.v_samp_factor, reader.max_v_samp_factor), image.width);
    strips.at(index) = components.back().strip().rows();
  }
  const auto rows = static_cast<JDIMENSION>(reader.max_v_samp_factor * DCTSIZE);
  for (JDIMENSION top = 0; top < image.height; top += rows) {
    jpeg_read_raw_data(&reader, strips.data(), rows);
    store_strips(components, top, std::min(rows, image.height - top), image);
  }
}

// By JFIF's matrix, which is full-range BT.601. CMYK is stored inverted, as Adobe's programs do.
void convert_to_yuv(const JSAMPLE* pixel, bool is_cmyk, std::size_t count,
                    const std::array<JSAMPROW, 3>& yuv) {
  constexpr int kHalf = 1 << 15;
  constexpr int kChromaOffset = (CENTERJSAMPLE << 16) + kHalf - 1;
  for (std::size_t index = 0; index < count; ++index, pixel += is_cmyk ? 4 : 3) {
    const auto colour = [&](int at) {
      return is_cmyk ? (pixel[at] * pixel[3] + 127) / 255 : pixel[at];
    };
    const int r = colour(0);
    const int g = colour(1);
    const int b = colour(2);
    yuv[0][index] = static_cast<JSAMPLE>((19595 * r + 38470 * g + 7471 * b + kHalf) >> 16);
    yuv[1][index] = static_cast<JSAMPLE>((32768 * b - 11059 * r - 21709 * g + kChromaOffset) >> 16);
    yuv[2][index] = static_cast<JSAMPLE>((32768 * r - 27439 * g - 5329 * b + kChromaOffset) >> 16);
  }
}

// For a file that is coded as RGB, CMYK or YCCK.
void decode_pixels(JpegReader& reader, const YuvImage<std::uint8_t>& image) {
  reader.start();
  constexpr JDIMENSION kRows = 2;
  Strip pixels(std::size_t{image.width} * reader.output_components, 1);
  std::vector<Component> components;
  components.reserve(3);
  while (components.size() < 3) {
    components.emplace_back(Strip(image.width, kRows), Density{}, Density{}, image.width);
  }
  for (JDIMENSION top = 0; top < image.height; top += kRows) {
    const JDIMENSION rows = std::min(kRows, image.height - top);
    for (JDIMENSION row = 0; row < rows; ++row) {
      jpeg_read_scanlines(&reader, pixels.rows(), 1);
      convert_to_yuv(
          pixels[0], reader.out_color_space == JCS_CMYK, image.width,
          {components[0].strip()[row], components[1].strip()[row], components[2].strip()[row]});
    }
    store_strips(components, top, rows, image);
  }
}

}  // namespace

ImageInfo jpeg_info(FileBytes file) { return JpegReader(file).read_header(); }

void decode_jpeg(FileBytes file, const Place<YuvImage<std::uint8_t>>& place) {
  JpegReader reader(file);
  const YuvImage<std::uint8_t> image = place(reader.read_header());
  if (reader.jpeg_color_space == JCS_YCbCr || reader.jpeg_color_space == JCS_GRAYSCALE) {
    decode_planes(reader, image);
  } else {
    decode_pixels(reader, image);
  }
  // It finds data that is left over, which shows damage before it.
  jpeg_finish_decompress(&reader);
}

}  // namespace acl_shim::media
