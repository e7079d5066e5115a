#include <cmath>
#include <cstdio>
#include <numeric>
#include <thread>
#include <vector>

#include "examples/ascend_c/kernels.h"
#include "tests/ascendc/kernels.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"
#include "tests/support/models.h"

namespace acl_test {
namespace {

class KernelLaunch : public AclTest {
 protected:
  StreamWork append(int digit) const {
    return [this, digit](aclrtStream stream) { launch_append(word_.data(), digit, stream); };
  }

  int64_t digits() const {
    synchronize();
    return read_device<int64_t>(word_.data());
  }

  DeviceBuffer word_{std::vector<int64_t>{0}};
};

TEST_F(KernelLaunch, RunsScalarCodeOnceForEachBlock) {
  const DeviceBuffer words(std::vector<int32_t>(300));
  launch_mark_blocks(300, words.data(), stream_);
  synchronize();
  std::vector<int32_t> expected(300);
  std::iota(expected.begin(), expected.end(), 300001);
  EXPECT_EQ(words.download<int32_t>(), expected);
}

TEST_F(KernelLaunch, MayBeWrittenInManyWays) {
  std::vector<int64_t> expected(17);
  std::iota(expected.begin(), expected.end(), 0);
  const DeviceBuffer words(expected.size() * sizeof(int64_t));
  launch_in_every_way(words.data<int64_t>(), stream_);
  synchronize();
  EXPECT_EQ(words.download<int64_t>(), expected);
}

TEST_F(KernelLaunch, RunsTheCodeOfItsOwnFile) {
  const DeviceBuffer words(10 * sizeof(int64_t));
  const int launches = launch_namesakes_of_two(words.data<int64_t>(), stream_);
  EXPECT_EQ(launch_namesakes_of_three(words.data<int64_t>() + 5, stream_), launches + 1);
  synchronize();
  EXPECT_EQ(words.download<int64_t>(), (std::vector<int64_t>{2, 4, 2, 2, 2, 3, 9, 3, 3, 3}));
}

TEST_F(KernelLaunch, BlocksMayWaitForEachOther) {
  int64_t cores = 0;
  MUST(aclrtGetDeviceInfo(0, ACL_DEV_ATTR_VECTOR_CORE_NUM, &cores));
  for (const Polling polling : {Polling::kVolatile, Polling::kGetValue, Polling::kDataCopy}) {
    if (gpusim::active() && polling != Polling::kVolatile) {
      continue;  // It starts a second block only if the first one spins on a volatile word.
    }
    // On a GPU, a block with local buffers fills a multiprocessor.
    const int blocks = on_cpu() || polling != Polling::kDataCopy ? 48 : static_cast<int>(cores);
    const DeviceBuffer words(std::vector<int32_t>(8 * blocks));
    launch_barrier(blocks, polling, words.data(), stream_);
    synchronize();
    const std::vector<int32_t> found = words.download<int32_t>();
    for (int block = 0; block < blocks; ++block) {
      ASSERT_EQ(found[8 * block + 1], blocks * (blocks + 1) / 2);
    }
  }
}

TEST_F(KernelLaunch, IsOrderedWithOtherWork) {
  aclrtStream other = new_stream();
  append(9)(stream_);
  MUST(aclrtMemsetAsync(word_.data(), 8, 0, 8, stream_));
  append(1)(stream_);
  order(stream_, other);
  append(2)(other);
  order(other, stream_);
  append(3)(stream_);
  EXPECT_EQ(digits(), 123);
}

TEST_F(KernelLaunch, UsesTheDefaultStreamForNull) {
  append(4)(nullptr);
  MUST(aclrtSynchronizeStream(nullptr));
  EXPECT_EQ(digits(), 4);
}

TEST_F(KernelLaunch, IsCapturedAndLegalInBranches) {
  aclmdlRI model = begin_capture(stream_);
  const Condition choice = new_condition(model);
  const Condition passes = new_condition(model, 2, true);
  append(1)(stream_);
  add_conditional(stream_, choice, kIf, {append(2), append(3)});
  add_conditional(stream_, passes, kWhile, {[&](aclrtStream stream) {
                    append(4)(stream);
                    launch_count_down(stream, passes.word);
                  }});
  end_capture(stream_);
  EXPECT_EQ(digits(), 0);
  for (const uint64_t word : {1, 0}) {
    write_device(choice.word, word);
    MUST(aclmdlRIExecuteAsync(model, stream_));
    synchronize();
  }
  EXPECT_EQ(digits(), 12441344);
}

TEST_F(KernelLaunch, WorksOnEachDeviceAndThread) {
  uint32_t devices = 0;
  MUST(aclrtGetDeviceCount(&devices));
  std::vector<std::jthread> threads;
  threads.reserve(4);
  for (uint32_t thread = 0; thread < 4; ++thread) {
    threads.emplace_back([=] {
      MUST(aclrtSetDevice(static_cast<int32_t>(thread % devices)));
      // More blocks than multiprocessors, so that they hand their scratch memory on.
      constexpr int kBlocks = 20;
      const DeviceBuffer sums(8 * kBlocks * sizeof(int32_t));
      aclrtStream stream = new_stream();
      launch_fill_local_memory(kBlocks, sums.data(), stream);
      MUST(aclrtSynchronizeStream(stream));
      const std::vector<int32_t> actual = sums.download<int32_t>();
      for (int i = 0; i < 8 * kBlocks; ++i) {
        ASSERT_EQ(actual[i], i * 6144);
      }
    });
  }
}

TEST_F(KernelLaunch, QueuesAndScalarsAnswerRightly) {
  const std::vector<int32_t> expected = {3, 0, 10, 11, 12, 16, 77, 2048, 2050, 256, 7};
  const DeviceBuffer answers(expected.size() * sizeof(int32_t));
  launch_ask_queue(answers.data(), stream_);
  synchronize();
  EXPECT_EQ(answers.download<int32_t>(), expected);
}

TEST_F(KernelLaunch, ScalarCodeHasConstantsAndHalves) {
  const std::vector<float> expected = {
      138.25, 'b', -0.0, 2048, 2052, 65504, INFINITY, 0,       0x1p-23,    -INFINITY,
      0,      1,   -0.5, 2048, 1,    1,     -65504,   0x1p-14, 0x1.fep127, 0x1p-7};
  const DeviceBuffer answers(expected.size() * sizeof(float));
  launch_use_scalars(answers.data(), stream_);
  synchronize();
  EXPECT_EQ(answers.download<float>(), expected);
  EXPECT_TRUE(std::signbit(answers.download<float>()[2]));
}

TEST_F(KernelLaunch, Prints) {
  const DeviceBuffer words(std::vector<int64_t>{-5000000000, 6});
  testing::internal::CaptureStdout();
  launch_print(words.data(), stream_);
  synchronize();
  EXPECT_EQ(testing::internal::GetCapturedStdout(),
            "from the   host\n"
            "block 0 of 1:  1.50 text c ff 100%\n"
            "plain\n"
            "in print\n"
            "-5000000000 2.000000\n"
            "DumpTensor 7, block 0: [0] 0.5\n"
            "DumpTensor 7, block 0: [1] 1.5\n"
            "DumpTensor 8, block 0: [0] -5000000000\n"
            "DumpTensor 8, block 0: [1] 6\n");
}

TEST_F(KernelLaunch, ABadBlockCountSurfacesAtTheNextSynchronise) {
  for (const int64_t blocks : {int64_t{0}, int64_t{-1}, int64_t{1} << 32}) {
    launch_mark_blocks(blocks, word_.data(), stream_);
    EXPECT_FAILS(aclrtSynchronizeStream(stream_), kInvalid, "kernel mark_blocks did not start",
                 "blocks is " + std::to_string(blocks));
  }
  EXPECT_EQ(digits(), 0);
}

TEST_F(KernelLaunch, WithNoStreamToReportToItSaysSo) {
  aclrtStream gone = new_stream();
  MUST(aclrtDestroyStream(gone));
  testing::internal::CaptureStderr();
  append(1)(gone);
  call_without_launching(word_.data());
  EXPECT_TRUE(contains(testing::internal::GetCapturedStderr(),
                       {"acl_test::append did not start: stream", "with no <<<"}));
  EXPECT_EQ(digits(), 0);
}

TEST_F(KernelLaunch, TheVectorAddMovesEachByteOnce) {
  constexpr uint64_t kLength = 40 * kTileLength + 24;
  const DeviceBuffer x(std::vector<float>(kLength, 1));
  const DeviceBuffer y(std::vector<float>(kLength, 2));
  const DeviceBuffer sum(kLength * sizeof(float));
  launch_add(1, stream_, x.data(), y.data(), sum.data(), 8);
  synchronize();
  gpusim::reset_counters();
  launch_add(8, stream_, x.data(), y.data(), sum.data(), kLength);
  synchronize();
  const gpusim::Counters counters = gpusim::counters();
  EXPECT_EQ(sum.download<float>(), std::vector<float>(kLength, 3));
  if (gpusim::active()) {
    const double ratio = 32.0 *
                         static_cast<double>(counters.sectors_loaded + counters.sectors_stored) /
                         (3 * kLength * sizeof(float));
    RecordProperty("traffic", std::to_string(ratio));
    EXPECT_GE(ratio, 1);
    EXPECT_LE(ratio, 1.05);
  }
}

}  // namespace
}  // namespace acl_test
