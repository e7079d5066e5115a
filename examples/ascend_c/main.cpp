// Runs two Ascend C kernels: live, and then in a WHILE loop that one of them ends on the device.
#include <acl/acl.h>

#include <cstdint>
#include <cstdio>
#include <numeric>
#include <vector>

#include "../common/runtime.h"
#include "kernels.h"

namespace {

constexpr uint32_t kBlocks = 8;
constexpr uint64_t kLength = 20 * kTileLength + 40;
constexpr aclmdlRICaptureMode kMode = ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL;

using Floats = example::DeviceArray<float>;

// Element i should be 0.5 + times * i.
void report(const char* label, const Floats& sum, uint64_t times) {
  const std::vector<float> values = sum.read();
  std::printf("%s: %g %g %g ... %.1f\n", label, values[0], values[1], values[2], values.back());
  for (uint64_t i = 0; i < kLength; ++i) {
    example::require(values[i] == 0.5F + static_cast<float>(times * i), "0.5 + times * i");
  }
}

void show_live(const Floats& x, const Floats& sum, aclrtStream stream) {
  const example::DeviceArray<uint64_t> word(std::vector<uint64_t>{10});
  sum.fill(0.5F);
  launch_add(kBlocks, stream, x.data(), sum.data(), sum.data(), kLength);
  launch_count_down(stream, word.data());
  CHECK(aclrtSynchronizeStream(stream));
  report("live", sum, 1);
  std::printf("10 counted down: %d\n", static_cast<int>(word.read()[0]));
  example::require(word.read()[0] == 9, "9");
}

// while (word != 0) { sum += x; --word; }
void show_captured(const Floats& x, const Floats& sum, aclrtStream stream) {
  aclrtStream body_stream = nullptr;
  CHECK(aclrtCreateStream(&body_stream));
  aclmdlRI model = nullptr;
  aclmdlRI body = nullptr;
  aclmdlRICaptureStatus status;
  aclmdlRICondHandle condition = nullptr;
  uint64_t* word = nullptr;
  CHECK(aclmdlRICaptureBegin(stream, kMode));
  CHECK(aclmdlRICaptureGetInfo(stream, &status, &model));
  CHECK(aclmdlRICondHandleCreate(model, 0, aclmdlRICondHandleFlag{}, &condition));
  CHECK(aclmdlRICondHandleGetCondPtr(condition, &word));
  CHECK(aclmdlRIAddCondTask({condition, ACL_MODEL_RI_COND_TYPE_WHILE, 1, &body}, stream, 0));
  CHECK(aclmdlRICaptureToModelRIBegin(body_stream, body, kMode));
  launch_add(kBlocks, body_stream, x.data(), sum.data(), sum.data(), kLength);
  launch_count_down(body_stream, word);
  CHECK(aclmdlRICaptureEnd(body_stream, &body));
  CHECK(aclmdlRICaptureEnd(stream, &model));

  for (const uint64_t passes : {5, 0}) {
    sum.fill(0.5F);
    CHECK(aclrtMemcpy(word, sizeof passes, &passes, sizeof passes, ACL_MEMCPY_HOST_TO_DEVICE));
    CHECK(aclmdlRIExecuteAsync(model, stream));
    CHECK(aclrtSynchronizeStream(stream));
    report(passes > 0 ? "WHILE, word 5" : "WHILE, word 0", sum, passes);
  }
  CHECK(aclmdlRIDestroy(model));
  CHECK(aclrtDestroyStream(body_stream));
}

void show_kernels(aclrtStream stream) {
  std::vector<float> ramp(kLength);
  std::iota(ramp.begin(), ramp.end(), 0.0F);
  const Floats x(ramp);
  const Floats sum(kLength);
  show_live(x, sum, stream);
  show_captured(x, sum, stream);
}

}  // namespace

int main() {
  CHECK(aclInit(nullptr));
  CHECK(aclrtSetDevice(0));
  aclrtStream stream = nullptr;
  CHECK(aclrtCreateStream(&stream));

  show_kernels(stream);

  CHECK(aclrtDestroyStream(stream));
  CHECK(aclrtResetDevice(0));
  CHECK(aclFinalize());
}
