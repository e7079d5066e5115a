// Parameters that are read from device memory when the task runs.
#include <algorithm>
#include <cmath>

#include "tests/ops/random/fixture.h"
#include "tests/support/gate.h"

namespace acl_test::random {
namespace {

bool all_nan(const Numbers& values) {
  return std::all_of(values.begin(), values.end(), [](Number value) { return std::isnan(value); });
}

TEST_P(RandomKindTest, AddressesGiveWhatImmediatesGive) {
  for (uint64_t count : {0, 1, 101, 9001}) {
    const Request request = GetParam().with_count(count);
    set_counter(5);
    const Numbers expected = draw(request);
    set_counter(5);
    EXPECT_EQ(draw_indirect(request), expected) << request;
    EXPECT_EQ(counter(), 5 + request.blocks());
  }
}

TEST_F(RandomTest, EachParameterIsAnAddressOrNotByItself) {
  const Request request = {kUniform, ACL_INT64, -7, 1e12L};
  const DeviceBuffer result(request.result_bytes());
  store_parameters(request);
  aclrtRandomNumTaskInfo indirect = indirect_task(request, result.data());
  for (unsigned choice = 0; choice < 16; ++choice) {
    aclrtRandomNumTaskInfo info = task(request, result.data());
    first_of(info) = first_of((choice & 1) != 0 ? indirect : info);
    second_of(info) = second_of((choice & 2) != 0 ? indirect : info);
    info.randomSeed = ((choice & 4) != 0 ? indirect : info).randomSeed;
    info.randomNum = ((choice & 8) != 0 ? indirect : info).randomNum;
    result.fill();
    set_counter(0);
    run(info);
    EXPECT_TRUE(follows_stream(read_results(request, result.data()), request, 0)) << choice;
  }
}

TEST_F(RandomTest, OneTaskCanDrawTheSeedAndTheCountOfTheNext) {
  const Request chooser = {kUniform, ACL_UINT64, 50, 100, 2};
  const DeviceBuffer chosen(chooser.result_bytes());
  Request request = {kUniform, ACL_FLOAT, 0, 1};
  const DeviceBuffer result(request.result_bytes());
  aclrtRandomNumTaskInfo info = task(request, result.data());
  set_address(info.randomSeed, chosen.data<uint64_t>());
  set_address(info.randomNum, chosen.data<uint64_t>() + 1);

  const Gate gate(stream_);
  queue(task(chooser, chosen.data()));
  queue(info);
  gate.open();
  synchronize();

  request.seed = chosen.download<uint64_t>()[0];
  request.count = chosen.download<uint64_t>()[1];
  EXPECT_TRUE(follows_stream(read_results(request, result.data()), request, chooser.blocks()));
  EXPECT_EQ(counter(), chooser.blocks() + request.blocks());
}

TEST_P(RandomKindTest, ACountInMemoryStopsAtTheEndOfTheAllocation) {
  constexpr size_t kBytes = 256;
  constexpr size_t kOffset = 8;
  const Request& kind = GetParam();
  const size_t elements = (kBytes - kOffset) / kind.element_bytes();
  const Request fits = kind.with_count(kind.function == kMask ? 8 * elements : elements);
  void* memory = nullptr;
  MUST(aclrtMallocAlign32(&memory, kBytes, ACL_MEM_MALLOC_HUGE_FIRST));
  uint8_t* result = static_cast<uint8_t*>(memory) + kOffset;
  for (uint64_t count : {fits.count + 9, uint64_t{1} << 32, UINT64_MAX}) {
    MUST(aclrtMemset(memory, kBytes, kSentinel, kBytes));
    set_counter(0);
    store_parameters(kind.with_count(count));
    run(indirect_task(kind, result));
    EXPECT_TRUE(follows_stream(read_results(fits, result), fits, 0)) << count;
    EXPECT_EQ(counter(), fits.blocks()) << count;
  }
}

TEST_F(RandomTest, ACountInMemoryStopsBeforeTheTasksOwnInputs) {
  const Request fits = {kUniform, ACL_FLOAT, 0, 1, 2000};
  const DeviceBuffer pool(fits.result_bytes() + 3 + sizeof(uint64_t));
  uint8_t* count = pool.data<uint8_t>() + fits.result_bytes() + 3;
  write_device(count, UINT64_MAX);
  aclrtRandomNumTaskInfo info = task(fits, pool.data());
  set_address(info.randomNum, count);
  run(info);
  EXPECT_TRUE(follows_stream(read_results(fits, pool.data()), fits, 0));
  EXPECT_EQ(read_device<uint64_t>(count), UINT64_MAX);
  EXPECT_EQ(counter(), fits.blocks());
}

TEST_F(RandomTest, BadRealParametersInMemoryGiveNan) {
  for (aclDataType type : kRealTypes) {
    std::vector<Request> requests = {
        {kUniform, type, 2, 1}, {kNormal, type, 0, -1}, {kTruncated, type, 0, -1}};
    for (auto function : {kUniform, kNormal, kTruncated}) {
      for (Number bad : {NAN, INFINITY, -INFINITY}) {
        requests.push_back({function, type, bad, 1});
        requests.push_back({function, type, 0, bad});
      }
    }
    for (const Request& request : requests) {
      set_counter(0);
      EXPECT_TRUE(all_nan(draw_indirect(request))) << request;
      EXPECT_EQ(counter(), request.blocks()) << request;
    }
  }
}

TEST_F(RandomTest, AReversedIntegerRangeInMemoryGivesMin) {
  for (aclDataType id : kIntegerTypes) {
    const Request request = {kUniform, id, type_of(id).highest, type_of(id).lowest};
    EXPECT_EQ(draw_indirect(request), Numbers(request.count, request.first)) << request;
  }
}

TEST_F(RandomTest, ABadRatioInMemoryKeepsAllOrNothing) {
  const std::pair<Number, Number> cases[] = {
      {-0.5, 1}, {-INFINITY, 1}, {1.5, 0}, {INFINITY, 0}, {NAN, 0}};
  for (aclDataType type : kRealTypes) {
    for (const auto& [ratio, bit] : cases) {
      const Request request = {kMask, type, ratio};
      EXPECT_EQ(draw_indirect(request), Numbers(request.count, bit)) << request;
    }
  }
}

}  // namespace
}  // namespace acl_test::random
