// Draws from each distribution of aclrtRandomNumAsync. The five tasks share a seed and a counter in
// device memory, which each task advances, so no two of them reuse random bits.
#include <acl/acl.h>

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <vector>

#include "../common/runtime.h"

namespace {

using example::DeviceArray;
using example::require;
using Samples = std::vector<double>;

constexpr uint64_t kCount = 128;
constexpr uint64_t kSeed = 0;

// A parameter that is copied when the task is queued.
template <typename T>
aclrtRandomParaInfo immediate(T value) {
  aclrtRandomParaInfo parameter{};
  parameter.size = sizeof(value);
  std::memcpy(parameter.valueOrAddr, &value, sizeof(value));
  return parameter;
}

// A parameter that is read from device memory when the task runs.
template <typename T>
aclrtRandomParaInfo on_device(const DeviceArray<T>& value) {
  aclrtRandomParaInfo parameter = immediate(value.data());
  parameter.isAddr = 1;
  parameter.size = sizeof(T);
  return parameter;
}

// A BF16 is the upper half of a float.
uint16_t to_bf16(float value) {
  uint32_t bits = 0;
  std::memcpy(&bits, &value, sizeof(bits));
  return static_cast<uint16_t>(bits >> 16);
}

float from_bf16(uint16_t value) {
  const uint32_t bits = uint32_t{value} << 16;
  float result = 0;
  std::memcpy(&result, &bits, sizeof(result));
  return result;
}

class Generator {
 public:
  explicit Generator(aclrtStream stream) : stream_(stream) {}

  // Runs one task of kCount values, which fill `size` elements of type T.
  template <typename T>
  std::vector<T> draw(aclDataType type, const aclrtRandomNumFuncParaInfo& function,
                      std::size_t size = kCount) const {
    // All ones is NaN, -1 or a mask that drops nothing, and fails every check below.
    const DeviceArray<T> result(size);
    CHECK(aclrtMemset(result.data(), result.bytes(), 0xff, result.bytes()));

    aclrtRandomNumTaskInfo task{};
    task.dataType = type;
    task.randomNumFuncParaInfo = function;
    task.randomResultAddr = result.data();
    task.randomCounterAddr = counter_.data();
    task.randomSeed = immediate(kSeed);
    task.randomNum = immediate(kCount);
    CHECK(aclrtRandomNumAsync(&task, stream_, nullptr));
    CHECK(aclrtSynchronizeStream(stream_));
    return result.read();
  }

