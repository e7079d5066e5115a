#include <png.h>
#include <zlib.h>

#include <array>

#include "tests/media/codecs/codec_test.h"

namespace acl_test {
namespace {

class PngDecode : public CodecTest {
 protected:
  PngDecode() { decoder_ = acldvppPngDecodeAsync; }
};

struct Png {
  Bytes file;
  Bytes rgba;
};

// Of noise. With `is_keyed`, a tRNS chunk makes some pixels transparent.
Png make_png(uint32_t width, uint32_t height, int type, int depth, bool is_keyed = false,
             int interlace = PNG_INTERLACE_NONE) {
  Png made;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp from, png_bytep bytes, size_t count) {
    auto& file = *static_cast<Bytes*>(png_get_io_ptr(from));
    file.insert(file.end(), bytes, bytes + count);
  };
  png_set_write_fn(png, &made.file, append, [](png_structp) {});
  png_set_IHDR(png, info, width, height, depth, type, interlace, 0, 0);
  png_set_gAMA(png, info, 1.0);
  const int levels = 1 << std::min(depth, 8);
  const Bytes palette = noise(1024, 5);
  const bool has_palette = type == PNG_COLOR_TYPE_PALETTE;
  if (has_palette) {
    png_set_PLTE(png, info, reinterpret_cast<const png_color*>(palette.data()), levels);
  }
  if (is_keyed) {
    const png_color_16 black{};
    png_set_tRNS(png, info, &palette[768], has_palette ? levels : 0, &black);
  }
  png_write_info(png, info);
  png_set_packing(png);
  const size_t channels = png_get_channels(png, info);
  const size_t step = depth == 16 ? 2 : 1;
  Bytes samples = noise(size_t{width} * height * channels * step);
  std::ranges::transform(samples, samples.begin(), [&](uint8_t each) { return each % levels; });
  std::vector<png_bytep> rows;
  for (size_t at = 0; at < samples.size(); at += channels * step) {
    if (at % (width * channels * step) == 0) {
      rows.push_back(&samples[at]);
    }
    const auto sample = [&](size_t channel) { return samples[at + channel * step]; };
    for (size_t c = 0; c < 3; ++c) {
      made.rgba.push_back(has_palette ? palette[size_t{3} * sample(0) + c]
                                      : sample(channels < 3 ? 0 : c) * 255 / (levels - 1));
    }
    const int key = has_palette ? palette[768 + sample(0)] : sample(0) == 0 ? 0 : 255;
    made.rgba.push_back(channels % 2 == 0 ? sample(channels - 1) : is_keyed ? key : 255);
  }
  png_write_image(png, rows.data());
  png_write_end(png, info);
  png_destroy_write_struct(&png, &info);
  return made;
}

void mend_checksums(Bytes& file) {
  for (size_t at = 8; at + 12 <= file.size();) {
    const size_t end = at + 8 + png_get_uint_32(&file[at]);
    if (end + 4 > file.size()) {
      return;
    }
    png_save_uint_32(&file[end], crc32(0, &file[at + 4], end - at - 4));
    at = end + 4;
  }
}

// The file with one more chunk after its header, which holds `prefix` and then 64 MiB of zeros.
Bytes with_bomb(const Bytes& file, const std::string& type_and_prefix) {
  static const Bytes bomb = [] {
    const Bytes zeros(64 << 20);
    Bytes packed(1 << 20);
    uLongf size = packed.size();
    compress2(packed.data(), &size, zeros.data(), zeros.size(), 1);
    return first_of(packed, size);
  }();
  Bytes chunk = inserted(Bytes(8), 4, Bytes(type_and_prefix.begin(), type_and_prefix.end()));
  chunk = inserted(chunk, chunk.size() - 4, bomb);
  png_save_uint_32(chunk.data(), chunk.size() - 12);
  chunk = inserted(file, 33, chunk);
  mend_checksums(chunk);
  return chunk;
}

// With the chip's strides, for a picture of at most 128 by 16.
Bytes laid_out(const Bytes& rgba, size_t width, size_t channels) {
  Bytes bytes(channels * 128 * 16);
  for (size_t pixel = 0; pixel < rgba.size() / 4; ++pixel) {
    std::copy_n(&rgba[4 * pixel], channels,
                &bytes[(pixel / width * 128 + pixel % width) * channels]);
  }
  return bytes;
}

TEST_F(PngDecode, EveryKindGivesItsPixels) {
  constexpr int kGrey = PNG_COLOR_TYPE_GRAY;
  constexpr int kPalette = PNG_COLOR_TYPE_PALETTE;
  const std::vector<std::tuple<int, int, bool>> kinds = {{kGrey, 1, false},
                                                         {kGrey, 4, true},
                                                         {kGrey, 8, false},
                                                         {kGrey, 16, false},
                                                         {kPalette, 2, false},
                                                         {kPalette, 8, true},
                                                         {PNG_COLOR_TYPE_GA, 8, false},
                                                         {PNG_COLOR_TYPE_RGB, 8, false},
                                                         {PNG_COLOR_TYPE_RGB, 16, false},
                                                         {PNG_COLOR_TYPE_RGBA, 8, false},
                                                         {PNG_COLOR_TYPE_RGBA, 16, false}};
  for (const auto& [type, depth, is_keyed] : kinds) {
    for (const auto& [width, interlace] : {std::pair(37U, 0), {128U, 1}, {3U, 1}}) {
      const auto [file, rgba] = make_png(width, 16, type, depth, is_keyed, interlace);
      std::array<uint32_t, 2> sides{};
      int32_t components = 0;
      MUST(acldvppPngGetImageInfo(file.data(), file.size(), &sides[0], &sides[1], &components));
      EXPECT_EQ(sides, (std::array{width, 16U}));
      EXPECT_EQ(components, is_keyed || (type & PNG_COLOR_MASK_ALPHA) != 0 ? 4 : 3);
      for (const uint32_t channels : {3, 4}) {
        const auto format = channels == 3 ? PIXEL_FORMAT_RGB_888 : PIXEL_FORMAT_RGBA_8888;
        uint32_t size = 0;
        MUST(acldvppPngPredictDecSize(file.data(), file.size(), format, &size));
        const Output output(size, format);
        ASSERT_OK(decode(file, output));
        EXPECT_EQ(output.shape(), (Output::Shape{width, 16, 128 * channels, 16}));
        EXPECT_TRUE(output.bytes() == laid_out(rgba, width, channels))
            << "type " << type << ", depth " << depth << ", width " << width;
      }
    }
  }
}

TEST_F(PngDecode, ABadFileFailsWithItsCauseAndTheNextDecodes) {
  const auto [file, rgba] = make_png(20, 10, PNG_COLOR_TYPE_RGB, 8);
  Bytes flipped = file;
  flipped[file.size() - 14] ^= 1;
  const auto resized = [](Bytes bytes, uint32_t side) {
    png_save_uint_32(&bytes[16], side);
    png_save_uint_32(&bytes[20], side);
    mend_checksums(bytes);
    return bytes;
  };
  // zlib's checksum is wrong, and has a chunk of its own.
  Bytes split = inserted(file, file.size() - 20, {0, 0, 0, 0, 0, 0, 0, 4, 'I', 'D', 'A', 'T'});
  uint8_t* length = &split[std::string(split.begin(), split.end()).find("IDAT") - 4];
  png_save_uint_32(length, png_get_uint_32(length) - 4);
  split[split.size() - 17] ^= 1;
  mend_checksums(split);
  const Output output(384 * 16, PIXEL_FORMAT_RGB_888);
  for (const auto& [bad, cause] : std::vector<std::pair<Bytes, std::string>>{
           {make_jpeg(8, 8), "Not a PNG"},
           {first_of(file, file.size() - 30), "truncated"},
           {flipped, "CRC error"},
           {split, "incorrect data check"},
           {resized(file, 2'000'000'000), "is 2000000000 by 2000000000 pixels"},
           {resized(file, 8192), "expected at least 201326592 bytes"},
           {with_bomb(file, "IDAT"), "goes on after the last row"}}) {
    EXPECT_FAILS(decode(bad, output), kBadPicture, "acldvppPngDecodeAsync", cause);
  }
  for (const Bytes& good :
       {with_bomb(file, std::string("zTXtkey\0\0", 9)),
        with_bomb(file, std::string("iCCPkey\0\0", 9)), inserted(file, file.size(), noise(99)),
        first_of(file, file.size() - 12)}) {
    output.buffer.fill();
    EXPECT_OK(decode(good, output));
    EXPECT_TRUE(output.bytes() == laid_out(rgba, 20, 3));
  }
  output.set_shape({20, 10, 128, 16});
  EXPECT_FAILS(queue(DeviceBuffer(file), output, stream_), ACL_ERROR_INVALID_PARAM,
               "multiple of 384");
  EXPECT_FAILS(queue(DeviceBuffer(file), Output(4096), stream_), ACL_ERROR_FORMAT_NOT_MATCH,
               "RGB_888");
}

TEST_F(PngDecode, MutantsFailCleanly) {
  const int count = gpusim::active() ? 100 : 1500;
  const std::vector<Bytes> files = {make_png(9, 7, PNG_COLOR_TYPE_RGBA, 16).file,
                                    make_png(21, 9, PNG_COLOR_TYPE_PALETTE, 4, true).file,
                                    make_png(33, 20, PNG_COLOR_TYPE_GRAY, 2, true, 1).file};
  EXPECT_GT(count_refused_mutants(files, PIXEL_FORMAT_RGB_888, count, mend_checksums), count / 2);
}

}  // namespace
}  // namespace acl_test
