// The counter: carries, and one stream across tasks and model executions.
#include "tests/ops/random/fixture.h"

namespace acl_test::random {
namespace {

class ModelRandomTest : public RandomTest {};

TEST_F(RandomTest, TheCounterCarriesThroughAll128Bits) {
  for (int bits : {32, 64, 96, 128}) {
    // One count fits in a single block of threads, and the other does not.
    for (const Request& request :
         {Request{kUniform, ACL_FLOAT, 0, 1, 2001}, Request{kMask, ACL_FLOAT, 0.5, 0, 99}}) {
      const Counter start = (~Counter{0} >> (128 - bits)) - 2;
      set_counter(start);
      EXPECT_TRUE(follows_stream(draw(request), request, start)) << bits;
      EXPECT_EQ(counter(), start + request.blocks()) << bits;
    }
  }
}

TEST_P(RandomKindTest, QueuedTasksContinueOneStream) {
  const Request whole = GetParam().with_count(9048);
  const DeviceBuffer result(whole.result_bytes());
  size_t offset = 0;
  for (uint64_t count : {8, 9000, 40}) {
    queue(task(whole.with_count(count), result.data<uint8_t>() + offset));
    offset += whole.with_count(count).result_bytes();
  }
  synchronize();
  const Numbers pieces = read_results(whole, result.data());
  EXPECT_EQ(counter(), whole.blocks());
  set_counter(0);
  EXPECT_EQ(pieces, draw(whole));
}

TEST_F(ModelRandomTest, EachExecutionContinuesTheStream) {
  for (const Request& kind : every_kind()) {
    for (const Request& request : {kind, kind.with_count(2500)}) {
      const DeviceBuffer result(request.result_bytes());
      set_counter(0);
      aclmdlRI model = capture(task(request, result.data()));
      synchronize();
      EXPECT_TRUE(result.untouched());
      for (uint64_t execution = 0; execution < 2; ++execution) {
        ASSERT_EQ(counter(), execution * request.blocks());
        execute(model);
        EXPECT_TRUE(follows_stream(read_results(request, result.data()), request,
                                   execution * request.blocks()));
      }
      EXPECT_OK(aclmdlRIDestroy(model));
    }
  }
}

TEST_F(ModelRandomTest, EachExecutionReadsTheParametersAgain) {
  const Request requests[] = {{kUniform, ACL_INT32, -5, 5, 3000, 1},
                              {kUniform, ACL_INT32, 0, 1, 0, 2},
                              {kUniform, ACL_INT32, 100, 1000, 7, 3}};
  const DeviceBuffer result(requests[0].result_bytes());
  aclmdlRI model = capture(indirect_task(requests[0], result.data()));
  Counter start = 0;
  for (const Request& request : requests) {
    result.fill();
    store_parameters(request);
    execute(model);
    EXPECT_TRUE(follows_stream(read_results(request, result.data()), request, start));
    EXPECT_EQ(read_device<uint8_t>(result.data<uint8_t>() + request.result_bytes()), kSentinel);
    start += request.blocks();
    EXPECT_EQ(counter(), start);
  }
}

TEST_F(ModelRandomTest, OnlyABranchThatRunsAdvancesTheCounter) {
  const Request request = {kNormal, ACL_FLOAT, 0, 1, 2000};
  const DeviceBuffer result(request.result_bytes());
  aclrtStream parent = new_stream();
  aclmdlRI model = nullptr;
  aclmdlRI branch = nullptr;
  aclmdlRICaptureStatus status;
  aclmdlRICondHandle handle = nullptr;
  uint64_t* word = nullptr;
  MUST(aclmdlRICaptureBegin(parent, ACL_MODEL_RI_CAPTURE_MODE_RELAXED));
  MUST(aclmdlRICaptureGetInfo(parent, &status, &model));
  MUST(aclmdlRICondHandleCreate(model, 0, {}, &handle));
  MUST(aclmdlRICondHandleGetCondPtr(handle, &word));
  MUST(aclmdlRIAddCondTask({handle, ACL_MODEL_RI_COND_TYPE_IF, 1, &branch}, parent, 0));
  MUST(aclmdlRICaptureToModelRIBegin(stream_, branch, ACL_MODEL_RI_CAPTURE_MODE_RELAXED));
  queue(task(request, result.data()));
  MUST(aclmdlRICaptureEnd(stream_, &branch));
  MUST(aclmdlRICaptureEnd(parent, &model));

  for (uint64_t taken : {1, 0, 1}) {
    write_device(word, taken);
    execute(model);
  }
  EXPECT_EQ(counter(), 2 * request.blocks());
  EXPECT_TRUE(follows_stream(read_results(request, result.data()), request, request.blocks()));
}

TEST_F(RandomTest, CountsPastTwoToThe32) {
  if (on_cpu()) {
    GTEST_SKIP() << "the CPU device would have to compute every value";
  }
  constexpr uint64_t kTailStart = (uint64_t{1} << 32) + (1 << 20) - 64;
  constexpr uint64_t kTailCount = 61;
  for (const Request& kind : {Request{kMask, ACL_FLOAT, 0.5}, Request{kUniform, ACL_BF16, 0, 1}}) {
    const Request request = kind.with_count(kTailStart + kTailCount);
    const Request before_tail = kind.with_count(kTailStart);
    const Request head = kind.with_count(64);
    const Request tail = kind.with_count(kTailCount);
    void* memory = nullptr;
    const aclError allocated =
        aclrtMalloc(&memory, request.result_bytes() + 1, ACL_MEM_MALLOC_HUGE_FIRST);
    if (allocated == ACL_ERROR_RT_MEMORY_ALLOCATION && !gpusim::active()) {
      GTEST_SKIP() << "the GPU has no room for " << request;
    }
    ASSERT_OK(allocated);
    auto* result = static_cast<uint8_t*>(memory);
    write_device(result + request.result_bytes(), kSentinel);
    set_counter(0);

    gpusim::run_only_blocks(1, 1);
    run(task(request, result));
    gpusim::run_all_blocks();

    EXPECT_TRUE(follows_stream(read_results(head, result), head, 0));
    EXPECT_TRUE(follows_stream(read_results(tail, result + before_tail.result_bytes()), tail,
                               before_tail.blocks()));
    EXPECT_EQ(read_device<uint8_t>(result + request.result_bytes()), kSentinel);
    EXPECT_EQ(counter(), request.blocks());
    EXPECT_OK(aclrtFree(memory));
  }
}

}  // namespace
}  // namespace acl_test::random
