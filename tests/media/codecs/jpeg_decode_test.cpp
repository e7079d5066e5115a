#include <array>
#include <cmath>
#include <cstdlib>

#include "tests/media/codecs/codec_test.h"

namespace acl_test {

Bytes make_jpeg(uint32_t width, uint32_t height,
                const std::function<void(jpeg_compress_struct&)>& adjust, J_COLOR_SPACE source) {
  jpeg_error_mgr errors{};
  jpeg_compress_struct writer{};
  writer.err = jpeg_std_error(&errors);
  jpeg_create_compress(&writer);
  unsigned char* file = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&writer, &file, &size);
  writer.image_width = width;
  writer.image_height = height;
  writer.input_components = source == JCS_CMYK ? 4 : 3;
  writer.in_color_space = source;
  jpeg_set_defaults(&writer);
  if (adjust) {
    adjust(writer);
  }
  jpeg_start_compress(&writer, TRUE);
  for (uint32_t row = 0; row < height; ++row) {
    Bytes pixels = noise(size_t{4} * width, 1 + row / 3);
    JSAMPROW rows = pixels.data();
    jpeg_write_scanlines(&writer, &rows, 1);
  }
  jpeg_finish_compress(&writer);
  jpeg_destroy_compress(&writer);
  Bytes bytes(file, file + size);
  std::free(file);
  return bytes;
}

