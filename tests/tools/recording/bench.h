// What the scenarios work with. It frees everything at its end.
#pragma once

#include <cstring>
#include <memory>
#include <numeric>
#include <vector>

#include "aclnn/aclnn_base.h"
#include "aclnnop/aclnn_neg.h"
#include "examples/common/runtime.h"

#define RUN(bench, name, ...) (bench).run(name##GetWorkspaceSize, name, __VA_ARGS__)

namespace acl_test {

using Sizes = std::vector<int64_t>;

class Bench {
 public:
  Bench() {
    CHECK(aclrtSetDevice(0));
    CHECK(aclrtCreateStream(&stream));
  }
  Bench(const Bench&) = delete;
  Bench& operator=(const Bench&) = delete;
  ~Bench() {
    CHECK(aclrtSynchronizeStream(stream));
    CHECK(aclrtDestroyStream(stream));
  }

  template <typename T>
  void* upload(const std::vector<T>& values) {
    return keep(std::make_shared<example::DeviceArray<T>>(values))->data();
  }

  // 0, 1, 2 ...
  void* ramp(std::size_t count) {
    std::vector<float> values(count);
    std::iota(values.begin(), values.end(), 0.0F);
    return upload(values);
  }

  // A list must take it over, or else own().
  static aclTensor* member(void* data, const Sizes& shape, aclDataType type = ACL_FLOAT,
                           const Sizes& strides = {}, int64_t offset = 0) {
    return aclCreateTensor(shape.data(), shape.size(), type,
                           strides.empty() ? nullptr : strides.data(), offset, ACL_FORMAT_ND,
                           shape.data(), shape.size(), data);
  }

  aclTensor* tensor(void* data, const Sizes& shape, aclDataType type = ACL_FLOAT,
                    const Sizes& strides = {}, int64_t offset = 0) {
    return own(member(data, shape, type, strides, offset), aclDestroyTensor);
  }

  aclScalar* scalar(float value) {
    return own(aclCreateScalar(&value, ACL_FLOAT), aclDestroyScalar);
  }

  template <typename Handle>
  Handle* own(Handle* handle, int (*destroy)(const Handle*)) {
    return keep(std::shared_ptr<Handle>(handle, destroy));
  }

  template <typename Plan, typename Launch, typename... Arguments>
  void run(Plan plan, Launch launch, Arguments... arguments) {
    uint64_t size = 0;
    aclOpExecutor* executor = nullptr;
    CHECK(plan(arguments..., &size, &executor));
    CHECK(launch(shared_workspace != nullptr ? shared_workspace : workspace(size), size, executor,
                 stream));
  }

  // Uniform floats in [0, 1).
  void draw(void* result, uint64_t count) { CHECK(try_to_draw(result, count, 1.0F)); }

  aclError try_to_draw(void* result, uint64_t count, float max) {
    aclrtRandomNumTaskInfo task{};
    task.dataType = ACL_FLOAT;
    task.randomNumFuncParaInfo.funcType = ACL_RT_RANDOM_NUM_FUNC_TYPE_UNIFORM_DIS;
    task.randomNumFuncParaInfo.paramInfo.uniformDisInfo = {immediate(0.0F), immediate(max)};
    task.randomResultAddr = result;
    task.randomCounterAddr = counter_;
    task.randomSeed = immediate(seed);
    task.randomNum = immediate(count);
    return aclrtRandomNumAsync(&task, stream, nullptr);
  }

  void prepare_to_draw() { counter_ = upload(std::vector<uint64_t>{5, 0}); }

  std::vector<float> print(const void* data, std::size_t count) const {
    std::vector<float> values(count);
    const std::size_t bytes = count * sizeof(float);
    CHECK(aclrtSynchronizeStream(stream));
    CHECK(aclrtMemcpy(values.data(), bytes, data, bytes, ACL_MEMCPY_DEVICE_TO_HOST));
    std::printf("%.9g\n", std::accumulate(values.begin(), values.end(), 0.0));
    return values;
  }

  aclrtStream stream = nullptr;
  uint64_t seed = 7;
  void* shared_workspace = nullptr;

 private:
  template <typename T>
  static aclrtRandomParaInfo immediate(T value) {
    aclrtRandomParaInfo parameter{};
    parameter.size = sizeof value;
    std::memcpy(parameter.valueOrAddr, &value, sizeof value);
    return parameter;
  }

  void* workspace(std::size_t size) {
    return keep(std::make_shared<example::DeviceArray<char>>(size))->data();
  }

  template <typename T>
  T* keep(const std::shared_ptr<T>& owned) {
    owned_.push_back(owned);
    return owned.get();
  }

  std::vector<std::shared_ptr<void>> owned_;
  void* counter_ = nullptr;
};

constexpr aclrtMemcpyKind kToHost = ACL_MEMCPY_DEVICE_TO_HOST;
constexpr aclrtMemcpyKind kToDevice = ACL_MEMCPY_HOST_TO_DEVICE;

inline void negate(Bench& bench, void* from, void* to, int64_t count) {
  RUN(bench, aclnnNeg, bench.tensor(from, {count}), bench.tensor(to, {count}));
}

template <typename Work>
aclmdlRI capture(const Bench& bench, Work work) {
  aclmdlRI model = nullptr;
  CHECK(aclmdlRICaptureBegin(bench.stream, ACL_MODEL_RI_CAPTURE_MODE_GLOBAL));
  work();
  CHECK(aclmdlRICaptureEnd(bench.stream, &model));
  return model;
}

inline void execute(const Bench& bench, aclmdlRI model) {
  CHECK(aclmdlRIExecuteAsync(model, bench.stream));
  CHECK(aclrtSynchronizeStream(bench.stream));
}

}  // namespace acl_test
