#include <pthread.h>

#include <algorithm>
#include <random>
#include <sstream>

#include "tests/media/video/harness.h"

namespace acl_test::video {
namespace {

using VideoDecoding = VideoTest;

// Neighbouring pictures of the pattern differ by 9.
constexpr int kLossyError = 4;

// For each result the index of its picture, or -1 for a failure. Any other picture gives -2.
std::vector<int> indices_of(const std::vector<Result>& results) {
  std::vector<int> indices;
  for (const Result& result : results) {
    int found = result.code != 0 && result.bytes.empty() ? -1 : -2;
    for (int index = 0; index < 16 && result.code == 0; ++index) {
      found = difference(result.bytes, pattern(index)) <= kLossyError ? index : found;
    }
    indices.push_back(found);
  }
  return indices;
}

std::vector<int> from_to(int first, int last) {
  std::vector<int> indices;
  for (int index = first; index <= last; ++index) {
    indices.push_back(index);
  }
  return indices;
}

std::vector<int> shown(const std::vector<Result>& results) {
  std::vector<int> indices = indices_of(results);
  std::erase(indices, -1);
  return indices;
}

TEST_F(VideoDecoding, DecodesLosslessStreamsExactly) {
  for (const std::string name : {"lossless.h264", "lossless.h265"}) {
    for (const auto format : {kNv12, kNv21}) {
      const auto packets = read_stream(name);
      Decoder decoder(reporter_.id(), type_of(name), format);
      for (const Bytes& packet : packets) {
        ASSERT_OK(decoder.send(packet));
      }
      ASSERT_OK(aclvdecDestroyChannel(decoder.channel));
      ASSERT_EQ(decoder.results.size(), packets.size());
      for (uint32_t index = 0; index < packets.size(); ++index) {
        EXPECT_EQ(decoder.results[index].layout, Layout{.format = format});
        EXPECT_EQ(decoder.results[index].bytes, pattern(index, {.format = format})) << name;
      }
    }
  }
}

TEST_F(VideoDecoding, GivesPicturesInDisplayOrderAndTakesAnotherStreamAfterTheEnd) {
  for (const std::string name : {"reordered.h264", "reordered.h265", "interlaced.h264"}) {
    const auto packets = read_stream(name);
    Decoder decoder(reporter_.id(), type_of(name));
    std::vector<int> expected;
    for (int round = 0; round < 2; ++round) {
      for (int index = 0; index < std::ssize(packets); ++index) {
        ASSERT_OK(decoder.send(packets[index]));
        expected.push_back(index);
      }
      ASSERT_OK(decoder.end());
      EXPECT_EQ(indices_of(decoder.results), expected) << name;
    }
  }
}

TEST_F(VideoDecoding, FollowsTheSizeOfTheStreamAndKeepsTheProgramsStrides) {
  const Layout wide{.width_stride = 128, .height_stride = 48};
  const auto describe = [&](acldvppPicDesc* output) {
    MUST(acldvppSetPicDescWidth(output, wide.width));
    MUST(acldvppSetPicDescHeight(output, wide.height));
    MUST(acldvppSetPicDescWidthStride(output, wide.width_stride));
    MUST(acldvppSetPicDescHeightStride(output, wide.height_stride));
  };
  Decoder decoder(reporter_.id(), H264_MAIN_LEVEL);
  const Layout small{34, 18, 48, 18};
  const Layout cropped{1920, 1080, 1920, 1080};
  ASSERT_OK(decoder.send(read_stream("lossless.h264")[0], wide.bytes(), describe));
  ASSERT_OK(decoder.send(read_stream("small.h264")[0], wide.bytes(), describe));
  ASSERT_OK(decoder.send(read_stream("small.h264")[1], small.bytes() - 1));
  ASSERT_OK(decoder.send(read_stream("1080.h264")[0], cropped.bytes()));
  ASSERT_OK(decoder.end());
  EXPECT_EQ(decoder.results.at(0).bytes, pattern(0, wide));
  EXPECT_EQ(decoder.results.at(1).layout, small);
  EXPECT_EQ(decoder.results.at(1).bytes, pattern(0, small));
  EXPECT_TRUE(contains(decoder.results.at(2).message, {"1295", "at least 1296", "34 by 18"}));
  EXPECT_EQ(decoder.results.at(3).layout, cropped);
  EXPECT_EQ(decoder.results.at(3).bytes.size(), cropped.bytes());
}

TEST_F(VideoDecoding, SkipsTheFramesThatItIsToldTo) {
  const auto packets = read_stream("lossless.h264");
  Decoder decoder(reporter_.id(), H264_HIGH_LEVEL);
  ASSERT_OK(decoder.skip(packets[0]));
  ASSERT_OK(decoder.send(packets[1]));
  ASSERT_OK(decoder.skip({1, 2, 3}));
  ASSERT_OK(decoder.end());
  EXPECT_EQ(decoder.results.at(0).code, 0U);
  EXPECT_EQ(decoder.results.at(1).bytes, pattern(1));
  EXPECT_EQ(decoder.results.at(2).code, ACL_ERROR_INVALID_FILE);
}

TEST_F(VideoDecoding, NamesWhatIsWrongWithASendAndGoesOn) {
  const auto joined = [](const std::vector<Bytes>& packets) {
    Bytes all;
    for (const Bytes& packet : packets) {
      all.insert(all.end(), packet.begin(), packet.end());
    }
    return all;
  };
  const auto h264 = read_stream("lossless.h264");
  const auto h265 = read_stream("lossless.h265");
  const std::vector<std::tuple<bool, Bytes, uint32_t, std::string>> cases = {
      {false, joined(h264), ACL_ERROR_INVALID_PARAM, "holds 8 pictures"},
      {false, joined({h264[0], h264[1]}), ACL_ERROR_INVALID_PARAM, "holds 2 pictures"},
      {true, joined(h265), ACL_ERROR_INVALID_PARAM, "holds 4 pictures"},
      {false, joined(std::vector(9000, Bytes{0, 0, 1, 9, 16})), ACL_ERROR_INVALID_PARAM, "8192"},
      {false, {0, 0, 0, 32, 'f', 't', 'y', 'p'}, ACL_ERROR_INVALID_FILE, "mp4toannexb"},
      {false, h264[1], ACL_ERROR_INVALID_FILE, "parameter sets are missing"},
      {false, h265[0], ACL_ERROR_FORMAT_NOT_MATCH, "input is H.265"},
      {true, read_stream("reordered.h264")[0], ACL_ERROR_FORMAT_NOT_MATCH, "input is H.264"},
      {false, read_stream("422.h264")[0], ACL_ERROR_FEATURE_UNSUPPORTED, "yuv422p"},
      {true, read_stream("10bit.h265")[0], ACL_ERROR_FEATURE_UNSUPPORTED, "yuv420p10"},
      {false, read_stream("wide.h264")[0], ACL_ERROR_FEATURE_UNSUPPORTED, "4112 by 16"}};
  for (const auto& [is_h265, packet, code, words] : cases) {
    const auto results = is_h265 ? decode({packet, h265[0]}, H265_MAIN_LEVEL)
                                 : decode({packet, h264[0]}, H264_HIGH_LEVEL);
    EXPECT_EQ(results[0].code, code) << words;
    EXPECT_TRUE(contains(results[0].message, {"aclvdecSendFrame", words}));
    EXPECT_EQ(indices_of(results), (std::vector{-1, 0})) << words;
  }
}

TEST_F(VideoDecoding, TakesParameterSetsInASendOfTheirOwn) {
  for (const std::string name : {"lossless.h264", "lossless.h265"}) {
    const Bytes whole = read_stream(name)[0];
    const uint8_t* slice = &whole[unit_starts(whole).back()];
    const auto results =
        decode({{whole.data(), slice}, {slice, whole.data() + whole.size()}}, type_of(name));
    EXPECT_TRUE(contains(results[0].message, {"holds no picture"}));
    EXPECT_EQ(results[1].bytes, pattern(0));
  }
}

TEST_F(VideoDecoding, FailsDamagedFramesAndThoseThatReferToThem) {
  for (const std::string name : {"reordered.h264", "reordered.h265"}) {
    SCOPED_TRACE(name);
    const auto packets = read_stream(name);
    // The second packet is picture 4, to which 1 to 7 refer. Picture 8 is a key frame.
    std::vector<int> expected = from_to(8, 15);
    expected.insert(expected.begin(), 0);

    auto damaged = packets;
    damaged[1].resize(unit_starts(damaged[1]).back());
    const auto results = decode(damaged, type_of(name));
    EXPECT_EQ(shown(results), expected);
    EXPECT_TRUE(contains(results[1].message, {"damaged or cut short"}));

    damaged.erase(damaged.begin() + 1);
    EXPECT_EQ(shown(decode(damaged, type_of(name))), expected);

    damaged.erase(damaged.begin());
    EXPECT_EQ(shown(decode(damaged, type_of(name))), from_to(8, 15));
  }
}

TEST_F(VideoDecoding, GivesNoWrongPictureWhicheverFrameIsLost) {
  for (const std::string name : {"reordered.h264", "reordered.h265"}) {
    const auto clean = read_stream(name);
    const auto right = decode(clean, type_of(name));
    for (size_t lost = 0; lost < clean.size(); ++lost) {
      auto packets = clean;
      packets.erase(packets.begin() + static_cast<int>(lost));
      for (const Result& result : decode(packets, type_of(name))) {
        EXPECT_TRUE(result.code != 0 ||
                    std::ranges::count(right, result.bytes, &Result::bytes) == 1)
            << name << " without " << lost;
      }
    }
  }
}

// These key frames are no IDR frames. The three sends after each are shown before it.
TEST_F(VideoDecoding, ResumesAtTheKeyFrameThatFollowsLostFrames) {
  for (const auto& [name, kept, key] :
       {std::tuple("reordered.h265", 1, 8), {"open_gop.h264", 5, 16}, {"open_gop.h264", 5, 24}}) {
    auto packets = read_stream(name);
    auto right = decode(packets, type_of(name));
    right.erase(right.begin() + kept, right.begin() + key);
    packets.erase(packets.begin() + kept, packets.begin() + key - 3);
    auto results = decode(packets, type_of(name));
    EXPECT_EQ(std::erase_if(results, [](const Result& each) { return each.code != 0; }), 3U);
    EXPECT_TRUE(std::ranges::equal(results, right, {}, &Result::bytes, &Result::bytes))
        << name << " from " << key;
  }
}

// The packet's second unit is its sequence parameter set, and that bit says that VUI follows.
Bytes without_vui(Bytes packet, int bit) {
  const auto starts = unit_starts(packet);
  uint8_t* flags = &packet[starts[1] + 3 + bit / 8];
  *flags = (*flags & (0xff00 >> bit % 8)) | 0x40 >> bit % 8;
  std::fill(flags + 1, &packet[starts[2]], 0);
  return packet;
}

TEST_F(VideoDecoding, HoldsBackOnlyWhatMayBeReorderedIfAStreamDoesNotSay) {
  auto packets = read_stream("reordered.h264");
  packets[0] = without_vui(packets[0], 74);
  EXPECT_EQ(indices_of(decode(packets, H264_HIGH_LEVEL)), from_to(0, 15));

  // Its frames have no order of their own.
  Decoder decoder(pthread_self(), H264_HIGH_LEVEL);
  ASSERT_OK(decoder.send(without_vui(read_stream("lossless.h264")[0], 73)));
  ASSERT_OK(aclrtProcessReport(0));
  EXPECT_EQ(decoder.results.at(0).bytes, pattern(0));
}

TEST_F(VideoDecoding, FailsAFrameThatWasCutShortAndKeepsFfmpegQuiet) {
  testing::internal::CaptureStderr();
  for (const std::string name : {"reordered.h264", "reordered.h265"}) {
    const Bytes whole = read_stream(name)[0];
    // In H.265 only a cut that loses more than the last block or two shows. The last slice has 10.
    const size_t unseen = name.ends_with("5") ? (whole.size() - unit_starts(whole).back()) / 5 : 4;
    std::vector<Bytes> packets;
    for (size_t size = 1; size + unseen < whole.size(); size += 3) {
      packets.emplace_back(whole.data(), whole.data() + size);
    }
    EXPECT_EQ(shown(decode(packets, type_of(name))), std::vector<int>{}) << name;
  }
  std::istringstream lines(testing::internal::GetCapturedStderr());
  for (std::string line; std::getline(lines, line);) {
    EXPECT_TRUE(line.starts_with("acl-shim: frame ")) << line;
  }
}

TEST_F(VideoDecoding, ChecksTheChecksumsOfAStreamThatHasThem) {
  auto packets = read_stream("checksums.h265");
  EXPECT_EQ(indices_of(decode(packets, H265_MAIN_LEVEL)), (std::vector{0, 1}));
  packets[1][packets[1].size() - 5] ^= 1;
  EXPECT_EQ(indices_of(decode(packets, H265_MAIN_LEVEL)), (std::vector{0, -1}));
}

TEST_F(VideoDecoding, AnswersEverySendOfARandomlyDamagedStreamTheSameWayEachTime) {
  std::mt19937 random(1);
  for (const std::string name : {"reordered.h264", "reordered.h265"}) {
    const auto clean = read_stream(name);
    for (int round = 0; round < 8; ++round) {
      auto packets = clean;
      for (int flip = 0; flip < 3; ++flip) {
        Bytes& packet = packets[random() % packets.size()];
        packet[random() % packet.size()] = random();
      }
      const auto first = decode(packets, type_of(name));
      EXPECT_TRUE(std::ranges::equal(first, decode(packets, type_of(name)), {}, &Result::bytes,
                                     &Result::bytes));
    }
  }
}

TEST_F(VideoDecoding, RefusesBadArgumentsWithNoCallback) {
  Decoder decoder(reporter_.id(), H264_HIGH_LEVEL);
  const Bytes packet = read_stream("lossless.h264")[0];
  EXPECT_FAILS(decoder.send(packet, 9999, [](auto* out) { acldvppSetPicDescWidthStride(out, 72); }),
               ACL_ERROR_INVALID_PARAM, "width stride of 72", "16");
  EXPECT_FAILS(
      decoder.send(packet, 9999, [](auto* out) { acldvppSetPicDescHeightStride(out, 41); }),
      ACL_ERROR_INVALID_PARAM, "height stride of 41");
  EXPECT_FAILS(decoder.send(packet, 9999,
                            [](auto* out) { acldvppSetPicDescFormat(out, PIXEL_FORMAT_RGB_888); }),
               ACL_ERROR_FORMAT_NOT_MATCH, "format of output");
  acldvppStreamDesc* input = acldvppCreateStreamDesc();
  EXPECT_FAILS(aclvdecSendSkippedFrame(decoder.channel, input, nullptr, nullptr),
               ACL_ERROR_INVALID_PARAM, "size of 0");
  MUST(acldvppSetStreamDescData(input, const_cast<uint8_t*>(packet.data())));
  MUST(acldvppSetStreamDescSize(input, packet.size()));
  EXPECT_FAILS(aclvdecSendSkippedFrame(decoder.channel, input, nullptr, nullptr),
               ACL_ERROR_INVALID_PARAM, "not device memory");
  EXPECT_FAILS(aclvdecCreateChannel(decoder.channel), ACL_ERROR_INVALID_PARAM, "already");
  ASSERT_OK(aclvdecDestroyChannel(decoder.channel));
  EXPECT_FAILS(decoder.send(packet), ACL_ERROR_INVALID_PARAM, "no channel");
  EXPECT_EQ(decoder.callbacks, 0U);
}

}  // namespace
}  // namespace acl_test::video
