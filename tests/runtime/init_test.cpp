#include <filesystem>
#include <string>
#include <thread>

#include "tests/support/fixture.h"
#include "tests/support/host.h"
#include "tests/support/integers.h"
#include "tests/support/models.h"
#include "tests/support/tensors.h"

namespace acl_test {
namespace {

TEST(Init, SucceedsAgainBeforeAndAfterFinalize) {
  for (int round = 0; round < 2; ++round) {
    ASSERT_OK(aclInit(nullptr));
    ASSERT_OK(aclInit(""));
    ASSERT_OK(aclrtSetDevice(0));
    {
      const Digits digits;
      digits.append(7, nullptr);
      ASSERT_OK(aclrtSynchronizeDevice());
      EXPECT_EQ(digits.get(), 7);
    }
    ASSERT_OK(aclFinalize());
    EXPECT_FAILS(aclFinalize(), ACL_ERROR_REPEAT_FINALIZE);
  }
}

TEST(Init, FinalizeReferenceTearsDownAtZero) {
  ASSERT_OK(aclInit(nullptr));
  ASSERT_OK(aclInit(nullptr));
  ASSERT_OK(aclInit(nullptr));
  ASSERT_OK(aclrtSetDevice(0));
  aclrtStream stream = new_stream();
  uint64_t count = 99;
  ASSERT_OK(aclFinalizeReference(&count));
  EXPECT_EQ(count, 2);
  ASSERT_OK(aclFinalizeReference(nullptr));
  EXPECT_OK(aclrtSynchronizeStream(stream));
  ASSERT_OK(aclFinalizeReference(&count));
  EXPECT_EQ(count, 0);
  EXPECT_FAILS(aclrtSynchronizeStream(stream), ACL_ERROR_RT_INVALID_HANDLE);
  EXPECT_FAILS(aclFinalizeReference(&count), ACL_ERROR_REPEAT_FINALIZE);
}

TEST(Init, IsNotNeededBeforeOtherCalls) {
  ASSERT_OK(aclrtSetDevice(0));
  EXPECT_OK(aclrtDestroyStream(new_stream()));
  EXPECT_OK(aclrtResetDeviceForce(0));
}

TEST(Init, GivesTheDefaultDeviceToEveryThreadUntilFinalize) {
  const auto with_default = [](const std::string& value) {
    return aclInit(TemporaryFile(R"({"defaultDevice": {"default_device": )" + value + "}}").path());
  };
  EXPECT_FAILS(with_default(R"("first")"), ACL_ERROR_INVALID_PARAM, "is first");
  EXPECT_FAILS(with_default(R"("99")"), ACL_ERROR_RT_INVALID_DEVICEID, "default_device");
  uint32_t count = 0;
  ASSERT_OK(aclrtGetDeviceCount(&count));
  const int32_t last = static_cast<int32_t>(count) - 1;
  ASSERT_OK(with_default('"' + std::to_string(last) + '"'));
  int32_t device = -1;
  int32_t active = -1;
  ASSERT_OK(aclrtGetDevice(&device));
  EXPECT_EQ(device, last);
  ASSERT_OK(aclrtGetPrimaryCtxState(last, nullptr, &active));
  EXPECT_EQ(active, 0);
  aclrtStream stream = new_stream();
  {
    const Digits digits;
    std::thread([&] { digits.append(7, stream); }).join();
    ASSERT_OK(aclrtSynchronizeStream(stream));
    EXPECT_EQ(digits.get(), 7);
  }
  ASSERT_OK(aclFinalize());
  EXPECT_FAILS(aclrtGetDevice(&device), ACL_ERROR_RT_CONTEXT_NULL);
}

TEST(Init, AcceptsAnyJsonFileWithoutBadDumpSettings) {
  EXPECT_FAILS(aclInit(TemporaryFile(R"({"dump": {"dump_list": []}})").path()),
               ACL_ERROR_INVALID_DUMP_CONFIG, "dump_path is missing");
  for (const char* text : {"{}", R"({"dump": {}, "profiler": [1, "é"]})", "\xef\xbb\xbf{}",
                           "{\r\n  \"a\": 1\r\n}\r\n", "\xef\xbb\xbf{\r\n}\r\n"}) {
    const TemporaryFile file(text);
    ASSERT_OK(aclInit(file.path())) << text;
    ASSERT_OK(aclFinalize());
  }
}

TEST(Init, RefusesABadFileAndDoesNotCountTheCall) {
  ASSERT_OK(aclInit(nullptr));
  const TemporaryFile missing;
  EXPECT_FAILS(aclInit(missing.path()), ACL_ERROR_INVALID_FILE, missing.path());
  const std::string directory = std::filesystem::path(missing.path()).parent_path();
  EXPECT_FAILS(aclInit(directory.c_str()), ACL_ERROR_INVALID_FILE, directory);
  for (const std::string& text :
       std::vector<std::string>{"{", "{} x", "a=1", "\xff\xfe{", std::string(200'000, '[')}) {
    const TemporaryFile file(text);
    EXPECT_FAILS(aclInit(file.path()), ACL_ERROR_PARSE_FILE, file.path());
  }
  uint64_t count = 99;
  ASSERT_OK(aclFinalizeReference(&count));
  EXPECT_EQ(count, 0);
}

using Finalize = AclTest;

TEST_F(Finalize, DestroysEveryRuntimeObject) {
  aclrtContext context = nullptr;
  ASSERT_OK(aclrtCreateContext(&context, 0));
  aclrtEvent event = new_event();
  aclmdlRI built = begin_build();
  void* device = nullptr;
  void* pinned = nullptr;
  ASSERT_OK(aclrtMalloc(&device, 8, ACL_MEM_MALLOC_HUGE_FIRST));
  ASSERT_OK(aclrtMallocHost(&pinned, 8));
  aclmdlRI open_capture = begin_capture(new_stream(), kGlobal);

  ASSERT_OK(aclFinalize());
  ASSERT_OK(aclInit(nullptr));
  int32_t id = 0;
  EXPECT_FAILS(aclrtGetDevice(&id), ACL_ERROR_RT_CONTEXT_NULL);
  ASSERT_OK(aclrtSetDevice(0));
  EXPECT_FAILS(aclrtSetCurrentContext(context), ACL_ERROR_RT_INVALID_HANDLE);
  EXPECT_FAILS(aclrtDestroyStream(stream_), ACL_ERROR_RT_INVALID_HANDLE);
  EXPECT_FAILS(aclrtDestroyEvent(event), ACL_ERROR_RT_INVALID_HANDLE);
  EXPECT_FAILS(aclmdlRIDestroy(built), ACL_ERROR_RT_INVALID_HANDLE);
  EXPECT_FAILS(aclmdlRIDestroy(open_capture), ACL_ERROR_RT_INVALID_HANDLE);
  EXPECT_FAILS(aclrtFree(device), ACL_ERROR_RT_PARAM_INVALID);
  EXPECT_FAILS(aclrtFreeHost(pinned), ACL_ERROR_RT_PARAM_INVALID);
  EXPECT_EQ(Word(5).get(), 5) << "the open capture must no longer forbid blocking copies";
}

TEST_F(Finalize, WaitsForQueuedWork) {
  void* device = nullptr;
  ASSERT_OK(aclrtMalloc(&device, 8, ACL_MEM_MALLOC_HUGE_FIRST));
  int64_t result = 0;
  aclmdlRI model = capture([&](aclrtStream stream) {
    MUST(aclrtMemsetAsync(device, 8, 0xff, 8, stream));
    copy_word(&result, device, ACL_MEMCPY_DEVICE_TO_HOST, stream);
  });
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  ASSERT_OK(aclFinalize());
  EXPECT_EQ(result, -1);
  ASSERT_OK(aclInit(nullptr));
}

TEST_F(Finalize, LeavesTensorsAndScalars) {
  const int64_t size = 3;
  int64_t one = 1;
  aclTensor* tensor =
      aclCreateTensor(&size, 1, ACL_FLOAT, &one, 0, ACL_FORMAT_ND, &size, 1, nullptr);
  aclScalar* scalar = aclCreateScalar(&one, ACL_INT64);
  ASSERT_OK(aclFinalize());
  EXPECT_OK(aclDestroyTensor(tensor));
  EXPECT_OK(aclDestroyScalar(scalar));
  ASSERT_OK(aclInit(nullptr));
}

TEST(Version, IsThatOfTheHeaders) {
  int32_t major = -1;
  int32_t minor = -1;
  int32_t patch = -1;
  EXPECT_FAILS(aclrtGetVersion(&major, &minor, nullptr), ACL_ERROR_INVALID_PARAM, "patchVersion");
  EXPECT_EQ(major, -1);
  ASSERT_OK(aclrtGetVersion(&major, &minor, &patch));
  EXPECT_EQ(major, ACL_MAJOR_VERSION);
  EXPECT_EQ(minor, ACL_MINOR_VERSION);
  EXPECT_EQ(patch, ACL_PATCH_VERSION);
}

}  // namespace
}  // namespace acl_test
