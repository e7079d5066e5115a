#include <algorithm>
#include <functional>
#include <numeric>
#include <string>
#include <thread>
#include <vector>

#include "tests/ascendc/kernels.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"
#include "tests/support/models.h"

namespace acl_test {
namespace {

using testing::internal::CaptureStdout;
using testing::internal::GetCapturedStdout;

class Printing : public AclTest {
 protected:
  static std::vector<int32_t> ramp(size_t count) {
    std::vector<int32_t> values(count);
    std::iota(values.begin(), values.end(), 0);
    return values;
  }

  static bool is_dump_of_ramp(const std::string& text, size_t count) {
    std::string expected;
    for (size_t i = 0; i < count; ++i) {
      const std::string number = std::to_string(i);
      expected.append("DumpTensor 1, block 0: [").append(number).append("] ").append(number) +=
          '\n';
    }
    return text == expected;
  }
};

TEST_F(Printing, HasTheFormatsOfC) {
  CaptureStdout();
  launch_print_formats(stream_);
  synchronize();
  EXPECT_EQ(GetCapturedStdout(),
            "8 -5000000000 -6 44 7\n"
            "only a format\n"
            "8 then 7\n"
            "[12345678] [] [abc] [(null)] [made  ]\n");
}

TEST_F(Printing, HasAppearedAfterAnyWait) {
  constexpr int kMinute = 60'000;
  aclrtEvent event = new_event();
  aclrtStream other = new_stream();
  const DeviceBuffer values(ramp(2));
  const auto launch = [&](aclrtStream stream) { launch_dump(1, values.data(), 2, stream); };
  const std::function<void()> waits[] = {
      [&] { MUST(aclrtSynchronizeStreamWithTimeout(stream_, kMinute)); },
      [&] { MUST(aclrtSynchronizeDeviceWithTimeout(kMinute)); },
      [&] { MUST(aclrtSynchronizeEvent(event)); },
      [&] {
        MUST(aclrtStreamWaitEvent(other, event));
        MUST(aclrtSynchronizeStream(other));
      },
      [&] {
        for (auto status = ACL_EVENT_RECORDED_STATUS_NOT_READY;
             status != ACL_EVENT_RECORDED_STATUS_COMPLETE; std::this_thread::yield()) {
          MUST(aclrtQueryEventStatus(event, &status));
        }
      }};
  aclmdlRI model = capture(launch);
  for (const auto& wait : waits) {
    for (const bool is_in_model : {false, true}) {
      CaptureStdout();
      is_in_model ? MUST(aclmdlRIExecuteAsync(model, stream_)) : launch(stream_);
      MUST(aclrtRecordEvent(event, stream_));
      wait();
      EXPECT_TRUE(is_dump_of_ramp(GetCapturedStdout(), 2)) << "wait " << &wait - waits;
    }
  }
}

TEST_F(Printing, KeepsTheLinesOfBlocksApart) {
  constexpr int kBlocks = 40;
  const DeviceBuffer values(ramp(3));
  CaptureStdout();
  launch_dump(kBlocks, values.data(), 3, stream_);
  synchronize();
  const std::string text = GetCapturedStdout();
  EXPECT_EQ(std::count(text.begin(), text.end(), '\n'), 3 * kBlocks);
  for (int block = 0; block < kBlocks; ++block) {
    EXPECT_TRUE(contains(text, {"DumpTensor 1, block " + std::to_string(block) + ": [2] 2\n"}));
  }
}

TEST_F(Printing, IsWholeOrSaysWhatWasCut) {
  constexpr size_t kCount = (1 << 20) + 100;
  const DeviceBuffer values(ramp(kCount));
  CaptureStdout();
  testing::internal::CaptureStderr();
  launch_dump(1, values.data(), kCount, stream_);
  synchronize();
  const std::string notice = testing::internal::GetCapturedStderr();
  const std::string text = GetCapturedStdout();
  // On a GPU, the format and the record's other fields take 8 of the 2^20 words.
  EXPECT_TRUE(is_dump_of_ramp(text, on_cpu() ? kCount : kCount - 108));
  EXPECT_EQ(notice.find("kernel output was cut: 108 ") == std::string::npos, on_cpu()) << notice;

  CaptureStdout();
  launch_dump(1, values.data(), 65536, stream_);
  synchronize();
  EXPECT_TRUE(is_dump_of_ramp(GetCapturedStdout(), 65536));
}

}  // namespace
}  // namespace acl_test
