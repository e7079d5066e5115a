#include <algorithm>
#include <array>
#include <random>

#include "tests/media/video/harness.h"

// x265 leaks a kilobyte for each encoder.
extern "C" const char* __lsan_default_suppressions() {  // NOLINT(bugprone-reserved-identifier)
  return "leak:libx265\n";
}

namespace acl_test::video {
namespace {

using VideoEncoding = VideoTest;

// Pictures 4 apart in the pattern differ by 36, and swapped chroma by far more.
constexpr int kEncodingError = 16;

bool is_key_frame(const Bytes& packet, acldvppStreamFormat type) {
  const uint8_t header = packet.at(unit_starts(packet).back() + 3);
  return type == H265_MAIN_LEVEL ? header >> 1 == 19 || header >> 1 == 20 : (header & 31) == 5;
}

TEST_F(VideoEncoding, WritesTheSameStreamOnEveryRunAndItDecodesToTheInput) {
  for (const auto type : {H265_MAIN_LEVEL, H264_BASELINE_LEVEL, H264_MAIN_LEVEL, H264_HIGH_LEVEL}) {
    SCOPED_TRACE(type);
    std::vector<std::vector<Bytes>> runs;
    testing::internal::CaptureStderr();
    for (const auto format : {kNv12, kNv21}) {
      Encoder encoder(reporter_.id(), type, {.format = format});
      MUST(aclvencSetChannelDescKeyFrameInterval(encoder.channel, 3));
      MUST(aclvencCreateChannel(encoder.channel));
      for (uint32_t index = 0; index < 6; ++index) {
        MUST(aclvencSetFrameConfigForceIFrame(encoder.config, index == 4 ? 1 : 0));
        EXPECT_OK(encoder.send(pattern(4 * index, {.format = format})));
      }
      EXPECT_OK(encoder.end());
      runs.push_back(encoder.packets());
    }
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
    ASSERT_EQ(runs[0].size(), 6U);
    EXPECT_EQ(runs[0], runs[1]);
    const auto results = decode(runs[0], type);
    for (uint32_t index = 0; index < 6; ++index) {
      EXPECT_LE(difference(results[index].bytes, pattern(4 * index)), kEncodingError) << index;
      EXPECT_EQ(is_key_frame(runs[0][index], type), index == 0 || index == 3 || index == 4);
    }
    // A key frame has its parameter sets, whose first byte in H.264 is the profile.
    EXPECT_EQ(decode({runs[0][3]}, type)[0].bytes, results[3].bytes);
    if (type != H265_MAIN_LEVEL) {
      EXPECT_EQ(runs[0][0][5], (std::array{66, 77, 100}[type - 1]));
    }
  }
}

TEST_F(VideoEncoding, FindsTheChromaOfEachLayoutThatProgramsUse) {
  Encoder encoder(reporter_.id(), H264_MAIN_LEVEL);
  MUST(aclvencSetChannelDescKeyFrameInterval(encoder.channel, 1));
  MUST(aclvencCreateChannel(encoder.channel));
  const auto says = [](const Layout& layout) {
    return [=](acldvppPicDesc* input) {
      MUST(acldvppSetPicDescWidth(input, layout.width));
      MUST(acldvppSetPicDescHeight(input, layout.height));
      MUST(acldvppSetPicDescWidthStride(input, layout.width_stride));
      MUST(acldvppSetPicDescHeightStride(input, layout.height_stride));
      MUST(acldvppSetPicDescFormat(input, layout.format));
    };
  };
  const Layout padded{.height_stride = 48};
  const Layout wide{72, 40, 128, 48, kNv21};
  const Layout small{34, 18, 48, 18};
  ASSERT_OK(encoder.send(pattern(0, padded)));
  ASSERT_OK(encoder.send(pattern(0), says(padded)));
  ASSERT_OK(encoder.send(pattern(0, wide), says(wide)));
  ASSERT_OK(encoder.send(pattern(0, small), says(small)));
  EXPECT_FAILS(encoder.send(pattern(0), says(wide)), ACL_ERROR_INVALID_PARAM, "at least 9216");
  EXPECT_FAILS(encoder.send(pattern(0), says({74})), ACL_ERROR_INVALID_PARAM, "74 by 40", "72 by");
  EXPECT_FAILS(encoder.send(pattern(0), says({72, 40, 72})), ACL_ERROR_INVALID_PARAM, "of 16");
  ASSERT_OK(encoder.end());
  const auto results = decode(encoder.packets(), H264_MAIN_LEVEL);
  ASSERT_EQ(results.size(), 4U);
  for (size_t index = 0; index < 4; ++index) {
    EXPECT_LE(difference(results[index].bytes, pattern(0, index < 3 ? Layout{} : small)),
              kEncodingError);
  }
}

TEST_F(VideoEncoding, KeepsToItsBitRate) {
  std::mt19937 random(1);
  for (const auto& [mode, kilobits] : {std::pair{1U, 100U}, {2U, 100U}, {2U, 300U}}) {
    Encoder encoder(reporter_.id(), H264_MAIN_LEVEL);
    MUST(aclvencSetChannelDescRcMode(encoder.channel, mode));
    MUST(aclvencSetChannelDescMaxBitRate(encoder.channel, kilobits));
    MUST(aclvencSetChannelDescSrcRate(encoder.channel, 15));
    MUST(aclvencCreateChannel(encoder.channel));
    for (int frame = 0; frame < 60; ++frame) {
      Bytes noise(Layout{}.bytes());
      std::ranges::generate(noise, std::ref(random));
      ASSERT_OK(encoder.send(noise));
    }
    ASSERT_OK(encoder.end());
    size_t bits = 0;
    for (const Bytes& packet : encoder.packets()) {
      bits += 8 * packet.size();
    }
    // Four seconds, and a buffer of one.
    EXPECT_LE(bits, 5000 * kilobits);
    EXPECT_GE(bits, mode == 2 ? 3000 * kilobits : 1);
  }
}

TEST_F(VideoEncoding, WritesToTheProgramsBufferIfThatHasRoom) {
  const DeviceBuffer buffer(4096);
  Encoder encoder(reporter_.id(), H264_MAIN_LEVEL);
  MUST(aclvencSetChannelDescBufAddr(encoder.channel, buffer.data()));
  EXPECT_FAILS(aclvencCreateChannel(encoder.channel), ACL_ERROR_INVALID_PARAM, "size of 0");
  MUST(aclvencSetChannelDescBufSize(encoder.channel, 8));
  MUST(aclvencCreateChannel(encoder.channel));
  testing::internal::CaptureStderr();
  for (int frame = 0; frame < 7; ++frame) {
    EXPECT_OK(encoder.send(pattern(4)));
  }
  EXPECT_EQ(std::ranges::count(testing::internal::GetCapturedStderr(), '\n'), 5);
  // This one must not refer to those that were lost.
  MUST(aclvencSetChannelDescBufSize(encoder.channel, 4096));
  ASSERT_OK(encoder.send(pattern(0)));
  ASSERT_OK(encoder.end());
  Bytes written = buffer.download<uint8_t>();
  written.resize(encoder.results.at(7).bytes.size());
  EXPECT_LE(difference(decode({written}, H264_MAIN_LEVEL)[0].bytes, pattern(0)), kEncodingError);
  EXPECT_TRUE(contains(encoder.results.at(1).message, {"has a size of 8"}));
}

TEST_F(VideoEncoding, RefusesAChannelThatCannotWork) {
  const auto create = [&](const Layout& layout, uint64_t thread) {
    return aclvencCreateChannel(Encoder(thread, H264_MAIN_LEVEL, layout).channel);
  };
  EXPECT_FAILS(create({71, 40}, 1), ACL_ERROR_INVALID_PARAM, "71 by 40", "even");
  EXPECT_FAILS(create({72, 4098}, 1), ACL_ERROR_INVALID_PARAM, "4096");
  EXPECT_FAILS(create({.format = PIXEL_FORMAT_YUV_400}, 1), ACL_ERROR_FORMAT_NOT_MATCH, "format");
  EXPECT_FAILS(create({}, 0), ACL_ERROR_INVALID_PARAM, "no thread id");
}

}  // namespace
}  // namespace acl_test::video
