// Replaying models, beside graphs written by hand; and how the cost of making one grows.

#include <malloc.h>

#include "benchmarks/small_add.h"
#include "benchmarks/suites.h"

namespace acl_bench {
namespace {

using Model = std::unique_ptr<void, aclError (*)(aclmdlRI)>;
using Stream = std::unique_ptr<void, aclError (*)(aclrtStream)>;
using Event = std::unique_ptr<void, aclError (*)(aclrtEvent)>;

Stream make_stream() {
  aclrtStream created = nullptr;
  check(aclrtCreateStream(&created));
  return {created, aclrtDestroyStream};
}

Model capture(const std::function<void(aclmdlRI)>& record) {
  check(aclmdlRICaptureBegin(stream(), ACL_MODEL_RI_CAPTURE_MODE_RELAXED));
  aclmdlRICaptureStatus status{};
  aclmdlRI model = nullptr;
  check(aclmdlRICaptureGetInfo(stream(), &status, &model));
  record(model);
  check(aclmdlRICaptureEnd(stream(), &model));
  return {model, aclmdlRIDestroy};
}

aclmdlRICondHandle make_condition(aclmdlRI model) {
  aclmdlRICondHandle condition = nullptr;
  check(aclmdlRICondHandleCreate(model, 1, {}, &condition));
  return condition;
}

void capture_branch(aclmdlRICondHandle condition, aclmdlRICondTaskType type, aclrtStream on,
                    const std::function<void()>& record) {
  aclmdlRI branch = nullptr;
  check(aclmdlRIAddCondTask({condition, type, 1, &branch}, stream(), 0));
  check(aclmdlRICaptureToModelRIBegin(on, branch, ACL_MODEL_RI_CAPTURE_MODE_RELAXED));
  record();
  check(aclmdlRICaptureEnd(on, &branch));
}

Contender replaying(const Model& model) {
  return {"ours", [&model] {
            return time_on_device([&](int) { check(aclmdlRIExecuteAsync(model.get(), stream())); });
          }};
}

void replay_tasks(benchmark::State& state) {
  constexpr int kTasks = 100;
  const SmallAdd small;
  const Model model = capture([&](aclmdlRI) {
    for (int task = 0; task < kTasks; ++task) {
      small.queue();
    }
  });
  std::vector<Contender> contenders = {replaying(model)};
  if constexpr (peers::kBuilt) {
    if (on_cuda()) {
      add_peer(contenders, "by_hand",
               {peers::graph_of_adds(kTasks, small.values_data(), small.addends_data(),
                                     SmallAdd::kCount)});
    }
  }
  race(state, contenders);
}

void replay_loop(benchmark::State& state) {
  const std::int64_t constants[] = {100, -1};  // The passes, and the step.
  const Memory memory = allocate(sizeof constants);
  check(aclrtMemcpy(memory.get(), sizeof constants, constants, sizeof constants,
                    ACL_MEMCPY_HOST_TO_DEVICE));
  auto* passes = static_cast<std::int64_t*>(memory.get());
  const Tensor step = make_tensor(passes + 1, ACL_INT64, {1}, {1});
  const Stream side_stream = make_stream();
  std::uint64_t* word = nullptr;
  const Model model = capture([&](aclmdlRI open) {
    aclmdlRICondHandle condition = make_condition(open);
    check(aclmdlRICondHandleGetCondPtr(condition, &word));
    check(aclrtMemcpyAsync(word, sizeof *word, passes, sizeof *word, ACL_MEMCPY_DEVICE_TO_DEVICE,
                           stream()));
    capture_branch(condition, ACL_MODEL_RI_COND_TYPE_WHILE, side_stream.get(), [&] {
      const Tensor counter = make_tensor(word, ACL_INT64, {1}, {1});
      add(counter, step, make_one(), counter, side_stream.get());
    });
  });
  std::vector<Contender> contenders = {replaying(model)};
  if constexpr (peers::kBuilt) {
    if (on_cuda()) {
      add_peer(contenders, "by_hand",
               {peers::graph_of_loop(reinterpret_cast<std::int64_t*>(word), passes, passes + 1)});
    }
  }
  race(state, contenders);
}

double heap_bytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

enum class Form { kStraight, kBranches, kForks };

// Records and lowers state.range(0) tasks, in groups of ten.
void make_model(benchmark::State& state, Form form) {
  constexpr int kGroup = 10;
  const SmallAdd small;
  const Stream side_stream = make_stream();
  aclrtEvent created = nullptr;
  check(aclrtCreateEvent(&created));
  const Event event(created, aclrtDestroyEvent);
  const auto queue_group = [&](aclrtStream on) {
    for (int task = 0; task < kGroup; ++task) {
      small.queue(on);
    }
  };
  const auto hand_over = [&](aclrtStream from, aclrtStream to) {
    check(aclrtRecordEvent(event.get(), from));
    check(aclrtStreamWaitEvent(to, event.get()));
  };
  const auto record = [&](aclmdlRI open) {
    aclmdlRICondHandle condition = make_condition(open);
    for (std::int64_t done = 0; done < state.range(0); done += kGroup) {
      if (form == Form::kStraight) {
        queue_group(stream());
      } else if (form == Form::kBranches) {
        capture_branch(condition, ACL_MODEL_RI_COND_TYPE_IF, side_stream.get(),
                       [&] { queue_group(side_stream.get()); });
      } else {
        hand_over(stream(), side_stream.get());
        queue_group(side_stream.get());
        hand_over(side_stream.get(), stream());
      }
    }
  };

  const auto tasks = static_cast<double>(state.range(0));
  for ([[maybe_unused]] auto iteration : state) {
    const double before = heap_bytes();
    Model model = capture(record);
    state.PauseTiming();
    state.counters["bytes_per_task"] = (heap_bytes() - before) / tasks;
    model.reset();
    state.ResumeTiming();
  }
  state.counters["time_per_task"] = {
      tasks, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

}  // namespace

void register_models() {
  register_race("replay/100_tasks", replay_tasks);
  register_race("replay/100_while_passes", replay_loop);
  for (const auto& [name, form] : {std::pair{"record_and_lower/straight", Form::kStraight},
                                   std::pair{"record_and_lower/branches", Form::kBranches},
                                   std::pair{"record_and_lower/forks", Form::kForks}}) {
    benchmark::RegisterBenchmark(name, make_model, form)
        ->Arg(1000)
        ->Arg(10000)
        ->Arg(100000)
        ->Iterations(3)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
  }
}

}  // namespace acl_bench
