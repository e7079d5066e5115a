// Calls that are refused, tensors that move, and tensors that change little.

#include <cstdlib>
#include <string>

#include "aclnnop/aclnn_add.h"
#include "aclnnop/aclnn_index_copy.h"
#include "aclnnop/aclnn_norm.h"
#include "tests/tools/recording/bench.h"
#include "tests/tools/recording/scenarios.h"
#include "tests/tools/recording/vendor_operator.h"

namespace acl_test {
namespace {

// Addresses in the text would differ from run to run.
void show_refusal(int status) {
  const std::string text = aclGetRecentErrMsg();
  std::printf("%d %d %s\n", status, aclrtPeekAtLastError(ACL_RT_THREAD_LEVEL),
              text.substr(0, text.find("0x")).c_str());
}

void refusals() {
  Bench bench;
  void* data = bench.ramp(5000);
  float host[8] = {};
  show_refusal(aclrtMemcpy(host, 16, data, 32, kToHost));
  show_refusal(aclrtMemcpyAsync(nullptr, 16, host, 16, kToDevice, bench.stream));
  show_refusal(aclrtMemcpy2d(host, 4, data, 16, 8, 2, kToHost));

  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;
  show_refusal(aclnnNegGetWorkspaceSize(bench.tensor(data, {4}), bench.tensor(bench.ramp(3), {3}),
                                        &size, &executor));
  // On every device, this norm keeps its powers in the workspace.
  CHECK(aclnnNormGetWorkspaceSize(bench.tensor(data, {5000}), bench.scalar(3), nullptr, true,
                                  bench.tensor(bench.ramp(1), {1}), &size, &executor));
  show_refusal(aclnnNorm(nullptr, 0, executor, bench.stream));
  CHECK(aclDestroyAclOpExecutor(executor));

  bench.prepare_to_draw();
  show_refusal(bench.try_to_draw(data, 4, -1.0F));

  void* freed = nullptr;
  CHECK(aclrtMalloc(&freed, 16, ACL_MEM_MALLOC_HUGE_FIRST));
  CHECK(aclrtFree(freed));
  CHECK(aclnnNegGetWorkspaceSize(bench.tensor(freed, {4}), bench.tensor(data, {4}), &size,
                                 &executor));
  show_refusal(aclnnNeg(nullptr, 0, executor, bench.stream));
  CHECK(aclDestroyAclOpExecutor(executor));
}

void moves() {
  Bench bench;
  aclTensor* self = bench.tensor(bench.ramp(2), {2});
  aclTensor* out = bench.tensor(bench.ramp(2), {2});
  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;
  CHECK(aclnnNegGetWorkspaceSize(self, out, &size, &executor));
  CHECK(aclSetAclOpExecutorRepeatable(executor));
  CHECK(aclSetInputTensorAddr(executor, 0, self, bench.upload<float>({9, 8})));
  CHECK(aclSetOutputTensorAddr(executor, 0, out, bench.ramp(2)));
  CHECK(aclnnNeg(nullptr, 0, executor, bench.stream));
  CHECK(vendorMoveUnseen(executor, 0, self, bench.upload<float>({5, 6})));
  CHECK(aclnnNeg(nullptr, 0, executor, bench.stream));
  CHECK(aclDestroyAclOpExecutor(executor));
  RUN(bench, aclnnNeg, self, out);
}

int64_t setting(const char* name, int64_t otherwise) {
  const char* value = std::getenv(name);
  return value != nullptr ? std::stoll(value) : otherwise;
}

// Caches of [4, ROWS, 64] floats that start as zeros. Each step writes one row of each head.
void cache() {
  Bench bench;
  const int64_t rows = setting("ROWS", 512);
  std::vector<aclTensor*> caches(setting("CACHES", 2));
  for (aclTensor*& each : caches) {
    each = bench.tensor(bench.upload(std::vector<float>(4 * rows * 64)), {4, rows, 64});
  }
  float value = 0;
  for (int64_t step = 0; step < setting("STEPS", 40); ++step) {
    for (aclTensor* each : caches) {
      RUN(bench, aclnnInplaceIndexCopy, each, 1,
          bench.tensor(bench.upload<int64_t>({step}), {1}, ACL_INT64),
          bench.tensor(bench.upload(std::vector<float>(4 * 64, ++value)), {4, 1, 64}));
    }
  }
}

// Every way to write memory, each followed by a look at what it left.
void writes() {
  Bench bench;
  constexpr std::size_t kBytes = 16 * sizeof(float);
  void* x = bench.ramp(16);
  void* wide = bench.ramp(32);
  void* copy = bench.ramp(16);
  std::vector<float> host(16, 1.1F);
  CHECK(aclrtMemcpyAsync(x, kBytes, host.data(), kBytes, kToDevice, bench.stream));
  RUN(bench, aclnnAdd, bench.tensor(x, {16}), bench.tensor(bench.ramp(16), {16}), bench.scalar(1),
      bench.tensor(wide, {16}));
  CHECK(aclrtMemcpyAsync(copy, kBytes, wide, kBytes, ACL_MEMCPY_DEVICE_TO_DEVICE, bench.stream));
  bench.print(copy, 16);
  bench.print(wide, 32);
  CHECK(aclrtMemsetAsync(copy, kBytes, 0, kBytes, bench.stream));
  CHECK(aclrtMemcpyAsync(host.data(), kBytes, copy, kBytes, kToHost, bench.stream));
  CHECK(aclrtSynchronizeStream(bench.stream));
}

// A copy is queued behind a wait, and its source and destination are used before it runs.
void late_copy() {
  Bench bench;
  constexpr std::size_t kBytes = 4 * sizeof(float);
  void* word = bench.upload<uint64_t>({0});
  void* from = bench.upload<float>({5, 6, 7, 8});
  void* to = bench.ramp(4);
  Bench late;
  CHECK(aclrtValueWait(word, 1, ACL_STREAM_WAIT_VALUE_EQ, late.stream));
  CHECK(aclrtMemcpyAsync(to, kBytes, from, kBytes, ACL_MEMCPY_DEVICE_TO_DEVICE, late.stream));
  negate(bench, to, from, 4);
  CHECK(aclrtValueWrite(word, 1, 0, bench.stream));
  late.print(to, 4);
}

}  // namespace

Scenarios call_scenarios() {
  return {{"refusals", refusals},
          {"moves", moves},
          {"cache", cache},
          {"writes", writes},
          {"late_copy", late_copy}};
}

}  // namespace acl_test