 private:
  aclrtStream stream_;
  DeviceArray<uint8_t> counter_{std::vector<uint8_t>(16, 0)};
};

template <typename T, typename Convert>
Samples to_samples(const std::vector<T>& values, Convert convert) {
  Samples samples;
  for (T value : values) {
    samples.push_back(convert(value));
  }
  return samples;
}

struct Expected {
  double lowest;
  double highest;
  double mean;
  double stddev;
};

// Prints the first samples, and checks the range, the mean and the spread of them all.
void report(const char* title, const Samples& samples, const Expected& expected) {
  double mean = 0;
  double mean_square = 0;
  for (double sample : samples) {
    require(sample >= expected.lowest && sample <= expected.highest, "every value in range");
    mean += sample / kCount;
    mean_square += sample * sample / kCount;
  }
  const double stddev = std::sqrt(mean_square - mean * mean);
  std::printf("%s\n ", title);
  for (std::size_t i = 0; i < 8; ++i) {
    std::printf(" %.4g", samples[i]);
  }
  std::printf(" ... mean %.2f, stddev %.2f\n", mean, stddev);

  const double standard_error = expected.stddev / std::sqrt(kCount);
  require(std::fabs(mean - expected.mean) < 4 * standard_error, "the distribution's mean");
  require(std::fabs(stddev - expected.stddev) < 3 * standard_error, "the distribution's spread");
}

void show_normal(const Generator& generator) {
  aclrtRandomNumFuncParaInfo function{};
  function.funcType = ACL_RT_RANDOM_NUM_FUNC_TYPE_NORMAL_DIS;
  function.paramInfo.normalDisInfo = {immediate(3.0F), immediate(2.0F)};
  const auto values = generator.draw<float>(ACL_FLOAT, function);
  report("normal FLOAT, mean 3, stddev 2", Samples(values.begin(), values.end()),
         {-HUGE_VAL, HUGE_VAL, 3, 2});
}

void show_truncated_normal(const Generator& generator) {
  aclrtRandomNumFuncParaInfo function{};
  function.funcType = ACL_RT_RANDOM_NUM_FUNC_TYPE_TRUNCATED_NORMAL_DIS;
  function.paramInfo.normalDisInfo = {immediate(to_bf16(1)), immediate(to_bf16(2))};
  const auto values = generator.draw<uint16_t>(ACL_BF16, function);
  // Cutting a normal off at two standard deviations leaves 0.88 of its spread.
  report("truncated normal BF16, mean 1, stddev 2", to_samples(values, from_bf16),
         {-3, 5, 1, 2 * 0.88});
}

void show_uniform_float16(const Generator& generator) {
  aclrtRandomNumFuncParaInfo function{};
  function.funcType = ACL_RT_RANDOM_NUM_FUNC_TYPE_UNIFORM_DIS;
  function.paramInfo.uniformDisInfo = {immediate(aclFloatToFloat16(1)),
                                       immediate(aclFloatToFloat16(2))};
  const auto values = generator.draw<aclFloat16>(ACL_FLOAT16, function);
  report("uniform FLOAT16, 1 to 2", to_samples(values, aclFloat16ToFloat),
         {1, std::nextafter(2.0, 1.0), 1.5, 1 / std::sqrt(12.0)});
}

void show_uniform_int32(const Generator& generator) {
  const DeviceArray<int32_t> max(std::vector<int32_t>{100});
  aclrtRandomNumFuncParaInfo function{};
  function.funcType = ACL_RT_RANDOM_NUM_FUNC_TYPE_UNIFORM_DIS;
  function.paramInfo.uniformDisInfo = {immediate(int32_t{1}), on_device(max)};
  const auto values = generator.draw<int32_t>(ACL_INT32, function);
  report("uniform INT32, 1 to 100", Samples(values.begin(), values.end()),
         {1, 99, 50, 99 / std::sqrt(12.0)});
}

// The type is the ratio's. The result is one bit for each value, and 1 means keep.
void show_dropout_mask(const Generator& generator) {
  aclrtRandomNumFuncParaInfo function{};
  function.funcType = ACL_RT_RANDOM_NUM_FUNC_TYPE_DROPOUT_BITMASK;
  function.paramInfo.dropoutBitmaskInfo = {immediate(0.4F)};
  const auto bytes = generator.draw<uint8_t>(ACL_FLOAT, function, kCount / 8);
  Samples bits;
  for (uint64_t i = 0; i < kCount; ++i) {
    bits.push_back((bytes[i / 8] >> (i % 8)) & 1);
  }
  report("dropout mask, ratio 0.4", bits, {0, 1, 0.6, std::sqrt(0.4 * 0.6)});
}

void show_all(aclrtStream stream) {
  const Generator generator(stream);
  show_normal(generator);
  show_truncated_normal(generator);
  show_uniform_float16(generator);
  show_uniform_int32(generator);
  show_dropout_mask(generator);
}

}  // namespace

int main() {
  CHECK(aclInit(nullptr));
  CHECK(aclrtSetDevice(0));
  aclrtStream stream = nullptr;
  CHECK(aclrtCreateStream(&stream));

  show_all(stream);

  CHECK(aclrtDestroyStream(stream));
  CHECK(aclrtResetDeviceForce(0));
  CHECK(aclFinalize());
}
