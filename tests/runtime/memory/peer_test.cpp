// Two devices.
#include <cstring>

#include "tests/runtime/memory/memory_test.h"

namespace acl_test {
namespace {

constexpr auto kAcross = ACL_MEMCPY_DEVICE_TO_DEVICE;

class ModelPeers : public ModelTest {
 protected:
  void SetUp() override {
    uint32_t count = 0;
    int32_t reaches = 0;
    MUST(aclrtGetDeviceCount(&count));
    if (count >= 2) {
      MUST(aclrtDeviceCanAccessPeer(&reaches, 0, 1));
    }
    if (reaches == 0) {
      GTEST_SKIP() << "needs two devices that reach each other";
    }
    MUST(aclrtSetDevice(1));
    MUST(aclrtDeviceDisablePeerAccess(0));
    far_stream_ = new_stream();
    MUST(aclrtMalloc(&far_, 8, ACL_MEM_MALLOC_HUGE_FIRST));
    write_device<int64_t>(far_, 7);
    MUST(aclrtSetDevice(0));
    MUST(aclrtDeviceDisablePeerAccess(1));
  }

  aclrtStream far_stream_ = nullptr;
  void* far_ = nullptr;
};

TEST_F(ModelPeers, AreToldApart) {
  EXPECT_EQ(attributes_of(far_).location.id, 1);
  EXPECT_EQ(attributes_of(one_.address()).location.id, 0);
  aclrtUuid near_id{};
  aclrtUuid far_id{};
  ASSERT_OK(aclrtDeviceGetUuid(0, &near_id));
  ASSERT_OK(aclrtDeviceGetUuid(1, &far_id));
  EXPECT_NE(std::memcmp(&near_id, &far_id, sizeof near_id), 0);
  int32_t reaches = -1;
  ASSERT_OK(aclrtDeviceCanAccessPeer(&reaches, 1, 1));
  EXPECT_EQ(reaches, 0);
  EXPECT_FAILS(aclrtDeviceCanAccessPeer(&reaches, 0, 99), ACL_ERROR_RT_INVALID_DEVICEID,
               "peerDeviceId is 99");
  EXPECT_FAILS(aclrtDeviceEnablePeerAccess(1, 1), kInvalid, "flags is 1");
}

// As ggml does it: access is enabled before every copy, and an event orders the other stream.
TEST_F(ModelPeers, CopyInBothDirections) {
  ASSERT_OK(aclrtDeviceEnablePeerAccess(1, 0));
  ASSERT_OK(aclrtMemcpy(zero_.address(), 8, far_, 8, kAcross));
  EXPECT_EQ(zero_.get(), 7);

  ASSERT_OK(aclrtDeviceEnablePeerAccess(1, 0));
  copy_word(far_, one_.address(), kAcross, stream_);
  aclrtEvent copied = new_event();
  ASSERT_OK(aclrtRecordEvent(copied, stream_));
  ASSERT_OK(aclrtSetDevice(1));
  ASSERT_OK(aclrtStreamWaitEvent(far_stream_, copied));
  add_words(far_, far_, far_, 2, far_stream_);
  ASSERT_OK(aclrtSynchronizeStream(far_stream_));
  EXPECT_EQ(read_device<int64_t>(far_), 3);
}

TEST_F(ModelPeers, AnOperatorNeedsAccessFromItsOwnDevice) {
  ASSERT_OK(aclrtSetDevice(1));
  ASSERT_OK(aclrtDeviceEnablePeerAccess(0, 0));
  ASSERT_OK(aclrtSetDevice(0));
  EXPECT_THROW(digits_.append_word(far_, stream_), std::runtime_error);
  EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"device 1", "aclrtDeviceEnablePeerAccess"}));
  EXPECT_FAILS(aclrtMemsetAsync(far_, 8, 0, 8, stream_), kInvalid, "device 1");

  ASSERT_OK(aclrtDeviceEnablePeerAccess(1, 0));
  EXPECT_EQ(run(capture([&](aclrtStream stream) { digits_.append_word(far_, stream); })), 7);
  ASSERT_OK(aclrtDeviceDisablePeerAccess(1));
  EXPECT_THROW(digits_.append_word(far_, stream_), std::runtime_error);
}

TEST_F(ModelPeers, ABranchCopiesFromAPeer) {
  ASSERT_OK(aclrtDeviceEnablePeerAccess(1, 0));
  const Condition taken = new_condition(begin_capture(stream_), 1);
  add_conditional(stream_, taken, kIf, {[&](aclrtStream branch) {
                    copy_word(digits_.address(), far_, kAcross, branch);
                  }});
  EXPECT_EQ(run(end_capture(stream_)), 7);
}

TEST_F(ModelPeers, AccessCoversMappingsMadeBeforeAndAfterIt) {
  uint8_t* base = reserve(2 * kGranule);
  map_new(base, kGranule, 1);
  ASSERT_OK(aclrtDeviceEnablePeerAccess(1, 0));
  map_new(base + kGranule, kGranule, 1);
  write_device<int64_t>(base, 4);
  write_device<int64_t>(base + kGranule, 5);
  digits_.append_word(base, stream_);
  digits_.append_word(base + kGranule, stream_);
  synchronize();
  EXPECT_EQ(digits_.get(), 45);
}

TEST_F(ModelPeers, MemoryOutlastsTheResetOfItsDeviceWhileAPeerUsesIt) {
  ASSERT_OK(aclrtDeviceEnablePeerAccess(1, 0));
  const Gate gate(stream_);
  digits_.append_word(far_, stream_);
  ASSERT_OK(aclrtResetDeviceForce(1));
  gate.open();
  synchronize();
  EXPECT_EQ(digits_.get(), 7);
}

}  // namespace
}  // namespace acl_test
