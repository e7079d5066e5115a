#include "tests/tools/recording/scenarios.h"

#include <sys/wait.h>
#include <unistd.h>

#include <cmath>
#include <csignal>
#include <cstdlib>
#include <string>
#include <thread>

#include "aclnnop/aclnn_add.h"
#include "aclnnop/aclnn_cat.h"
#include "aclnnop/aclnn_clamp.h"
#include "aclnnop/aclnn_copy.h"
#include "aclnnop/aclnn_index_select.h"
#include "aclnnop/aclnn_masked_select.h"
#include "aclnnop/aclnn_mm.h"
#include "aclnnop/aclnn_neg.h"
#include "aclnnop/aclnn_reduce_sum.h"
#include "aclnnop/aclnn_split_with_size.h"
#include "aclnnop/aclnn_weight_quant_batch_matmul_v2.h"
#include "tests/tools/recording/bench.h"
#include "tests/tools/recording/vendor_operator.h"

namespace acl_test {
namespace {

// Calls 1 to 5 each add a ramp to the sum before, 6 overflows in float16, 7 draws, 8 reads back.
void chain() {
  Bench bench;
  constexpr std::size_t kCount = 32 * 48;
  aclTensor* step = bench.tensor(bench.ramp(kCount), {32, 48});
  void* sum = bench.ramp(kCount);
  for (int i = 0; i < 5; ++i) {
    void* next = bench.ramp(kCount);
    RUN(bench, aclnnAdd, bench.tensor(sum, {32, 48}), step, bench.scalar(1),
        bench.tensor(next, {32, 48}));
    sum = next;
  }
  std::vector<aclFloat16> halves(8, aclFloatToFloat16(1));
  halves[5] = aclFloatToFloat16(60000);
  aclTensor* large = bench.tensor(bench.upload(halves), {8}, ACL_FLOAT16);
  RUN(bench, aclnnAdd, large, large, bench.scalar(1),
      bench.tensor(bench.upload(halves), {8}, ACL_FLOAT16));
  bench.prepare_to_draw();
  bench.draw(bench.ramp(20000), 20000);
  bench.print(sum, kCount);
}

void quantised_product(Bench& bench) {
  std::vector<uint8_t> nibbles(32 * 8 / 2);
  std::iota(nibbles.begin(), nibbles.end(), 100);
  const std::vector<aclFloat16> ones(32, aclFloatToFloat16(1));
  const aclTensor* none = nullptr;
  RUN(bench, aclnnWeightQuantBatchMatmulV2, bench.tensor(bench.upload(ones), {1, 32}, ACL_FLOAT16),
      bench.tensor(bench.upload(nibbles), {32, 8}, ACL_INT4, {1, 32}),
      bench.tensor(bench.upload(ones), {1, 8}, ACL_FLOAT16), none, none, none, none, 0,
      bench.tensor(bench.upload(ones), {1, 8}, ACL_FLOAT16));
}

void repeat_elsewhere(Bench& bench) {
  aclTensor* self = bench.tensor(bench.ramp(4), {4});
  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;
  CHECK(aclnnNegGetWorkspaceSize(self, bench.tensor(bench.ramp(4), {4}), &size, &executor));
  CHECK(aclSetAclOpExecutorRepeatable(executor));
  CHECK(aclnnNeg(nullptr, 0, executor, bench.stream));
  CHECK(AclSetTensorAddr(executor, 0, self, bench.upload<float>({9, 8, 7, 6})));
  CHECK(aclnnNeg(nullptr, 0, executor, bench.stream));
  CHECK(aclDestroyAclOpExecutor(executor));
}

// Views, and every kind of argument.
void layouts() {
  Bench bench;
  void* data = bench.ramp(24);
  void* result = bench.ramp(24);
  aclTensor* transposed = bench.tensor(data, {3, 2}, ACL_FLOAT, {1, 8}, 2);
  aclTensor* broadcast = bench.tensor(data, {3, 2}, ACL_FLOAT, {0, 1}, 20);
  RUN(bench, aclnnAdd, transposed, broadcast, bench.scalar(0.5F),
      bench.tensor(result, {3, 2}, ACL_FLOAT, {4, 2}));
  aclTensor* updated = bench.tensor(bench.ramp(6), {3, 2});
  RUN(bench, aclnnInplaceAdd, updated, updated, bench.scalar(2));
  RUN(bench, aclnnInplaceCopy, bench.tensor(bench.ramp(6), {3, 2}, ACL_BF16), transposed);
  const aclTensor* parts[] = {Bench::member(data, {2}), Bench::member(nullptr, {0}),
                              Bench::member(data, {3}, ACL_FLOAT, {2}, 10)};
  RUN(bench, aclnnCat, bench.own(aclCreateTensorList(parts, 3), aclDestroyTensorList), 0,
      bench.tensor(bench.ramp(5), {5}));
  RUN(bench, aclnnClamp, transposed, nullptr, bench.scalar(INFINITY),
      bench.tensor(bench.ramp(6), {3, 2}));
  const int64_t dims[] = {0, 1};
  RUN(bench, aclnnReduceSum, transposed, bench.own(aclCreateIntArray(dims, 2), aclDestroyIntArray),
      false, ACL_FLOAT, bench.tensor(bench.ramp(1), {}));
  RUN(bench, aclnnMm, transposed, bench.tensor(data, {2, 4}), bench.tensor(bench.ramp(12), {3, 4}),
      int8_t{0});
  quantised_product(bench);
  repeat_elsewhere(bench);
  bench.print(result, 11);
  float rows[2][4] = {};
  CHECK(aclrtMemcpy2dAsync(rows, sizeof rows[0], data, 32, 12, 2, kToHost, bench.stream));
  CHECK(aclrtSynchronizeStream(bench.stream));
}

// The copies to the host are random, not, random, not, random.
void randomness() {
  constexpr std::size_t kCount = 4096;
  constexpr std::size_t kBytes = kCount * sizeof(float);
  Bench bench;
  if (const char* seed = std::getenv("SEED")) {
    bench.seed = std::stoull(seed);
  }
  bench.prepare_to_draw();
  void* drawn = bench.ramp(kCount);
  void* derived = bench.ramp(kCount);
  void* copied = bench.ramp(kCount);
  void* plain = bench.ramp(kCount);
  bench.draw(drawn, kCount);
  negate(bench, drawn, derived, kCount);
  CHECK(
      aclrtMemcpyAsync(copied, kBytes, derived, kBytes, ACL_MEMCPY_DEVICE_TO_DEVICE, bench.stream));
  const std::vector<float> on_host = bench.print(copied, kCount);
  negate(bench, plain, derived, kCount);
  bench.print(derived, kCount);
  negate(bench, bench.upload(on_host), derived, kCount);
  bench.print(derived, kCount);

  CHECK(aclrtMemset(drawn, kBytes, 0, kBytes));
  CHECK(aclrtMemset(derived, kBytes, 0, kBytes));
  aclmdlRI model = capture(bench, [&] {
    bench.draw(drawn, kCount);
    negate(bench, drawn, derived, kCount);
  });
  bench.print(derived, kCount);
  execute(bench, model);
  bench.print(derived, kCount);
  CHECK(aclmdlRIDestroy(model));
}

// A model that copies to the host, is updated, and is captured while another stream works.
void model() {
  Bench bench;
  Bench live;
  void* first = bench.ramp(4);
  void* second = bench.upload<float>({10, 20, 30, 40});
  void* result = bench.ramp(4);
  void* aside = bench.ramp(4);
  float host[4] = {};
  aclrtTaskGrp group = nullptr;
  aclmdlRI captured = capture(bench, [&] {
    CHECK(aclmdlRICaptureTaskGrpBegin(bench.stream));
    negate(bench, first, result, 4);
    CHECK(aclmdlRICaptureTaskGrpEnd(bench.stream, &group));
    negate(live, second, aside, 4);
    CHECK(aclrtMemcpyAsync(host, sizeof host, result, sizeof host, kToHost, bench.stream));
    std::printf("blocking copy: %d\n", aclrtMemcpy(host, 4, result, 4, kToHost));
  });
  execute(bench, captured);
  std::printf("%g\n", host[3]);
  CHECK(aclmdlRICaptureTaskUpdateBegin(live.stream, group));
  negate(live, second, result, 4);
  CHECK(aclmdlRICaptureTaskUpdateEnd(live.stream));
  CHECK(aclrtSynchronizeStream(live.stream));
  execute(bench, captured);
  std::printf("%g\n", host[3]);
  CHECK(aclmdlRIDestroy(captured));
}

// The stream waits for a word that this thread writes only afterwards.
void stall() {
  Bench bench;
  void* word = bench.upload<uint64_t>({0});
  void* data = bench.ramp(4);
  void* result = bench.ramp(4);
  CHECK(aclrtValueWait(word, 1, ACL_STREAM_WAIT_VALUE_EQ, bench.stream));
  negate(bench, data, result, 4);
  negate(bench, result, data, 4);
  const uint64_t one = 1;
  CHECK(aclrtMemcpy(word, sizeof one, &one, sizeof one, kToDevice));
  CHECK(aclrtSynchronizeStream(bench.stream));
  negate(bench, data, result, 4);
  bench.print(result, 4);
}

// A refused call, and a task that fails on the device.
void failures() {
  Bench bench;
  aclTensor* four = bench.tensor(bench.ramp(4), {4});
  aclTensor* one = bench.tensor(bench.ramp(1), {1});
  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;
  std::printf("%d\n", aclnnNegGetWorkspaceSize(four, one, &size, &executor));
  RUN(bench, aclnnIndexSelect, four, 0, bench.tensor(bench.upload<int64_t>({9}), {1}, ACL_INT64),
      one);
  std::printf("%s\n", aclGetRecentErrMsg());
  std::printf("%d\n", aclrtSynchronizeStream(bench.stream));
}

void unknown() {
  Bench bench;
  void* data = bench.ramp(4);
  void* result = bench.ramp(4);
  RUN(bench, aclnnVendorNegate, bench.tensor(data, {4}), bench.tensor(result, {4}));
  negate(bench, result, data, 4);
  bench.print(result, 4);
}

void threads() {
  std::vector<std::thread> workers;
  for (int64_t count = 1; count <= 4; ++count) {
    workers.emplace_back([count] {
      Bench bench;
      void* data = bench.ramp(count + 1);
      for (int i = 0; i < 25; ++i) {
        negate(bench, data, data, count + 1);
      }
    });
  }
  for (std::thread& worker : workers) {
    worker.join();
  }
}

// As a daemon does, it closes files that are not its own. A child's exit must not end the
// recording.
void killed() {
  Bench bench;
  void* data = bench.ramp(4);
  negate(bench, data, data, 4);
  close(STDIN_FILENO);
  for (int file = STDERR_FILENO + 1; file < 64; ++file) {
    close(file);
  }
  negate(bench, data, data, 4);
  const pid_t child = fork();
  if (child == 0) {
    _exit(0);
  }
  waitpid(child, nullptr, 0);
  raise(SIGKILL);
}

template <void (*kLeave)(int)>
void leave() {
  unknown();
  kLeave(3);
}

// Each kind names the wrong place for one side. The first copy, and the last two, reach the host.
void misnamed_sides() {
  Bench bench;
  bench.prepare_to_draw();
  void* data = bench.ramp(4);
  bench.draw(data, 4);
  bench.print(data, 4);
  for (const aclrtMemcpyKind kind : {kToHost, kToDevice, ACL_MEMCPY_HOST_TO_HOST}) {
    void* next = bench.ramp(4);
    CHECK(aclrtMemcpy(next, 16, data, 16, kind));
    data = bench.ramp(4);
    CHECK(aclrtMemcpy2dAsync(data, 8, next, 8, 8, 2, kind, bench.stream));
    CHECK(aclrtSynchronizeStream(bench.stream));
  }
  float host[4] = {};
  CHECK(aclrtMemcpy(host, sizeof host, data, sizeof host, ACL_MEMCPY_HOST_TO_HOST));
  CHECK(aclrtMemcpy(host, sizeof host, data, sizeof host, ACL_MEMCPY_DEVICE_TO_DEVICE));
}

// A buffer that held floats gets integers: by an upload, a memset and a copy on the device. Then an
// unknown operator writes floats again, through a tensor that is older than the last upload.
void reuse() {
  Bench bench;
  void* data = bench.ramp(4);
  const std::vector<int32_t> tokens(4, 5);
  const auto upload = [&] { CHECK(aclrtMemcpy(data, 16, tokens.data(), 16, kToDevice)); };
  const auto after_floats = [&](auto overwrite) {
    negate(bench, bench.ramp(4), data, 4);
    CHECK(aclrtSynchronizeStream(bench.stream));
    overwrite();
    bench.print(data, 4);
  };
  after_floats(upload);
  after_floats([&] { CHECK(aclrtMemset(data, 16, 1, 16)); });
  after_floats(
      [&] { CHECK(aclrtMemcpy(data, 16, bench.upload(tokens), 16, ACL_MEMCPY_DEVICE_TO_DEVICE)); });
  aclTensor* out = bench.tensor(data, {4});
  upload();
  RUN(bench, aclnnVendorNegate, bench.tensor(bench.ramp(4), {4}), out);
  bench.print(data, 4);
}

// Copies of floats, integers, bytes and random floats at once, and of 100 regions.
void arena() {
  Bench bench;
  bench.prepare_to_draw();
  auto* words = static_cast<float*>(bench.ramp(16));
  negate(bench, words, words, 4);
  RUN(bench, aclnnNeg, bench.tensor(bench.upload<int32_t>({7, 8}), {2}, ACL_INT32),
      bench.tensor(words + 4, {2}, ACL_INT32));
  negate(bench, words + 8, words + 8, 4);
  bench.draw(words + 12, 4);
  bench.print(bench.upload(bench.print(words, 16)), 16);
  float rows[2][4] = {};
  CHECK(aclrtMemcpy2d(rows, sizeof rows[0], words + 2, 32, 12, 2, kToHost));

  auto* striped = static_cast<float*>(bench.ramp(100));
  for (int i = 0; i < 100; ++i) {
    bench.tensor(striped + i, {1}, i % 2 == 0 ? ACL_FLOAT : ACL_UINT32);
  }
  bench.print(striped, 100);
}

// Transposed views with wide gaps. The inputs lie in each other's.
void sparse() {
  Bench bench;
  void* data = bench.ramp(30000);
  RUN(bench, aclnnAdd, bench.tensor(data, {2, 3}, ACL_FLOAT, {2, 10000}),
      bench.tensor(data, {2, 3}, ACL_FLOAT, {2, 10000}, 1), bench.scalar(1),
      bench.tensor(bench.ramp(30000), {2, 3}, ACL_FLOAT, {20000, 3000}));
}

// A result whose size depends on the data goes to a new descriptor, and is then split into a list.
void sized_by_data() {
  Bench bench;
  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;
  CHECK(aclnnMaskedSelectGetWorkspaceSize(
      bench.tensor(bench.ramp(6), {6}),
      bench.tensor(bench.upload<uint8_t>({0, 1, 0, 0, 1, 1}), {6}, ACL_BOOL),
      bench.tensor(bench.ramp(6), {6}), &size, &executor));
  aclTensor* kept = bench.tensor(nullptr, {6});
  CHECK(AclSetTensorAddr(executor, 2, kept, bench.ramp(6)));
  CHECK(aclnnMaskedSelect(bench.ramp(size / sizeof(float) + 1), size, executor, bench.stream));
  const int64_t sizes[] = {1, 2};
  void* last = bench.ramp(2);
  const aclTensor* parts[] = {Bench::member(bench.ramp(1), {1}), Bench::member(last, {2})};
  RUN(bench, aclnnSplitWithSize, kept, bench.own(aclCreateIntArray(sizes, 2), aclDestroyIntArray),
      0, bench.own(aclCreateTensorList(parts, 2), aclDestroyTensorList));
  bench.print(last, 2);
}

void sample() {
  layouts();
  model();
  unknown();
  Bench bench;
  bench.prepare_to_draw();
  void* drawn = bench.ramp(64);
  bench.draw(drawn, 64);
  negate(bench, drawn, drawn, 64);
}

}  // namespace
}  // namespace acl_test

int run_scenario(const char* name) {
  using namespace acl_test;
  Scenarios scenarios = {{"chain", chain},
                         {"layouts", layouts},
                         {"randomness", randomness},
                         {"model", model},
                         {"stall", stall},
                         {"failures", failures},
                         {"unknown", unknown},
                         {"threads", threads},
                         {"killed", killed},
                         {"_exit", leave<_exit>},
                         {"_Exit", leave<std::_Exit>},
                         {"quick_exit", leave<std::quick_exit>},
                         {"misnamed_sides", misnamed_sides},
                         {"reuse", reuse},
                         {"arena", arena},
                         {"sparse", sparse},
                         {"sized_by_data", sized_by_data},
                         {"sample", sample}};
  scenarios.merge(model_scenarios());
  scenarios.merge(call_scenarios());
  example::require(scenarios.contains(name), "the name of a scenario");
  CHECK(aclInit(nullptr));
  scenarios.at(name)();
  CHECK(aclFinalize());
  return 0;
}
