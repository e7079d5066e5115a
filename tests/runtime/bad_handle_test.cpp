// Every call that takes a handle or an output pointer, with each way of getting it wrong.
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "tests/support/fixture.h"
#include "tests/support/integers.h"
#include "tests/support/models.h"

namespace acl_test {
namespace {

enum class Kind { kContext, kStream, kEvent, kModel, kCondition };

struct Use {
  Kind kind;
  const char* text;
  std::function<aclError(void*)> call;
  bool null_is_the_default_stream = false;
};

// `call` passes the handle under test as `h`.
#define USE(kind, call, ...)                                         \
  Use {                                                              \
    Kind::kind, #call, [this](void* h) { return call; }, __VA_ARGS__ \
  }

class BadHandle : public AclTest {
 protected:
  static std::map<Kind, void*> one_of_each_kind() {
    aclrtContext context = nullptr;
    MUST(aclrtCreateContext(&context, 0));
    MUST(aclrtSetDevice(0));
    aclrtStream stream = new_stream();
    aclmdlRI model = begin_capture(stream);
    const Condition condition = new_condition(model);
    end_capture(stream);
    return {{Kind::kContext, context},
            {Kind::kStream, stream},
            {Kind::kEvent, new_event()},
            {Kind::kModel, model},
            {Kind::kCondition, condition.handle}};
  }

  std::vector<Use> uses() {
    return {
        Use{Kind::kContext, "aclrtSetCurrentContext", aclrtSetCurrentContext},
        Use{Kind::kContext, "aclrtDestroyContext", aclrtDestroyContext},
        Use{Kind::kStream, "aclrtDestroyStream", aclrtDestroyStream},
        Use{Kind::kStream, "aclrtDestroyStreamForce", aclrtDestroyStreamForce},
        Use{Kind::kStream, "aclrtSynchronizeStream", aclrtSynchronizeStream, true},
        USE(kStream, aclrtSynchronizeStreamWithTimeout(h, timeout_), true),
        USE(kStream, aclrtStreamGetId(h, output<int32_t>()), true),
        USE(kStream, aclrtStreamQuery(h, output<aclrtStreamStatus>()), true),
        USE(kStream, aclrtStreamWaitEvent(h, event_), true),
        USE(kStream, aclrtRecordEvent(event_, h), true),
        USE(kStream, aclrtResetEvent(event_, h), true),
        USE(kStream, aclrtMemsetAsync(device_.data(), 8, 0, 8, h), true),
        USE(kStream, aclrtMemcpyAsync(device_.data(), 4, &timeout_, 4, ACL_MEMCPY_DEFAULT, h),
            true),
        USE(kStream, aclmdlRICaptureBegin(h, mode_), true),
        USE(kStream, aclmdlRICaptureEnd(h, output<aclmdlRI>()), true),
        USE(kStream, aclmdlRICaptureGetInfo(h, output<aclmdlRICaptureStatus>(), output<aclmdlRI>()),
            true),
        USE(kStream, aclmdlRIExecuteAsync(captured_, h), true),
        USE(kStream, aclmdlRIBindStream(built_, h, ACL_MODEL_STREAM_FLAG_HEAD), false),
        USE(kStream, aclmdlRIUnbindStream(built_, h), false),
        USE(kStream, aclmdlRIEndTask(built_, h), false),
        USE(kStream, aclrtActiveStream(h, bound_), false),
        USE(kStream, aclrtActiveStream(bound_, h), false),
        USE(kStream, switch_stream(h, bound_), false),
        USE(kStream, switch_stream(bound_, h), false),
        Use{Kind::kEvent, "aclrtDestroyEvent", aclrtDestroyEvent},
        Use{Kind::kEvent, "aclrtSynchronizeEvent", aclrtSynchronizeEvent},
        USE(kEvent, aclrtRecordEvent(h, stream_), false),
        USE(kEvent, aclrtResetEvent(h, stream_), false),
        USE(kEvent, aclrtStreamWaitEvent(stream_, h), false),
        USE(kEvent, aclrtQueryEvent(h, output<aclrtEventStatus>()), false),
        USE(kEvent, aclrtQueryEventStatus(h, output<aclrtEventRecordedStatus>()), false),
        USE(kEvent, aclrtEventElapsedTime(output<float>(), h, event_), false),
        USE(kEvent, aclrtEventElapsedTime(output<float>(), event_, h), false),
        Use{Kind::kModel, "aclmdlRIDestroy", aclmdlRIDestroy},
        Use{Kind::kModel, "aclmdlRIDebugPrint", aclmdlRIDebugPrint},
        USE(kModel, aclmdlRIExecuteAsync(h, stream_), false),
        USE(kModel, aclmdlRIGetId(h, output<uint32_t>()), false),
        USE(kModel, aclmdlRIBindStream(h, unbound_, ACL_MODEL_STREAM_FLAG_HEAD), false),
        USE(kModel, aclmdlRIUnbindStream(h, bound_), false),
        USE(kModel, aclmdlRIEndTask(h, bound_), false),
        USE(kModel, aclmdlRIBuildEnd(h, reserve_), false),
        USE(kModel, aclmdlRICaptureToModelRIBegin(stream_, h, mode_), false),
        USE(kModel, aclmdlRICondHandleCreate(h, 0, {}, output<aclmdlRICondHandle>()), false),
        USE(kCondition, aclmdlRICondHandleGetCondPtr(h, output<uint64_t*>()), false),
        USE(kCondition, aclmdlRIAddCondTask({h, kIf, 1, output<aclmdlRI>()}, capturing_, 0), false),
    };
  }

