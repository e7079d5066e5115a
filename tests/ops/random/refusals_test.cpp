#include <cmath>
#include <cstring>

#include "tests/ops/random/fixture.h"

namespace acl_test::random {
namespace {

constexpr aclError kNull = ACL_ERROR_INVALID_PARAM;

class RandomRefusalTest : public RandomTest {
 protected:
  aclrtRandomNumTaskInfo good() const { return task({kUniform, ACL_FLOAT, 0, 1}, result_.data()); }

  // The call fails with these words, and writes neither results nor the counter.
  void expect_refused(const aclrtRandomNumTaskInfo& info, aclError code,
                      const std::vector<std::string>& words) const {
    EXPECT_FAILS(aclrtRandomNumAsync(&info, stream_, nullptr), code, words);
    expect_nothing_written();
  }

  void expect_refused(const Request& request, const std::vector<std::string>& words) const {
    SCOPED_TRACE(request);
    expect_refused(task(request, result_.data()), kInvalid, words);
  }

  void expect_nothing_written() const {
    synchronize();
    EXPECT_TRUE(result_.untouched());
    EXPECT_EQ(counter(), 0U);
  }

  DeviceBuffer result_{1024};
};

TEST_F(RandomRefusalTest, BadArguments) {
  aclrtRandomNumTaskInfo info = good();
  EXPECT_FAILS(aclrtRandomNumAsync(nullptr, stream_, nullptr), kNull, "taskInfo", "null");
  EXPECT_FAILS(aclrtRandomNumAsync(&info, stream_, &info), kInvalid, "reserve", "null");
  aclrtStream destroyed = new_stream();
  MUST(aclrtDestroyStream(destroyed));
  EXPECT_FAILS(aclrtRandomNumAsync(&info, destroyed, nullptr), ACL_ERROR_RT_INVALID_HANDLE);
  set_immediate(info.randomNum, 0, sizeof(uint64_t));
  EXPECT_FAILS(aclrtRandomNumAsync(&info, destroyed, nullptr), ACL_ERROR_RT_INVALID_HANDLE);
  expect_nothing_written();
}

TEST_F(RandomRefusalTest, AnUnknownDistribution) {
  for (int value : {4, -1}) {
    aclrtRandomNumTaskInfo info = good();
    std::memcpy(&info.randomNumFuncParaInfo.funcType, &value, sizeof(value));
    expect_refused(info, kInvalid, {"funcType is " + std::to_string(value)});
  }
}

TEST_F(RandomRefusalTest, ATypeThatTheDistributionDoesNotTake) {
  for (auto function : {kMask, kNormal, kTruncated}) {
    for (aclDataType type : kIntegerTypes) {
      expect_refused({function, type, 0, 1}, {"dataType", type_of(type).name, "ACL_BF16"});
    }
  }
  for (aclDataType type : {ACL_DOUBLE, ACL_INT8, ACL_BOOL, ACL_DT_UNDEFINED}) {
    aclrtRandomNumTaskInfo info = good();
    info.dataType = type;
    expect_refused(info, kInvalid, {"dataType", "uniform", "ACL_UINT64"});
  }
}

TEST_F(RandomRefusalTest, BadBounds) {
  for (aclDataType type : kIntegerTypes) {
    expect_refused({kUniform, type, type_of(type).highest, type_of(type).lowest}, {"min", "max"});
  }
  expect_refused({kUniform, ACL_INT32, 1, -1}, {"min is 1", "-1"});
  for (aclDataType type : kRealTypes) {
    expect_refused({kUniform, type, 2.5, -1}, {"min is 2.5", "max", "-1"});
    expect_refused({kUniform, type, NAN, 1}, {"min", "nan", "finite"});
    expect_refused({kUniform, type, -HUGE_VALL, 1}, {"min is -inf", "finite"});
    expect_refused({kUniform, type, 0, INFINITY}, {"max is inf", "finite"});
  }
}

TEST_F(RandomRefusalTest, BadMomentsAndRatios) {
  for (aclDataType type : kRealTypes) {
    for (auto function : {kNormal, kTruncated}) {
      expect_refused({function, type, 0, -0.5}, {"stddev is -0.5", "not negative"});
      expect_refused({function, type, 0, NAN}, {"stddev", "nan"});
      expect_refused({function, type, 0, INFINITY}, {"stddev is inf"});
      expect_refused({function, type, NAN, 1}, {"mean", "nan"});
    }
    expect_refused({kMask, type, -0.25}, {"dropoutRation is -0.25", "0 to 1"});
    expect_refused({kMask, type, 1.5}, {"dropoutRation is 1.5", "0 to 1"});
    expect_refused({kMask, type, NAN}, {"dropoutRation", "nan"});
  }
}

TEST_F(RandomRefusalTest, MalformedParameters) {
  aclrtRandomNumTaskInfo info = good();
  const PinnedBuffer host(8);
  const std::pair<std::string, aclrtRandomParaInfo*> parameters[] = {
      {"min", &first_of(info)},
      {"max", &second_of(info)},
      {"randomSeed", &info.randomSeed},
      {"randomNum", &info.randomNum}};
  for (const auto& [name, parameter] : parameters) {
    const aclrtRandomParaInfo original = *parameter;
    for (int size : {0, 2, 255}) {
      parameter->size = size;
      expect_refused(
          info, kInvalid,
          {name + ".size is " + std::to_string(size), "expected " + std::to_string(original.size)});
    }
    parameter->isAddr = 2;
    expect_refused(info, kInvalid, {name + ".isAddr is 2"});
    set_address(*parameter, nullptr);
    expect_refused(info, kNull, {name, "null"});
    set_address(*parameter, host.data());
    expect_refused(info, kInvalid, {name});
    set_address(*parameter, result_.data<uint8_t>() - 1);
    expect_refused(info, kInvalid, {name, "overlaps"});
    *parameter = original;
  }
}

TEST_F(RandomRefusalTest, ACountThatDoesNotFit) {
  expect_refused({kUniform, ACL_FLOAT, 0, 1, 1 << 20},
                 {"randomNum is 1048576", "4194304 bytes", "randomResultAddr"});
  expect_refused({kMask, ACL_FLOAT, 0.5, 0, UINT64_MAX}, {"randomNum", "allocation"});
  expect_refused({kUniform, ACL_INT64, 0, 1, (uint64_t{1} << 61) + 1}, {"randomNum", "overflows"});
  expect_refused({kNormal, ACL_BF16, 0, 1, UINT64_MAX}, {"randomNum", "overflows"});
}

TEST_F(RandomRefusalTest, BadResultAddresses) {
  const Request request = {kUniform, ACL_FLOAT, 0, 1, 1};
  store_parameters(request);
  float host = 0;
  for (aclrtRandomNumTaskInfo info : {task(request, nullptr), indirect_task(request, nullptr)}) {
    expect_refused(info, kNull, {"randomResultAddr", "null"});
    info.randomResultAddr = &host;
    expect_refused(info, kInvalid, {"randomResultAddr"});
    info.randomResultAddr = result_.data<uint8_t>() + 2;
    expect_refused(info, kInvalid, {"randomResultAddr", "align"});
  }
}

TEST_F(RandomRefusalTest, BadCounterAddresses) {
  aclrtRandomNumTaskInfo info = good();
  info.randomCounterAddr = nullptr;
  expect_refused(info, kNull, {"randomCounterAddr", "null"});
  info.randomCounterAddr = result_.data<uint8_t>() + 400;
  expect_refused(info, kInvalid, {"randomCounterAddr", "overlaps"});
  void* memory = nullptr;
  MUST(aclrtMallocAlign32(&memory, 32, ACL_MEM_MALLOC_HUGE_FIRST));
  info.randomCounterAddr = static_cast<uint8_t*>(memory) + 17;
  expect_refused(info, kInvalid, {"randomCounterAddr"});
}

TEST_F(RandomRefusalTest, NoValuesNeedNoResultAddress) {
  run(task({kNormal, ACL_FLOAT, 0, 1, 0}, nullptr));
  expect_nothing_written();
}

}  // namespace
}  // namespace acl_test::random
