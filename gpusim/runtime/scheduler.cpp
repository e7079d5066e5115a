#include "gpusim/runtime/scheduler.h"

#include <algorithm>
#include <thread>
#include <utility>

#include "gpusim/fault.h"
#include "gpusim/runtime/errors.h"
#include "gpusim/runtime/transfers.h"
#include "gpusim/violation.h"

namespace gpusim {
namespace {

constexpr uint64_t kSliceInstructions = 16384;
constexpr int kMaxStepsPerPoll = 8;
// A program that keeps issuing work and never waits holds the device back this many delays.
constexpr int kMaxDelays = 50;

thread_local bool is_host_thread = false;

Position position_of(const Task& task) {
  Position position;
  for (const Task* level = &task; level->parent != nullptr; level = level->parent.get()) {
    position.insert(position.begin(), level->place);
  }
  return position;
}

}  // namespace

Scheduler::Scheduler(const Options& options, FairMutex& mutex, Memory& memory, Counters& counters,
                     PrintfBuffers& printf_buffers)
    : options_(options),
      mutex_(mutex),
      memory_(memory),
      counters_(counters),
      printf_buffers_(printf_buffers),
      random_(options.generator()) {}

bool Scheduler::in_host_function() { return is_host_thread; }

void Scheduler::submit(const TaskPtr& task) {
  if (!std::exchange(threads_started_, true)) {
    std::thread([this] { work_in_background(); }).detach();
    std::thread([this] { run_host_functions(); }).detach();
  }
  ++activity_;
  task->number = memory_.number_task();
  if (task->blockers == 0) {
    make_ready(task);
  }
}

void Scheduler::make_ready(const TaskPtr& task) {
  ready_.push_back(task);
  if (ready_.size() == 1) {
    progress_.notify_all();
    work_for_background_.notify_one();
  }
}

void Scheduler::wait(const TaskPtr& task) {
  // A copy, as the caller's pointer may change while the mutex is free.
  const TaskPtr awaited = task;  // NOLINT(performance-unnecessary-copy-initialization)
  ++waiters_;
  while (awaited != nullptr && !awaited->done && error_ == cudaSuccess) {
    if (can_step()) {
      step_and_yield();
    } else {
      progress_.wait(mutex_);
    }
  }
  --waiters_;
  ++activity_;
  if (error_ != cudaSuccess) {
    fail(error_);
  }
}

bool Scheduler::poll(const TaskPtr& task) {
  if (task == nullptr || task->done) {
    return true;
  }
  for (auto steps = 1 + random_() % kMaxStepsPerPoll; steps > 0 && can_step(); --steps) {
    step_and_yield();
  }
  return false;
}

void Scheduler::set_paused(bool paused) {
  paused_ = paused;
  progress_.notify_all();
  work_for_background_.notify_one();
  work_for_host_.notify_one();
}

void Scheduler::break_device(cudaError_t error) {
  error_ = error;
  progress_.notify_all();
}

void Scheduler::step_and_yield() {
  step();
  mutex_.unlock();
  mutex_.lock();
}

void Scheduler::step() {
  // Favouring the newest task lets one stream or branch run far ahead of the others.
  if (random_() % 2 == 0) {
    std::swap(ready_[random_() % ready_.size()], ready_.back());
  }
  const TaskPtr task = std::move(ready_.back());
  ready_.pop_back();
  memory_.set_running_task(task->number);
  try {
    advance(task);
  } catch (const Fault& fault) {
    const auto* launch = std::get_if<ptx::Launch>(&task->action());
    report_violation(fault.kind.rule,
                     launch == nullptr ? fault.message : fault.message + " of " + launch->name());
    break_device(fault.kind.code);
  }
  memory_.set_running_task(Memory::kNoTask);
}

void Scheduler::advance(const TaskPtr& task) {
  const Action& action = task->action();
  const Graph* next_graph = nullptr;
  if (const auto* launch = std::get_if<ptx::Launch>(&action)) {
    if (!run_kernel(task, *launch)) {
      ready_.push_back(task);
      return;
    }
  } else if (std::holds_alternative<HostCall>(action)) {
    host_queue_.push_back(task);
    work_for_host_.notify_one();
    return;
  } else if (const auto* subgraph = std::get_if<Subgraph>(&action)) {
    next_graph = task->started ? nullptr : subgraph->graph.get();
  } else if (const auto* conditional = std::get_if<Conditional>(&action)) {
    next_graph = choose_body(*task, *conditional);
  } else if (const auto* copy = std::get_if<Copy>(&action)) {
    // The device runs a body by itself, with no driver to translate an address.
    if (options_.wsl && task->place.graph != nullptr && task->place.graph->in_body()) {
      memory_.check_device_address(copy->to.address);
      memory_.check_device_address(copy->from.address);
    }
    perform(*copy, memory_);
  } else if (const auto* fill = std::get_if<Fill>(&action)) {
    memory_.check_device_address(fill->region.address);
    perform(*fill, memory_);
  } else if (const auto* lifetime = std::get_if<Lifetime>(&action)) {
    perform(*lifetime, memory_, task->parent != nullptr);
  }
  task->started = true;
  if (next_graph == nullptr) {
    finish(task);
  } else {
    expand(task, *next_graph);
  }
}

bool Scheduler::run_kernel(const TaskPtr& task, const ptx::Launch& launch) {
  if (launch.modelled != nullptr) {
    const auto run = reinterpret_cast<uint64_t>(task.get());
    if (std::exchange(task->started, true)) {
      launch.modelled->finish(memory_, run);
      return true;
    }
    ++counters_.kernel_launches;
    launch.modelled->begin(memory_, run);
    return false;
  }
  if (task->grid == nullptr) {
    ++counters_.kernel_launches;
    const auto set_condition = [&self = *task](uint64_t handle, uint32_t value, uint64_t thread) {
      if (self.execution == nullptr) {
        throw Fault{Fault::kForeignCondition, "cudaGraphSetConditional is called outside a graph"};
      }
      self.execution->conditions.set(handle, value, position_of(self), thread);
    };
    const auto print = [&buffer = printf_buffers_[launch.device]](std::string text) {
      buffer.write(std::move(text));
    };
    task->grid = std::make_unique<ptx::Grid>(
        launch, task->blocks, ptx::Environment{memory_, counters_, random_, set_condition, print});
  }
  return task->grid->run(kSliceInstructions);
}

const Graph* Scheduler::choose_body(Task& task, const Conditional& conditional) {
  if (task.started && conditional.type != Conditional::kWhile) {
    return nullptr;
  }
  Conditions& conditions = task.execution->conditions;
  const uint32_t value = conditions.get(conditional.handle, position_of(task));
  const uint32_t index = conditional.type == Conditional::kSwitch ? value : value == 0 ? 1 : 0;
  if (index >= conditional.bodies.size()) {
    return nullptr;
  }
  conditions.enter(*conditional.bodies[index], options_.enforces(Switch::kConditionReset));
  return conditional.bodies[index].get();
}

// The task becomes ready again when all of the graph's nodes are done.
void Scheduler::expand(const TaskPtr& task, const Graph& graph) {
  const uint64_t pass = ++passes_;
  std::vector<TaskPtr> children(graph.nodes.size());
  for (NodeIndex index = 0; index < children.size(); ++index) {
    Task& child = *(children[index] = std::make_shared<Task>());
    child.place = {&graph, index, pass};
    child.parent = task;
    child.number = task->number;
    child.execution = task->execution;
    child.blocks = task->blocks;
  }
  for (const TaskPtr& child : children) {
    for (const NodeIndex before : graph.nodes[child->place.node].after) {
      Task::order(children[before], child);
    }
    if (const auto* event = std::get_if<EventAction>(&child->action())) {
      const TaskPtr& record = task->execution->records[&child->action()];
      if (event->records) {
        child->successors.push_back(record);  // which has waited for this since the launch
      } else {
        Task::order(record, child);
      }
    }
    if (child->blockers == 0) {
      make_ready(child);
    }
  }
  task->open_children = static_cast<uint32_t>(children.size());
  if (children.empty()) {
    make_ready(task);
  }
}

void Scheduler::finish(const TaskPtr& task) {
  task->done = true;
  for (const TaskPtr& successor : std::exchange(task->successors, {})) {
    if (--successor->blockers == 0) {
      make_ready(successor);
    }
  }
  task->grid.reset();
  task->execution.reset();
  task->issued = Nothing{};
  if (const TaskPtr parent = std::move(task->parent); parent == nullptr) {
    task->finished_at = std::chrono::steady_clock::now();
    progress_.notify_all();
  } else if (--parent->open_children == 0) {
    make_ready(parent);
  }
}

void Scheduler::work_in_background() {
  std::unique_lock lock(mutex_);
  for (int delays = 0;;) {
    if (!can_step()) {
      delays = 0;
      work_for_background_.wait(lock);
    }
    const uint64_t seen = activity_;
    lock.unlock();
    std::this_thread::sleep_for(std::chrono::milliseconds(options_.delay_ms));
    lock.lock();
    delays = waiters_ > 0 ? 0 : delays + 1;
    while (can_step() && waiters_ == 0 && (activity_ == seen || delays > kMaxDelays)) {
      step_and_yield();
      delays = waiters_ > 0 ? 0 : delays;
    }
  }
}

// One at a time, which CUDA allows itself too.
void Scheduler::run_host_functions() {
  is_host_thread = true;
  std::unique_lock lock(mutex_);
  while (true) {
    work_for_host_.wait(lock, [&] { return !host_queue_.empty() && !paused_; });
    const TaskPtr task = std::move(host_queue_.front());
    host_queue_.pop_front();
    ++counters_.host_functions;
    lock.unlock();
    std::get<HostCall>(task->action()).function();
    lock.lock();
    finish(task);
  }
}

}  // namespace gpusim