  void expect_refused(const Use& use, void* handle, int code) {
    EXPECT_TRUE(failed(use.call(handle), use.text, code, {}));
    EXPECT_TRUE(outputs_.untouched()) << use.text << " wrote to an output";
  }

  void SetUp() override {
    MUST(aclrtRecordEvent(event_, stream_));
    synchronize();
    begin_capture(capturing_, kRelaxed);
  }

  void TearDown() override {
    synchronize();
    EXPECT_TRUE(device_.untouched());
  }

  template <typename T>
  T* output() const {
    return outputs_.data<T>();
  }

  aclError switch_stream(aclrtStream target, aclrtStream stream) const {
    return aclrtSwitchStream(device_.data(), ACL_RT_EQUAL, device_.data(), ACL_RT_SWITCH_INT32,
                             target, nullptr, stream);
  }

  DeviceBuffer device_{8};
  PinnedBuffer outputs_{8};
  aclrtEvent event_ = new_event();
  aclmdlRI captured_ = capture([](aclrtStream) {});
  aclmdlRI built_ = begin_build();
  aclrtStream bound_ = bind_stream(built_, ACL_MODEL_STREAM_FLAG_HEAD);
  aclrtStream unbound_ = new_persistent_stream();
  aclrtStream capturing_ = new_stream();
  aclmdlRICaptureMode mode_ = kRelaxed;
  int32_t timeout_ = -1;
  void* reserve_ = nullptr;
};

TEST_F(BadHandle, Null) {
  for (const Use& use : uses()) {
    if (!use.null_is_the_default_stream) {
      expect_refused(use, nullptr, ACL_ERROR_INVALID_PARAM);
    }
  }
}

TEST_F(BadHandle, Foreign) {
  for (const Use& use : uses()) {
    for (void* handle : {static_cast<void*>(this), device_.data(), reinterpret_cast<void*>(1),
                         reinterpret_cast<void*>(UINTPTR_MAX)}) {
      expect_refused(use, handle, ACL_ERROR_RT_INVALID_HANDLE);
    }
  }
}

TEST_F(BadHandle, OfTheWrongKind) {
  for (const auto& [kind, handle] : one_of_each_kind()) {
    for (const Use& use : uses()) {
      if (use.kind != kind) {
        expect_refused(use, handle, ACL_ERROR_RT_INVALID_HANDLE);
      }
    }
  }
}

TEST_F(BadHandle, DestroyedEvenOnceNewObjectsExist) {
  auto destroyed = one_of_each_kind();
  ASSERT_OK(aclmdlRIDestroy(destroyed[Kind::kModel]));
  ASSERT_OK(aclrtDestroyEvent(destroyed[Kind::kEvent]));
  ASSERT_OK(aclrtDestroyStream(destroyed[Kind::kStream]));
  ASSERT_OK(aclrtDestroyContext(destroyed[Kind::kContext]));
  one_of_each_kind();
  for (const Use& use : uses()) {
    expect_refused(use, destroyed[use.kind], ACL_ERROR_RT_INVALID_HANDLE);
  }
}

TEST_F(BadHandle, NullOutputs) {
  constexpr int kNull = ACL_ERROR_INVALID_PARAM;
  constexpr auto kPolicy = ACL_MEM_MALLOC_HUGE_FIRST;
  aclmdlRICaptureStatus status{};
  aclmdlRI model = nullptr;
  ASSERT_OK(aclmdlRICaptureGetInfo(capturing_, &status, &model));
  const Condition condition = new_condition(model);

  EXPECT_FAILS(aclrtGetDevice(nullptr), kNull, "deviceId");
  EXPECT_FAILS(aclrtGetDeviceCount(nullptr), kNull, "count");
  EXPECT_FAILS(aclrtGetRunMode(nullptr), kNull, "runMode");
  EXPECT_FAILS(aclrtCreateContext(nullptr, 0), kNull, "context");
  EXPECT_FAILS(aclrtGetCurrentContext(nullptr), kNull, "context");
  EXPECT_FAILS(aclrtGetPrimaryCtxState(0, output<uint32_t>(), nullptr), kNull, "activate");
  EXPECT_FAILS(aclrtCreateStream(nullptr), kNull, "stream");
  EXPECT_FAILS(aclrtCreateStreamWithConfig(nullptr, 0, 0), kNull, "stream");
  EXPECT_FAILS(aclrtStreamGetId(stream_, nullptr), kNull, "streamId");
  EXPECT_FAILS(aclrtStreamQuery(stream_, nullptr), kNull, "status");
  EXPECT_FAILS(aclrtCreateEvent(nullptr), kNull, "event");
  EXPECT_FAILS(aclrtCreateEventWithFlag(nullptr, ACL_EVENT_SYNC), kNull, "event");
  EXPECT_FAILS(aclrtCreateEventExWithFlag(nullptr, ACL_EVENT_SYNC), kNull, "event");
  EXPECT_FAILS(aclrtQueryEvent(event_, nullptr), kNull, "status");
  EXPECT_FAILS(aclrtQueryEventStatus(event_, nullptr), kNull, "status");
  EXPECT_FAILS(aclrtEventElapsedTime(nullptr, event_, event_), kNull, "ms");
  EXPECT_FAILS(aclrtMalloc(nullptr, 8, kPolicy), kNull, "devPtr");
  EXPECT_FAILS(aclrtMallocAlign32(nullptr, 8, kPolicy), kNull, "devPtr");
  EXPECT_FAILS(aclrtMallocCached(nullptr, 8, kPolicy), kNull, "devPtr");
  EXPECT_FAILS(aclrtMallocHost(nullptr, 8), kNull, "hostPtr");
  EXPECT_FAILS(aclrtFree(nullptr), kNull, "devPtr");
  EXPECT_FAILS(aclrtFreeHost(nullptr), kNull, "hostPtr");
  EXPECT_FAILS(aclrtGetMemInfo(ACL_HBM_MEM, nullptr, output<size_t>()), kNull, "free");
  EXPECT_FAILS(aclrtGetMemInfo(ACL_HBM_MEM, output<size_t>(), nullptr), kNull, "total");
  EXPECT_FAILS(aclmdlRIBuildBegin(nullptr, 0), kNull, "modelRI");
  EXPECT_FAILS(aclmdlRIGetId(captured_, nullptr), kNull, "modelRIId");
  EXPECT_FAILS(aclmdlRIDebugJsonPrint(captured_, nullptr, 0), kNull, "path");
  EXPECT_FAILS(aclmdlRICaptureThreadExchangeMode(nullptr), kNull, "mode");
  EXPECT_FAILS(aclmdlRICaptureEnd(capturing_, nullptr), kNull, "modelRI");
  EXPECT_FAILS(aclmdlRICondHandleCreate(model, 0, {}, nullptr), kNull, "handle");
  EXPECT_FAILS(aclmdlRICondHandleGetCondPtr(condition.handle, nullptr), kNull, "ptr");
  EXPECT_FAILS(aclmdlRIAddCondTask({condition.handle, kIf, 1, nullptr}, capturing_, 0), kNull,
               "modelRIArray");
  EXPECT_TRUE(outputs_.untouched());
  EXPECT_EQ(end_capture(capturing_), model);
}

}  // namespace
}  // namespace acl_test
