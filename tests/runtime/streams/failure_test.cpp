// How a program learns of failures: the exception callback, failure modes, the last error.
#include <unistd.h>

#include <vector>

#include "tests/runtime/streams/stream_test.h"
#include "tests/support/host.h"

namespace acl_test {
namespace {

constexpr aclError kFailed = ACL_ERROR_RT_MODEL_EXECUTE;

struct Heard {
  const aclrtExceptionInfo* info;
  std::vector<uint32_t> fields;
};

class ModelFailure : public StreamTest {
 protected:
  ~ModelFailure() override {
    EXPECT_OK(aclrtSetExceptionInfoCallback(nullptr));
    heard().clear();
  }

  static std::vector<Heard>& heard() {
    static std::vector<Heard> all;
    return all;
  }

  static void listen(aclrtExceptionInfo* info) {
    heard().push_back(
        {info,
         {aclrtGetDeviceIdFromExceptionInfo(info), aclrtGetStreamIdFromExceptionInfo(info),
          aclrtGetTaskIdFromExceptionInfo(info), aclrtGetThreadIdFromExceptionInfo(info),
          aclrtGetErrorCodeFromExceptionInfo(info)}});
  }

  aclmdlRI model_ = failing_model();
};

TEST_F(ModelFailure, TheExceptionCallbackHearsOfAFailedTaskOnce) {
  ASSERT_OK(aclrtSetExceptionInfoCallback(listen));
  EXPECT_NE(aclrtSetDevice(99), ACL_SUCCESS);
  for (int task = 0; task < 2; ++task) {
    ASSERT_OK(aclrtValueWrite(digits_.address(), 0, 0, stream_));
  }
  ASSERT_OK(aclmdlRIExecuteAsync(model_, stream_));
  digits_.append(1, stream_);
  on_new_thread([&] { EXPECT_FAILS(aclrtSynchronizeStream(stream_), kFailed); });
  EXPECT_FAILS(aclrtSynchronizeDevice(), kFailed);

  int32_t stream_id = 0;
  ASSERT_OK(aclrtStreamGetId(stream_, &stream_id));
  ASSERT_EQ(heard().size(), 1);
  EXPECT_EQ(heard()[0].fields, (std::vector<uint32_t>{0, static_cast<uint32_t>(stream_id), 2,
                                                      static_cast<uint32_t>(gettid()), kFailed}));
  EXPECT_EQ(aclrtGetErrorCodeFromExceptionInfo(heard()[0].info), 0);
  EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"info", "exception callback"}));
}

TEST_F(ModelFailure, AStreamThatStopsOnFailureRepeatsItUntilItIsAborted) {
  ASSERT_OK(aclrtSetStreamFailureMode(stream_, ACL_STOP_ON_FAILURE));
  ASSERT_OK(aclmdlRIExecuteAsync(model_, stream_));
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), kFailed);
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), kFailed, "stopped");
  EXPECT_FAILS(aclrtValueWrite(digits_.address(), 9, 0, stream_), kFailed, "stopped");
  EXPECT_FAILS(aclmdlRIExecuteAsync(model_, stream_), kFailed, "stopped");
  ASSERT_OK(aclrtStreamAbort(stream_));
  digits_.append(1, stream_);
  synchronize();
  EXPECT_EQ(digits_.get(), 1);
}

TEST_F(ModelFailure, TheModeIsAlsoAnAttribute) {
  aclrtStreamAttrValue value{};
  value.failureMode = ACL_STOP_ON_FAILURE;
  ASSERT_OK(aclrtSetStreamAttribute(stream_, ACL_STREAM_ATTR_FAILURE_MODE, &value));
  ASSERT_OK(aclmdlRIExecuteAsync(model_, stream_));
  EXPECT_FAILS(aclrtSynchronizeDevice(), kFailed);
  EXPECT_FAILS(aclrtSynchronizeDevice(), kFailed, "stopped");
  ASSERT_OK(aclrtSetStreamFailureMode(stream_, ACL_CONTINUE_ON_FAILURE));
  EXPECT_OK(aclrtSynchronizeDevice());

  EXPECT_FAILS(aclrtSetStreamFailureMode(stream_, 2), kInvalid, "mode is 2");
  EXPECT_FAILS(aclrtSetStreamAttribute(stream_, static_cast<aclrtStreamAttr>(0), &value), kInvalid,
               "stmAttrType");
  value.overflowSwitch = 1;
  EXPECT_FAILS(aclrtSetStreamAttribute(stream_, ACL_STREAM_ATTR_FLOAT_OVERFLOW_CHECK, &value),
               ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "overflow");
}

TEST(LastError, BelongsToItsThreadUntilItIsTaken) {
  aclrtGetLastError(ACL_RT_THREAD_LEVEL);
  EXPECT_EQ(aclrtPeekAtLastError(ACL_RT_THREAD_LEVEL), ACL_SUCCESS);
  EXPECT_EQ(aclrtSetDevice(99), ACL_ERROR_RT_INVALID_DEVICEID);
  on_new_thread([] { EXPECT_EQ(aclrtGetLastError(ACL_RT_THREAD_LEVEL), ACL_SUCCESS); });
  EXPECT_EQ(aclrtPeekAtLastError(ACL_RT_THREAD_LEVEL), ACL_ERROR_RT_INVALID_DEVICEID);
  EXPECT_EQ(aclrtGetLastError(ACL_RT_THREAD_LEVEL), ACL_ERROR_RT_INVALID_DEVICEID);
  EXPECT_EQ(aclrtGetLastError(ACL_RT_THREAD_LEVEL), ACL_SUCCESS);
  EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"aclrtSetDevice", "99"}));
  EXPECT_FAILS(aclrtGetLastError(static_cast<aclrtLastErrLevel>(1)), kInvalid, "level is 1");
}

}  // namespace
}  // namespace acl_test
