// Descriptors, and when and where callbacks run.
#include <pthread.h>

#include <future>

#include "tests/media/video/harness.h"

namespace acl_test::video {
namespace {

class VideoChannels : public VideoTest {
 protected:
  static void await_callbacks(const Decoder& decoder, size_t count) {
    while (decoder.callbacks < count) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
  }

  // Sends a frame, and waits for its picture. Gives whether that was held back.
  bool stalls(Decoder& decoder, size_t index) {
    testing::internal::CaptureStderr();
    EXPECT_OK(decoder.send(packets_[index]));
    await_callbacks(decoder, index + 1);
    EXPECT_EQ(decoder.results.back().bytes, pattern(index));
    return contains(testing::internal::GetCapturedStderr(), {"end the stream"});
  }

  const std::vector<Bytes> packets_ = read_stream("lossless.h264");
  // The id of no thread.
  const uint64_t nobody_ = 1ULL << 40;
};

TEST_F(VideoChannels, KeepsWhatIsSet) {
  acldvppStreamDesc* stream = acldvppCreateStreamDesc();
  MUST(acldvppSetStreamDescFormat(stream, H264_MAIN_LEVEL));
  MUST(acldvppSetStreamDescTimestamp(stream, 1ULL << 40));
  MUST(acldvppSetStreamDescRetCode(stream, 7));
  MUST(acldvppSetStreamDescEos(stream, 1));
  EXPECT_EQ(std::tuple(acldvppGetStreamDescFormat(stream), acldvppGetStreamDescTimestamp(stream),
                       acldvppGetStreamDescRetCode(stream), acldvppGetStreamDescEos(stream)),
            std::tuple(H264_MAIN_LEVEL, 1ULL << 40, 7U, 1));
  MUST(acldvppDestroyStreamDesc(stream));
  EXPECT_NE(acldvppDestroyStreamDesc(stream), ACL_SUCCESS);

  // Each parameter is the field that its own getter reads.
  aclvdecChannelDesc* decoder = aclvdecCreateChannelDesc();
  uint32_t value = 100;
  for (const auto& [type, get] :
       {std::pair{ACL_VDEC_OUT_MODE_UINT32, &aclvdecGetChannelDescOutMode},
        {ACL_VDEC_CHANNEL_ID_UINT32, aclvdecGetChannelDescChannelId},
        {ACL_VDEC_OUT_PIC_WIDTH_UINT32, aclvdecGetChannelDescOutPicWidth},
        {ACL_VDEC_OUT_PIC_HEIGHT_UINT32, aclvdecGetChannelDescOutPicHeight},
        {ACL_VDEC_REF_FRAME_NUM_UINT32, aclvdecGetChannelDescRefFrameNum},
        {ACL_VDEC_BIT_DEPTH_UINT32, aclvdecGetChannelDescBitDepth}}) {
    MUST(aclvdecSetChannelDescParam(decoder, type, sizeof value, &++value));
    EXPECT_EQ(get(decoder), value);
  }
  EXPECT_FAILS(aclvdecSetChannelDescParam(decoder, ACL_VDEC_THREAD_ID_UINT64, 4, &value),
               ACL_ERROR_INVALID_PARAM, "8 bytes");
  MUST(aclvdecDestroyChannelDesc(decoder));

  const Encoder encoder(nobody_, H264_MAIN_LEVEL);
  for (const auto& [type, get] :
       {std::pair{ACL_VENC_PIC_WIDTH_UINT32, &aclvencGetChannelDescPicWidth},
        {ACL_VENC_PIC_HEIGHT_UINT32, aclvencGetChannelDescPicHeight},
        {ACL_VENC_KEY_FRAME_INTERVAL_UINT32, aclvencGetChannelDescKeyFrameInterval},
        {ACL_VENC_BUF_SIZE_UINT32, aclvencGetChannelDescBufSize},
        {ACL_VENC_RC_MODE_UINT32, aclvencGetChannelDescRcMode},
        {ACL_VENC_SRC_RATE_UINT32, aclvencGetChannelDescSrcRate},
        {ACL_VENC_MAX_BITRATE_UINT32, aclvencGetChannelDescMaxBitRate}}) {
    MUST(aclvencSetChannelDescParam(encoder.channel, type, sizeof value, &++value));
    EXPECT_EQ(get(encoder.channel), value);
  }
  uint64_t thread = 0;
  size_t size = 0;
  MUST(aclvencGetChannelDescParam(encoder.channel, ACL_VENC_THREAD_ID_UINT64, 8, &size, &thread));
  EXPECT_EQ(std::pair(thread, size), std::pair(nobody_, size_t{8}));
}

TEST_F(VideoChannels, KeepTheLatestCallbackForTheEndOfTheStream) {
  Decoder decoder(reporter_.id(), H264_HIGH_LEVEL);
  const uint64_t thread = reporter_.id();
  decoder.in_callback = [=] { EXPECT_EQ(pthread_self(), thread); };
  ASSERT_OK(decoder.send(packets_[0]));
  ASSERT_OK(decoder.send(packets_[1]));
  await_callbacks(decoder, 1);
  // A callback on the same thread has now come and gone.
  decode({packets_[0]}, H264_HIGH_LEVEL);
  EXPECT_EQ(decoder.callbacks, 1U);
  ASSERT_OK(decoder.end());
  EXPECT_EQ(decoder.callbacks, 2U);
}

TEST_F(VideoChannels, HoldNothingBackInOutputModeOne) {
  Decoder decoder(reporter_.id(), H264_HIGH_LEVEL, kNv12, 1);
  EXPECT_FALSE(stalls(decoder, 0));
  EXPECT_FALSE(stalls(decoder, 1));
}

TEST_F(VideoChannels, RunTheirCallbacksInSendsOnTheirOwnThread) {
  Decoder decoder(pthread_self(), H264_HIGH_LEVEL);
  ASSERT_OK(decoder.send(packets_[0]));
  ASSERT_OK(aclrtProcessReport(0));
  EXPECT_EQ(decoder.callbacks, 1U);
  for (size_t index = 1; index < 100; ++index) {
    ASSERT_OK(decoder.send(packets_[index % 8]));
  }
  EXPECT_EQ(decoder.callbacks, 100U - 64);
  ASSERT_OK(decoder.end());
  EXPECT_EQ(decoder.callbacks, 100U);
  EXPECT_EQ(aclrtProcessReport(0), ACL_ERROR_RT_REPORT_TIMEOUT);
}

TEST_F(VideoChannels, HoldASenderBackUntilCallbacksHaveRun) {
  Decoder decoder(reporter_.id(), H264_HIGH_LEVEL, kNv12, 1);
  std::promise<void> full;
  decoder.in_callback = [wait = full.get_future().share()] { wait.wait(); };
  for (size_t sent = 1; sent <= 200; ++sent) {
    EXPECT_OK(decoder.send(packets_[0]));
    EXPECT_LE(sent - decoder.callbacks, 64U);
    if (sent == 64) {
      full.set_value();
    }
  }
  ASSERT_OK(decoder.end());
  EXPECT_EQ(decoder.callbacks, 200U);
}

TEST_F(VideoChannels, TakeSendsEndsAndDestructionFromInsideACallback) {
  Decoder decoder(pthread_self(), H264_HIGH_LEVEL);
  Encoder encoder(pthread_self(), H264_HIGH_LEVEL);
  MUST(aclvencCreateChannel(encoder.channel));
  decoder.in_callback = [&] {
    const size_t count = decoder.results.size();
    if (count == 1) {
      EXPECT_OK(decoder.send(packets_[1]));
      EXPECT_OK(decoder.end());
      EXPECT_OK(decoder.send(packets_[0]));
      EXPECT_OK(aclvdecDestroyChannel(decoder.channel));
    }
    EXPECT_EQ(decoder.results.size(), count);
    EXPECT_OK(encoder.send(decoder.results.back().bytes));
    EXPECT_OK(encoder.end());
    EXPECT_EQ(encoder.results.size(), count);
  };
  ASSERT_OK(decoder.send(packets_[0]));
  ASSERT_OK(aclrtProcessReport(0));
  ASSERT_OK(aclrtProcessReport(0));
  ASSERT_EQ(decoder.callbacks, 3U);
  EXPECT_EQ(decoder.results[1].bytes, pattern(1));
  ASSERT_OK(aclvencDestroyChannel(encoder.channel));
  EXPECT_EQ(aclrtProcessReport(0), ACL_ERROR_RT_THREAD_SUBSCRIBE);
}

TEST_F(VideoChannels, OfSeveralSendersShareOneThread) {
  std::vector<std::jthread> senders;
  senders.reserve(4);
  for (int sender = 0; sender < 4; ++sender) {
    senders.emplace_back([&] {
      MUST(aclrtSetDevice(0));
      const auto results = decode(packets_, H264_HIGH_LEVEL);
      for (size_t index = 0; index < results.size(); ++index) {
        EXPECT_EQ(results[index].bytes, pattern(index));
      }
    });
  }
}

// Its memory goes with the device, so it has no guards.
aclvdecChannelDesc* channel_with_pending_frame(uint64_t thread, const Bytes& packet) {
  aclvdecChannelDesc* channel = aclvdecCreateChannelDesc();
  MUST(aclvdecSetChannelDescThreadId(channel, thread));
  MUST(aclvdecSetChannelDescEnType(channel, H264_HIGH_LEVEL));
  MUST(aclvdecSetChannelDescCallback(channel, [](auto*, auto*, void*) { ADD_FAILURE(); }));
  MUST(aclvdecCreateChannel(channel));
  void* data = nullptr;
  MUST(acldvppMalloc(&data, Layout{}.bytes()));
  upload(data, packet.data(), packet.size());
  acldvppStreamDesc* input = acldvppCreateStreamDesc();
  acldvppPicDesc* output = acldvppCreatePicDesc();
  MUST(acldvppSetStreamDescData(input, data));
  MUST(acldvppSetStreamDescSize(input, packet.size()));
  MUST(acldvppSetPicDescData(output, data));
  MUST(acldvppSetPicDescSize(output, Layout{}.bytes()));
  MUST(aclvdecSendFrame(channel, input, output, nullptr, nullptr));
  return channel;
}

TEST_F(VideoChannels, EndWithTheirDevice) {
  for (const bool finalises : {false, true}) {
    auto* channel = channel_with_pending_frame(reporter_.id(), read_stream("reordered.h264")[0]);
    testing::internal::CaptureStderr();
    EXPECT_OK(finalises ? aclFinalize() : aclrtResetDeviceForce(0));
    EXPECT_TRUE(contains(testing::internal::GetCapturedStderr(), {"1 frames", "no callback"}));
    EXPECT_OK(aclvdecDestroyChannel(channel));
    EXPECT_OK(aclvdecDestroyChannelDesc(channel));
    MUST(aclInit(nullptr));
    MUST(aclrtSetDevice(0));
  }
}

TEST_F(VideoChannels, LetTheProcessExitWithFramesPending) {
  testing::FLAGS_gtest_death_test_style = "threadsafe";
  EXPECT_EXIT(
      {
        channel_with_pending_frame(nobody_, packets_[0]);
        std::exit(0);
      },
      testing::ExitedWithCode(0), "");
}

TEST_F(VideoChannels, SlowlyGiveUpOnAThreadThatRunsNoCallbacks) {
  Decoder decoder(nobody_, H264_HIGH_LEVEL, kNv12, 1);
  for (int sent = 0; sent < 64; ++sent) {
    ASSERT_OK(decoder.send(packets_[0]));
  }
  EXPECT_FAILS(decoder.send(packets_[0]), ACL_ERROR_WAIT_CALLBACK_TIMEOUT, "aclrtProcessReport");
  EXPECT_FAILS(decoder.end(), ACL_ERROR_WAIT_CALLBACK_TIMEOUT, "64 callbacks");
  EXPECT_FAILS(aclvdecDestroyChannel(decoder.channel), ACL_ERROR_WAIT_CALLBACK_TIMEOUT, "64");
  EXPECT_FAILS(decoder.send(packets_[0]), ACL_ERROR_INVALID_PARAM, "no channel");
}

TEST_F(VideoChannels, SlowlyLearnThatAProgramWaitsForEachPicture) {
  Decoder decoder(reporter_.id(), H264_HIGH_LEVEL);
  ASSERT_OK(decoder.send(packets_[0]));
  for (size_t index = 1; index < packets_.size(); ++index) {
    EXPECT_EQ(stalls(decoder, index), index <= 2) << index;
  }
}

TEST_F(VideoChannels, SlowlyHoldTheLatestCallbackLongerForAReaderThatIsBehind) {
  Decoder behind(reporter_.id(), H264_HIGH_LEVEL);
  Decoder idle(reporter_.id(), H264_HIGH_LEVEL);
  behind.keeps_pictures = true;
  ASSERT_OK(behind.send(packets_[0]));
  ASSERT_OK(behind.send(packets_[1]));
  EXPECT_TRUE(stalls(idle, 0));
  EXPECT_TRUE(stalls(idle, 1));
  EXPECT_EQ(behind.callbacks, 1U);
  await_callbacks(behind, 2);
}

}  // namespace
}  // namespace acl_test::video
