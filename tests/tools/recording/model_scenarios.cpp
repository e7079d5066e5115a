// Models of every kind, for models_test.py.

#include <array>

#include "aclnnop/aclnn_add.h"
#include "aclnnop/aclnn_cast.h"
#include "aclnnop/aclnn_index_select.h"
#include "aclnnop/aclnn_mm.h"
#include "aclnnop/aclnn_norm.h"
#include "tests/tools/recording/bench.h"
#include "tests/tools/recording/scenarios.h"
#include "tests/tools/recording/vendor_operator.h"

namespace acl_test {
namespace {

constexpr aclrtMemcpyKind kOnDevice = ACL_MEMCPY_DEVICE_TO_DEVICE;

void add_to(Bench& bench, void* sum, void* term, int64_t count, aclDataType type = ACL_FLOAT) {
  int64_t one = 1;
  RUN(bench, aclnnInplaceAdd, bench.tensor(sum, {count}, type), bench.tensor(term, {count}, type),
      bench.own(aclCreateScalar(&one, ACL_INT64), aclDestroyScalar));
}

// Every kind of task that a capture takes, on two streams, with an inner model.
void tasks() {
  Bench bench;
  Bench side;
  std::array<float, 4> host = {1, 2, 3, 4};
  std::array<float, 4> back = {};
  void* uploaded = bench.ramp(4);
  void* sum = bench.ramp(4);
  void* rows = bench.ramp(8);
  void* product = bench.ramp(4);
  void* word = bench.upload<uint64_t>({0});
  void* total = bench.upload<float>({100, 100, 100, 100});
  aclrtEvent fork = nullptr;
  aclrtEvent join = nullptr;
  CHECK(aclrtCreateEvent(&fork));
  CHECK(aclrtCreateEvent(&join));
  aclmdlRI inner = capture(bench, [&] { add_to(bench, total, product, 4); });
  aclmdlRI outer = capture(bench, [&] {
    CHECK(aclrtMemcpyAsync(uploaded, 16, host.data(), 16, kToDevice, bench.stream));
    CHECK(aclrtRecordEvent(fork, bench.stream));
    CHECK(aclrtStreamWaitEvent(side.stream, fork));
    CHECK(aclrtMemsetAsync(sum, 16, 0, 16, side.stream));
    add_to(side, sum, uploaded, 4);
    CHECK(aclrtRecordEvent(join, side.stream));
    CHECK(aclrtValueWrite(word, 77, 0, bench.stream));
    CHECK(aclrtStreamWaitEvent(bench.stream, join));
    CHECK(aclrtMemcpy2dAsync(rows, 16, sum, 8, 8, 2, kOnDevice, bench.stream));
    aclTensor* square = bench.tensor(rows, {2, 2}, ACL_FLOAT, {4, 1});
    RUN(bench, aclnnMm, square, square, bench.tensor(product, {2, 2}), int8_t{0});
    CHECK(aclmdlRIExecuteAsync(inner, bench.stream));
    CHECK(aclrtMemcpyAsync(back.data(), 16, total, 16, kToHost, bench.stream));
  });
  execute(bench, outer);
  host = {0.1F, 0, 0, 0.1F};
  execute(bench, outer);
  std::printf("%g\n", back[3]);
  CHECK(aclmdlRIDestroy(outer));
  CHECK(aclmdlRIDestroy(inner));
  CHECK(aclrtDestroyEvent(fork));
  CHECK(aclrtDestroyEvent(join));
}

// As in a pool, the memory of two results is used again: for another type, and as workspace.
void pool() {
  constexpr int64_t kCount = 5000;
  Bench bench;
  void* given = bench.ramp(kCount);
  void* first = bench.ramp(kCount);
  void* second = bench.ramp(1 << 18);
  void* third = bench.ramp(kCount);
  void* norm = bench.ramp(1);
  aclmdlRI model = capture(bench, [&] {
    negate(bench, given, first, kCount);
    negate(bench, first, second, 4);
    negate(bench, first, third, kCount);
    RUN(bench, aclnnCast, bench.tensor(second, {4}), ACL_FLOAT16,
        bench.tensor(first, {4}, ACL_FLOAT16));
    bench.shared_workspace = second;
    RUN(bench, aclnnNorm, bench.tensor(third, {kCount}), bench.scalar(3), nullptr, true,
        bench.tensor(norm, {1}));
  });
  execute(bench, model);
  CHECK(aclmdlRIDestroy(model));
}

template <typename Work>
void capture_branch(Bench& bench, aclmdlRI& branch, Work work) {
  CHECK(aclmdlRICaptureToModelRIBegin(bench.stream, branch, ACL_MODEL_RI_CAPTURE_MODE_RELAXED));
  work();
  CHECK(aclmdlRICaptureEnd(bench.stream, &branch));
}

// Gives the word.
void* add_condition(Bench& bench, aclmdlRICondTaskType type, aclmdlRI& branch) {
  aclmdlRICaptureStatus status{};
  aclmdlRI model = nullptr;
  aclmdlRICondHandle handle = nullptr;
  uint64_t* word = nullptr;
  CHECK(aclmdlRICaptureGetInfo(bench.stream, &status, &model));
  CHECK(aclmdlRICondHandleCreate(model, 3, ACL_MODEL_RI_COND_HANDLE_ASSIGN_DEFAULT, &handle));
  CHECK(aclmdlRICondHandleGetCondPtr(handle, &word));
  CHECK(aclmdlRIAddCondTask({handle, type, 1, &branch}, bench.stream, 0));
  return word;
}

// A loop of three turns. A branch in it adds 0.1 to the sum.
void loop() {
  Bench bench;
  Bench body;
  Bench nested;
  void* sum = bench.upload<float>({1, 2});
  void* tenth = bench.upload<float>({0.1F, 0.1F});
  void* minus_one = bench.upload<int64_t>({-1});
  aclmdlRI model = capture(bench, [&] {
    aclmdlRI turn = nullptr;
    void* turns_left = add_condition(bench, ACL_MODEL_RI_COND_TYPE_WHILE, turn);
    capture_branch(body, turn, [&] {
      aclmdlRI branch = nullptr;
      add_condition(body, ACL_MODEL_RI_COND_TYPE_IF, branch);
      capture_branch(nested, branch, [&] { add_to(nested, sum, tenth, 2); });
      add_to(body, turns_left, minus_one, 1, ACL_INT64);
    });
  });
  execute(bench, model);
  bench.print(sum, 2);
  CHECK(aclmdlRIDestroy(model));
}

// A built model, whose first stream waits for work that is queued later on its second.
void events() {
  Bench bench;
  void* data = bench.ramp(4);
  void* middle = bench.ramp(4);
  void* result = bench.upload<float>({5, 5, 5, 5});
  aclrtEvent event = nullptr;
  aclmdlRI model = nullptr;
  std::array<aclrtStream, 2> streams{};
  CHECK(aclrtCreateEventWithFlag(&event, ACL_EVENT_SYNC));
  CHECK(aclmdlRIBuildBegin(&model, 0));
  for (aclrtStream& stream : streams) {
    CHECK(aclrtCreateStreamWithConfig(&stream, 0, ACL_STREAM_PERSISTENT));
    CHECK(aclmdlRIBindStream(model, stream, ACL_MODEL_STREAM_FLAG_HEAD));
  }
  std::swap(bench.stream, streams[0]);
  CHECK(aclrtStreamWaitEvent(bench.stream, event));
  add_to(bench, result, middle, 4);
  CHECK(aclmdlRIEndTask(model, bench.stream));
  std::swap(bench.stream, streams[0]);
  std::swap(bench.stream, streams[1]);
  negate(bench, data, middle, 4);
  CHECK(aclrtRecordEvent(event, bench.stream));
  std::swap(bench.stream, streams[1]);
  CHECK(aclmdlRIBuildEnd(model, nullptr));
  execute(bench, model);
  for (aclrtStream stream : streams) {
    CHECK(aclmdlRIUnbindStream(model, stream));
    CHECK(aclrtDestroyStream(stream));
  }
  CHECK(aclmdlRIDestroy(model));
  CHECK(aclrtDestroyEvent(event));
}

// Each model holds something that cannot be recorded. The last waits for this thread.
void obstacles() {
  Bench bench;
  void* data = bench.ramp(4);
  void* word = bench.upload<uint64_t>({0});
  const auto with = [&](auto obstacle) {
    return capture(bench, [&] {
      obstacle();
      negate(bench, data, data, 4);
    });
  };
  const aclmdlRI models[] = {
      with([&] {
        CHECK(aclrtLaunchHostFunc(
            bench.stream, [](void*) {}, nullptr));
      }),
      with(
          [&] { RUN(bench, aclnnVendorNegate, bench.tensor(data, {4}), bench.tensor(data, {4})); }),
      with([&] { CHECK(aclrtValueWait(word, 1, ACL_STREAM_WAIT_VALUE_EQ, bench.stream)); })};
  for (aclmdlRI model : models) {
    CHECK(aclmdlRIExecuteAsync(model, bench.stream));
  }
  const uint64_t one = 1;
  CHECK(aclrtMemcpy(word, sizeof one, &one, sizeof one, kToDevice));
  bench.print(data, 4);
  for (aclmdlRI model : models) {
    CHECK(aclmdlRIDestroy(model));
  }
}

// A model that never runs, and then other work.
void idle() {
  Bench bench;
  void* data = bench.ramp(4);
  void* other = bench.ramp(4);
  CHECK(aclmdlRIDestroy(capture(bench, [&] { negate(bench, data, data, 4); })));
  negate(bench, other, other, 4);
  bench.print(data, 4);
}

void failing() {
  Bench bench;
  aclTensor* four = bench.tensor(bench.ramp(4), {4});
  aclTensor* index = bench.tensor(bench.upload<int64_t>({9}), {1}, ACL_INT64);
  aclTensor* one = bench.tensor(bench.ramp(1), {1});
  bench.shared_workspace = bench.ramp(1024);
  aclmdlRI model = capture(bench, [&] { RUN(bench, aclnnIndexSelect, four, 0, index, one); });
  CHECK(aclmdlRIExecuteAsync(model, bench.stream));
  std::printf("%d\n", aclrtSynchronizeStream(bench.stream));
  CHECK(aclmdlRIDestroy(model));
}

}  // namespace

Scenarios model_scenarios() {
  return {{"model_tasks", tasks},    {"model_pool", pool},           {"model_loop", loop},
          {"model_events", events},  {"model_obstacles", obstacles}, {"model_idle", idle},
          {"model_failing", failing}};
}

}  // namespace acl_test