namespace {

using JpegDecode = CodecTest;
using On310P = CodecTest;
using Yuv = std::array<int, 3>;

auto sampled(int columns, int rows) {
  return [=](jpeg_compress_struct& writer) {
    writer.comp_info->h_samp_factor = columns;
    writer.comp_info->v_samp_factor = rows;
  };
}

auto coded_as(J_COLOR_SPACE space) {
  return [=](jpeg_compress_struct& writer) { jpeg_set_colorspace(&writer, space); };
}

void progressive(jpeg_compress_struct& writer) { jpeg_simple_progression(&writer); }
void restarting(jpeg_compress_struct& writer) { writer.restart_interval = 2; }

size_t find_marker(const Bytes& file, uint8_t marker) {
  const Bytes wanted = {0xFF, marker};
  return std::search(file.begin(), file.end(), wanted.begin(), wanted.end()) - file.begin();
}

// Each pixel, by libjpeg's ordinary path, which repeats the chroma samples.
std::vector<std::vector<Yuv>> reference_pixels(const Bytes& file) {
  jpeg_error_mgr errors{};
  jpeg_decompress_struct reader{};
  reader.err = jpeg_std_error(&errors);
  jpeg_create_decompress(&reader);
  jpeg_mem_src(&reader, file.data(), file.size());
  jpeg_read_header(&reader, TRUE);
  reader.do_fancy_upsampling = reader.jpeg_color_space == JCS_YCbCr ? FALSE : TRUE;
  if (reader.jpeg_color_space == JCS_YCbCr) {
    reader.out_color_space = JCS_YCbCr;
  }
  jpeg_start_decompress(&reader);
  std::vector<std::vector<Yuv>> pixels(reader.image_height);
  Bytes line(size_t{4} * reader.image_width);
  for (auto& row : pixels) {
    JSAMPROW at = line.data();
    jpeg_read_scanlines(&reader, &at, 1);
    for (; row.size() < reader.image_width; at += reader.output_components) {
      if (reader.out_color_space == JCS_GRAYSCALE) {
        row.push_back({at[0], 128, 128});
      } else if (reader.out_color_space == JCS_YCbCr) {
        row.push_back({at[0], at[1], at[2]});
      } else {
        const double k = reader.out_color_space == JCS_CMYK ? at[3] / 255.0 : 1;
        const double y = k * (0.299 * at[0] + 0.587 * at[1] + 0.114 * at[2]);
        const auto nearest = [](double value) { return static_cast<int>(std::lround(value)); };
        row.push_back({nearest(y), nearest(128 + (k * at[2] - y) / 1.772),
                       nearest(128 + (k * at[0] - y) / 1.402)});
      }
    }
  }
  jpeg_destroy_decompress(&reader);
  return pixels;
}

// Over the whole buffer: the picture, its repeated odd edges, and the black around it.
int largest_difference(const Bytes& file, const Output& output) {
  const auto pixels = reference_pixels(file);
  const size_t width = pixels[0].size();
  const size_t height = pixels.size();
  const auto at = [&](size_t x, size_t y) {
    const bool is_inside = x < width + width % 2 && y < height + height % 2;
    return is_inside ? pixels[std::min(y, height - 1)][std::min(x, width - 1)] : Yuv{0, 128, 128};
  };
  const acldvppPixelFormat format = acldvppGetPicDescFormat(output.desc);
  const size_t columns = format == PIXEL_FORMAT_YVU_SEMIPLANAR_444 ? 1 : 2;
  const size_t rows = format <= PIXEL_FORMAT_YVU_SEMIPLANAR_420 ? 2 : 1;
  const Output::Shape shape = output.shape();
  const Bytes bytes = output.bytes();
  const uint8_t* next = bytes.data();
  int largest = 0;
  const auto compare = [&](int value) { largest = std::max(largest, std::abs(*next++ - value)); };
  for (size_t index = 0; index < size_t{shape[2]} * shape[3]; ++index) {
    compare(at(index % shape[2], index / shape[2])[0]);
  }
  for (size_t y = 0; y < shape[3]; y += rows) {
    for (size_t x = 0; x < shape[2]; x += columns) {
      for (const int c : format == kNv12 ? std::array{1, 2} : std::array{2, 1}) {
        const size_t right = x + columns - 1;
        const size_t lower = y + rows - 1;
        compare((at(x, y)[c] + at(right, y)[c] + at(x, lower)[c] + at(right, lower)[c] + 2) / 4);
      }
    }
  }
  return largest;
}

TEST_F(JpegDecode, EverySamplingAndCodingGivesLibjpegsPixels) {
  struct Case {
    std::function<void(jpeg_compress_struct&)> adjust;
    acldvppJpegFormat sampling;
    acldvppPixelFormat format = kNv12;
    int tolerance = 0;  // For a colour conversion.
    J_COLOR_SPACE source = JCS_RGB;
  };
  const std::vector<Case> cases = {
      {{}, ACL_JPEG_CSS_420},
      {{}, ACL_JPEG_CSS_420, PIXEL_FORMAT_YVU_SEMIPLANAR_420},
      {progressive, ACL_JPEG_CSS_420},
      {restarting, ACL_JPEG_CSS_420},
      {sampled(1, 1), ACL_JPEG_CSS_444},
      {sampled(1, 1), ACL_JPEG_CSS_444, PIXEL_FORMAT_YVU_SEMIPLANAR_444},
      {sampled(2, 1), ACL_JPEG_CSS_422},
      {sampled(2, 1), ACL_JPEG_CSS_422, PIXEL_FORMAT_YVU_SEMIPLANAR_422},
      {sampled(1, 2), ACL_JPEG_CSS_440},
      {sampled(4, 1), ACL_JPEG_CSS_411},
      {sampled(2, 4), ACL_JPEG_CSS_UNKNOWN},
      {sampled(3, 1), ACL_JPEG_CSS_UNKNOWN},
      {coded_as(JCS_GRAYSCALE), ACL_JPEG_CSS_GRAY},
      {coded_as(JCS_RGB), ACL_JPEG_CSS_444, kNv12, 1},
      {coded_as(JCS_CMYK), ACL_JPEG_CSS_UNKNOWN, kNv12, 1, JCS_CMYK},
      {coded_as(JCS_YCCK), ACL_JPEG_CSS_UNKNOWN, kNv12, 1, JCS_CMYK}};
  for (const Case& each : cases) {
    for (const Output::Shape& shape :
         {Output::Shape{128, 32, 128, 32}, {131, 37, 256, 48}, {1, 1, 128, 16}}) {
      SCOPED_TRACE(testing::Message() << "case " << &each - cases.data() << ", width " << shape[0]);
      const Bytes file = make_jpeg(shape[0], shape[1], each.adjust, each.source);
      uint32_t width = 0;
      uint32_t height = 0;
      uint32_t size = 0;
      acldvppJpegFormat sampling{};
      MUST(
          acldvppJpegGetImageInfoV2(file.data(), file.size(), &width, &height, nullptr, &sampling));
      EXPECT_EQ(std::tuple(width, height, sampling), std::tuple(shape[0], shape[1], each.sampling));
      MUST(acldvppJpegPredictDecSize(file.data(), file.size(), each.format, &size));
      const uint32_t halves = each.format <= PIXEL_FORMAT_YVU_SEMIPLANAR_420 ? 3 : each.format;
      ASSERT_EQ(size, shape[2] * shape[3] * halves / 2);
      const Output output(size, each.format);
      ASSERT_OK(decode(file, output));
      ASSERT_EQ(output.shape(), shape);
      EXPECT_LE(largest_difference(file, output), each.tolerance);
    }
  }
}

TEST_F(JpegDecode, FlawsThatLeaveThePixelsRightArePassedOver) {
  const Bytes file = make_jpeg(40, 24);
  // EXIF, with a thumbnail that is a JPEG too.
  const Bytes thumbnail = first_of(make_jpeg(8, 8), 1000);
  const Bytes exif = inserted({0xFF, 0xE1, 3, 240, 'E', 'x', 'i', 'f', 0, 0}, 10, thumbnail);
  for (const Bytes& flawed :
       {inserted(file, 2, exif), inserted(file, file.size(), noise(500)),
        inserted(file, file.size(), thumbnail), inserted(file, file.size() - 2, Bytes(300)),
        inserted(file, find_marker(file, 0xDB), Bytes(30, 7)), first_of(file, file.size() - 2)}) {
    const Output output(128 * 48);
    ASSERT_OK(decode(flawed, output));
    EXPECT_EQ(largest_difference(file, output), 0);
  }
}

TEST_F(JpegDecode, ABadFileFailsWithItsCauseAndTheNextDecodes) {
  const Bytes file = make_jpeg(64, 64);
  const Bytes scans = make_jpeg(64, 64, progressive);
  const Bytes restarts = make_jpeg(64, 64, restarting);
  const auto changed = [](Bytes bytes, uint8_t marker, size_t offset, const Bytes& values) {
    std::ranges::copy(values, &bytes[find_marker(bytes, marker) + offset]);
    return bytes;
  };
  // The two scans of the DC values, over and over.
  Bytes endless = make_jpeg(64, 64, [](jpeg_compress_struct& writer) {
    static constexpr std::array kScans = {jpeg_scan_info{1, {0}, 0, 0, 0, 0},
                                          jpeg_scan_info{2, {1, 2}, 0, 0, 0, 0}};
    writer.scan_info = kScans.data();
    writer.num_scans = kScans.size();
  });
  const Bytes scan(&endless[find_marker(endless, 0xC4)], &endless[endless.size() - 2]);
  for (int copy = 0; copy < 2500; ++copy) {
    endless.insert(endless.end() - 2, scan.begin(), scan.end());
  }
  const std::vector<std::pair<Bytes, std::string>> cases = {
      {noise(100), "Not a JPEG"},
      {first_of(file, 100), "truncated"},
      {first_of(file, file.size() - 40), "truncated"},
      {first_of(first_of(file, file.size() - 40), 9000), "truncated"},
      {first_of(scans, scans.size() - 2), "truncated"},
      {inserted(file, file.size() - 400, {0xFF, 0xD9}), "premature end"},
      {changed(restarts, 0xD1, 1, {0xD5}), "instead of RST1"},
      {changed(file, 0xC0, 5, {0, 32}), "extraneous bytes"},
      {changed(file, 0xC0, 4, {12}), "precision 12"},
      {changed(file, 0xC0, 1, {0xC9}), "arithmetic-coded"},
      {changed(scans, 0xC2, 5, {0xFD, 0xE8, 0xFD, 0xE8}), "is 65000 by 65000 pixels"},
      {changed(scans, 0xC2, 5, {32, 0, 32, 0}), "expected at least 100663296 bytes"},
      {endless, "more than 100 scans"}};
  const Output output(128 * 96);
  for (const auto& [bad, cause] : cases) {
    EXPECT_FAILS(decode(bad, output), kBadPicture, "acldvppJpegDecodeAsync", cause);
    EXPECT_EQ(acldvppGetPicDescRetCode(output.desc), kBadPicture);
    ASSERT_OK(decode(file, output));
    EXPECT_EQ(acldvppGetPicDescRetCode(output.desc), 0);
    EXPECT_EQ(largest_difference(file, output), 0);
  }
}

TEST_F(JpegDecode, MutantsFailCleanly) {
  const int count = gpusim::active() ? 100 : 1500;
  const std::vector<Bytes> files = {make_jpeg(33, 47), make_jpeg(33, 47, progressive),
                                    make_jpeg(70, 20, restarting), make_jpeg(33, 47, sampled(4, 1)),
                                    make_jpeg(20, 9, coded_as(JCS_YCCK), JCS_CMYK)};
  EXPECT_GT(count_refused_mutants(files, kNv12, count), count / 2);
}

TEST_F(JpegDecode, StridesAreTheProgramsOrElseTheChips) {
  const Bytes small = make_jpeg(50, 10);
  const Bytes large = make_jpeg(200, 40);
  const Output output(384 * 96);
  for (const Bytes* file : {&small, &large, &small}) {
    ASSERT_OK(decode(*file, output));
    EXPECT_EQ(output.shape()[2], file == &small ? 128 : 256);
    EXPECT_EQ(largest_difference(*file, output), 0);
  }
  output.set_shape({50, 10, 128, 16});
  EXPECT_FAILS(decode(large, output), kBadPicture, "200 by 40", "width stride of 128");
  output.set_shape({0, 0, 384, 64});
  for (const Bytes* file : {&large, &small}) {
    ASSERT_OK(decode(*file, output));
    EXPECT_EQ(output.shape()[2], 384);
    EXPECT_EQ(largest_difference(*file, output), 0);
  }
}

TEST_F(JpegDecode, BadArgumentsFailAtTheCall) {
  const Bytes file = make_jpeg(50, 10);
  const DeviceBuffer on_device(file);
  const Output output(128 * 48);
  constexpr int kParam = ACL_ERROR_INVALID_PARAM;
  const auto decode_from = [&](const void* data, uint32_t size) {
    return acldvppJpegDecodeAsync(channel_, data, size, output.desc, stream_);
  };
  EXPECT_FAILS(decode_from(file.data(), 10), kParam, "data", "not device memory");
  EXPECT_FAILS(decode_from(on_device.data(), 1 << 20), kParam, "needs 1048576 bytes");
  EXPECT_FAILS(decode_from(on_device.data(), 0), kParam, "size is 0");
  EXPECT_FAILS(decode_from(output.buffer.data(), 10), kParam, "overlaps");
  output.set_shape({50, 10, 64, 16});
  EXPECT_FAILS(queue(on_device, output, stream_), kParam, "stride of 64", "multiple of 128");
  output.set_shape({50, 10, 128, 10});
  EXPECT_FAILS(queue(on_device, output, stream_), kParam, "stride of 10", "multiple of 16");
  uint32_t size = 0;
  EXPECT_FAILS(acldvppJpegGetImageInfo(on_device.data(), 10, &size, &size, nullptr), kInvalid,
               "expected host memory");
  for (const auto format : {PIXEL_FORMAT_RGB_888, PIXEL_FORMAT_YVU_SEMIPLANAR_444}) {
    EXPECT_FAILS(acldvppJpegPredictDecSize(file.data(), file.size(), format, &size),
                 ACL_ERROR_FORMAT_NOT_MATCH, "outputPixelFormat asks for");
  }
  EXPECT_TRUE(output.buffer.untouched());
}

TEST_F(On310P, StridesAre64AndDimensionsAreEven) {
  ASSERT_STREQ(aclrtGetSocName(), "Ascend310P3");
  const Bytes file = make_jpeg(131, 37);
  uint32_t size = 0;
  MUST(acldvppJpegPredictDecSize(file.data(), file.size(), kNv12, &size));
  ASSERT_EQ(size, 192 * 72);
  // AclLite's Python states 256.
  for (const uint32_t stated : {0, 192, 256}) {
    const Output output(size);
    output.set_shape({132, 38, stated, 48});
    ASSERT_OK(decode(file, output));
    EXPECT_EQ(output.shape(), (Output::Shape{132, 38, 192, 48}));
    EXPECT_EQ(largest_difference(file, output), 0);
  }
}

}  // namespace
}  // namespace acl_test
