// Builds a model from five streams that start each other. A value in device memory picks the path
// each time the model runs:
//
//   s1: add1 --(num == 1)--> s3: add3 ------------> end
//            --(num == 2)--> s4 ----> s2: add2 ---> end
#include <acl/acl.h>

#include <array>
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

#include "../common/add.h"

namespace {

using example::Add;
using example::FloatTensor;
using example::kElements;
using example::kSentinel;

constexpr float kAlpha = 1.2F;
constexpr float kOther = 2.0F;

struct DeviceInt : example::DeviceArray<int32_t> {
  explicit DeviceInt(int32_t value) : DeviceArray(std::vector<int32_t>{value}) {}
};

// Everything that the model's tasks refer to. Add k computes out[k - 1] = k + kAlpha * kOther.
struct Data {
  // The model uploads these two each time it runs.
  std::vector<float> host_self1 = std::vector<float>(kElements, 1.0F);
  std::vector<float> host_other = std::vector<float>(kElements, kOther);

  FloatTensor self1{kSentinel};
  FloatTensor self2{2.0F};
  FloatTensor self3{3.0F};
  FloatTensor other{kSentinel};
  std::array<FloatTensor, 3> out{FloatTensor(kSentinel), FloatTensor(kSentinel),
                                 FloatTensor(kSentinel)};
  Add add1{self1, other, kAlpha, out[0]};
  Add add2{self2, other, kAlpha, out[1]};
  Add add3{self3, other, kAlpha, out[2]};

  DeviceInt target{0};
  DeviceInt num{0};
  DeviceInt one{1};
  DeviceInt two{2};
};

using BoundStreams = std::array<aclrtStream, 5>;

void upload(const FloatTensor& tensor, const std::vector<float>& values, aclrtStream stream) {
  CHECK(aclrtMemcpyAsync(tensor.data(), tensor.bytes(), values.data(), tensor.bytes(),
                         ACL_MEMCPY_HOST_TO_DEVICE, stream));
}

// Work queued on a bound stream does not run: it becomes part of the model.
aclmdlRI build_model(const BoundStreams& streams, const Data& data) {
  const auto [s1, s2, s3, s4, end] = streams;
  aclmdlRI model = nullptr;
  CHECK(aclmdlRIBuildBegin(&model, 0));
  // A head stream starts with the model. The others wait until a task activates them.
  CHECK(aclmdlRIBindStream(model, s1, ACL_MODEL_STREAM_FLAG_HEAD));
  for (aclrtStream stream : {s2, s3, s4, end}) {
    CHECK(aclmdlRIBindStream(model, stream, ACL_MODEL_STREAM_FLAG_DEFAULT));
  }

  upload(data.self1, data.host_self1, s1);
  upload(data.other, data.host_other, s1);
  data.add1.launch(s1);
  CHECK(aclrtMemcpyAsync(data.num.data(), data.num.bytes(), data.target.data(), data.target.bytes(),
                         ACL_MEMCPY_DEVICE_TO_DEVICE, s1));

  data.add2.launch(s2);
  CHECK(aclrtActiveStream(end, s2));

  data.add3.launch(s3);
  CHECK(aclrtActiveStream(end, s3));

  CHECK(aclrtSwitchStream(data.num.data(), ACL_RT_EQUAL, data.one.data(), ACL_RT_SWITCH_INT32, s3,
                          nullptr, s1));
  CHECK(aclrtSwitchStream(data.num.data(), ACL_RT_EQUAL, data.two.data(), ACL_RT_SWITCH_INT32, s4,
                          nullptr, s1));

  CHECK(aclrtActiveStream(s2, s4));

  CHECK(aclmdlRIEndTask(model, end));
  CHECK(aclmdlRIBuildEnd(model, nullptr));
  return model;
}

// Runs the model, and checks that only `skipped_add` left its output alone.
void run_model(aclmdlRI model, const Data& data, int32_t target, std::size_t skipped_add,
               aclrtStream execution, aclrtStream readback) {
  std::printf("target = %d\n", target);
  data.target.fill(target);
  for (const FloatTensor& out : data.out) {
    out.fill(kSentinel);
  }
  CHECK(aclmdlRIExecuteAsync(model, execution));
  CHECK(aclrtSynchronizeStream(execution));

  for (std::size_t k = 1; k <= data.out.size(); ++k) {
    const FloatTensor& out = data.out[k - 1];
    std::vector<float> values(kElements);
    CHECK(aclrtMemcpyAsync(values.data(), out.bytes(), out.data(), out.bytes(),
                           ACL_MEMCPY_DEVICE_TO_HOST, readback));
    CHECK(aclrtSynchronizeStream(readback));

    const float expected = k == skipped_add ? kSentinel : static_cast<float>(k) + kAlpha * kOther;
    const std::string label = "  output " + std::to_string(k);
    example::report(label.c_str(), values, std::vector<float>(kElements, expected));
  }
}

void show_both_paths() {
  BoundStreams streams{};
  for (aclrtStream& stream : streams) {
    CHECK(aclrtCreateStreamWithConfig(&stream, 0, ACL_STREAM_PERSISTENT));
  }
  aclrtStream execution = nullptr;
  aclrtStream readback = nullptr;
  CHECK(aclrtCreateStream(&execution));
  CHECK(aclrtCreateStream(&readback));

  const Data data;
  aclmdlRI model = build_model(streams, data);
  run_model(model, data, /*target=*/1, /*skipped_add=*/2, execution, readback);
  run_model(model, data, /*target=*/2, /*skipped_add=*/3, execution, readback);

  for (aclrtStream stream : streams) {
    CHECK(aclmdlRIUnbindStream(model, stream));
  }
  CHECK(aclmdlRIDestroy(model));
  for (aclrtStream stream : streams) {
    CHECK(aclrtDestroyStream(stream));
  }
  CHECK(aclrtDestroyStreamForce(execution));
  CHECK(aclrtDestroyStreamForce(readback));
}

}  // namespace

int main() {
  CHECK(aclInit(nullptr));
  CHECK(aclrtSetDevice(0));
  aclrtContext context = nullptr;
  CHECK(aclrtCreateContext(&context, 0));

  show_both_paths();

  CHECK(aclrtDestroyContext(context));
  CHECK(aclrtResetDeviceForce(0));
  CHECK(aclFinalize());
}
