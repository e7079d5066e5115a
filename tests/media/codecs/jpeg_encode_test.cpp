#include <array>
#include <cstdlib>

#include "tests/media/codecs/codec_test.h"

namespace acl_test {
namespace {

class JpegEncode : public CodecTest {
 protected:
  ~JpegEncode() override { acldvppDestroyJpegeConfig(config_); }

  // Into `capacity` bytes, or else the predicted number. Gives the result of the synchronise.
  aclError encode(const Output& picture, Bytes& file, uint32_t capacity = 0) const {
    uint32_t size = capacity;
    if (capacity == 0) {
      MUST(acldvppJpegPredictEncSize(picture.desc, config_, &size));
    }
    const DeviceBuffer buffer(size);
    MUST(acldvppJpegEncodeAsync(channel_, picture.desc, buffer.data(), &size, config_, stream_));
    const aclError result = aclrtSynchronizeStream(stream_);
    file = size == 0 ? Bytes() : first_of(buffer.download<uint8_t>(), size);
    return result;
  }

  acldvppJpegeConfig* config_ = acldvppCreateJpegeConfig();
};

TEST_F(JpegEncode, LibjpegReadsBackEachFormat) {
  constexpr size_t kWidth = 37;
  constexpr size_t kHeight = 21;
  constexpr size_t kPitch = 112;
  constexpr size_t kChroma = kPitch * 22;
  struct Case {
    acldvppPixelFormat format;
    size_t columns, rows, luma_step, chroma_step, chroma_pitch;
    std::array<size_t, 3> offsets;
  };
  for (const Case& each : std::vector<Case>{
           {kNv12, 2, 2, 1, 2, kPitch, {0, kChroma, kChroma + 1}},
           {PIXEL_FORMAT_YVU_SEMIPLANAR_420, 2, 2, 1, 2, kPitch, {0, kChroma + 1, kChroma}},
           {PIXEL_FORMAT_YUV_SEMIPLANAR_422, 2, 1, 1, 2, kPitch, {0, kChroma, kChroma + 1}},
           {PIXEL_FORMAT_YUV_SEMIPLANAR_440, 1, 2, 1, 2, 2 * kPitch, {0, kChroma, kChroma + 1}},
           {PIXEL_FORMAT_YVU_SEMIPLANAR_444, 1, 1, 1, 2, 2 * kPitch, {0, kChroma + 1, kChroma}},
           {PIXEL_FORMAT_YUYV_PACKED_422, 2, 1, 2, 4, kPitch, {0, 1, 3}},
           {PIXEL_FORMAT_UYVY_PACKED_422, 2, 1, 2, 4, kPitch, {1, 0, 2}},
           {PIXEL_FORMAT_YVYU_PACKED_422, 2, 1, 2, 4, kPitch, {0, 3, 1}},
           {PIXEL_FORMAT_VYUY_PACKED_422, 2, 1, 2, 4, kPitch, {1, 2, 0}},
           {PIXEL_FORMAT_YUV_PACKED_444, 1, 1, 3, 3, kPitch, {0, 1, 2}},
           {PIXEL_FORMAT_YUV_400, 1, 1, 1, 0, 0, {}}}) {
    const Bytes bytes = noise(3 * kChroma);
    const Output picture(bytes.size(), each.format);
    picture.buffer.upload(bytes);
    picture.set_shape({kWidth, kHeight, kPitch, 22});
    Bytes file;
    ASSERT_OK(encode(picture, file));
    EXPECT_EQ(Bytes(file.end() - 2, file.end()), (Bytes{0xFF, 0xD9}));

    jpeg_error_mgr errors{};
    jpeg_decompress_struct reader{};
    reader.err = jpeg_std_error(&errors);
    jpeg_create_decompress(&reader);
    jpeg_mem_src(&reader, file.data(), file.size());
    jpeg_read_header(&reader, TRUE);
    reader.out_color_space = reader.jpeg_color_space;
    reader.do_fancy_upsampling = FALSE;
    jpeg_start_decompress(&reader);
    const size_t components = each.format == PIXEL_FORMAT_YUV_400 ? 1 : 3;
    ASSERT_EQ(std::tuple(reader.image_width, reader.image_height, reader.num_components),
              std::tuple(kWidth, kHeight, components));
    int largest = 0;
    for (size_t y = 0; y < kHeight; ++y) {
      Bytes line(kWidth * components);
      JSAMPROW row = line.data();
      jpeg_read_scanlines(&reader, &row, 1);
      for (size_t index = 0; index < line.size(); ++index) {
        const size_t x = index / components;
        const size_t c = index % components;
        const size_t at =
            c == 0 ? y * kPitch + x * each.luma_step
                   : y / each.rows * each.chroma_pitch + x / each.columns * each.chroma_step;
        largest = std::max(largest, std::abs(line[index] - bytes[each.offsets.at(c) + at]));
      }
    }
    jpeg_destroy_decompress(&reader);
    // At level 100 only the two transforms round.
    EXPECT_LE(largest, 2) << "format " << each.format;
  }
}

TEST_F(JpegEncode, TheLevelAndTheCapacityAreHonoured) {
  // Black and white noise makes the longest file.
  Bytes bytes = noise(size_t{256} * 384);
  std::ranges::transform(bytes, bytes.begin(), [](uint8_t each) { return each < 128 ? 0 : 255; });
  const Output picture(bytes.size());
  picture.buffer.upload(bytes);
  picture.set_shape({256, 256, 256, 256});
  Bytes best;
  Bytes file;
  ASSERT_OK(encode(picture, best));
  EXPECT_OK(encode(picture, file, best.size()));
  EXPECT_EQ(file, best);
  EXPECT_FAILS(encode(picture, file, best.size() - 1), kBadPicture, "acldvppJpegEncodeAsync",
               "needs " + std::to_string(best.size()));
  EXPECT_TRUE(file.empty());
  EXPECT_OK(acldvppSetJpegeConfigLevel(config_, 0));
  EXPECT_OK(encode(picture, file));
  EXPECT_EQ(file, best);
  EXPECT_OK(acldvppSetJpegeConfigLevel(config_, 30));
  EXPECT_FAILS(acldvppSetJpegeConfigLevel(config_, 101), ACL_ERROR_INVALID_PARAM, "level is 101");
  EXPECT_EQ(acldvppGetJpegeConfigLevel(config_), 30);
  EXPECT_OK(encode(picture, file));
  EXPECT_LT(file.size(), best.size() / 2);
}

TEST_F(JpegEncode, BadArgumentsFailAtTheCall) {
  const Output picture(64 * 64 * 3);
  const DeviceBuffer file(4096);
  uint32_t size = 4096;
  const auto encode_to = [&](uint32_t* length) {
    return acldvppJpegEncodeAsync(channel_, picture.desc, file.data(), length, config_, stream_);
  };
  picture.set_shape({20, 20, 24, 20});
  EXPECT_FAILS(encode_to(&size), ACL_ERROR_INVALID_PARAM, "stride of 24", "multiple of 16");
  picture.set_shape({20, 20, 64, 20});
  EXPECT_FAILS(encode_to(file.data<uint32_t>()), kInvalid, "size", "expected host memory");
  MUST(acldvppSetPicDescFormat(picture.desc, PIXEL_FORMAT_RGB_888));
  EXPECT_FAILS(encode_to(&size), ACL_ERROR_FORMAT_NOT_MATCH, "expected a YUV format");
}

}  // namespace
}  // namespace acl_test
