// Runs tasks as late as it can, in a seeded random order that respects their dependencies.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <random>
#include <vector>

#include "gpusim/control.h"
#include "gpusim/memory.h"
#include "gpusim/options.h"
#include "gpusim/runtime/printf_buffers.h"
#include "gpusim/runtime/task.h"

namespace gpusim {

// A thread that unlocks and locks again lets a waiting one in first.
class FairMutex {
 public:
  void lock() {
    const std::lock_guard next_in_line(turnstile_);
    mutex_.lock();
  }
  void unlock() { mutex_.unlock(); }

 private:
  std::mutex turnstile_;
  std::mutex mutex_;
};

// Whoever waits does the device's work, a slice at a time, so a program with one thread runs the
// same way for one seed. A background thread takes over when nobody has called for a while, and
// another runs host functions. Every member needs the mutex held; waits release it between slices.
class Scheduler {
 public:
  Scheduler(const Options& options, FairMutex& mutex, Memory& memory, Counters& counters,
            PrintfBuffers& printf_buffers);

  static bool in_host_function();

  // The task's dependencies are already in place.
  void submit(const TaskPtr& task);
  // Takes null as done. Throws the device's error, if it has one.
  void wait(const TaskPtr& task);
  // Whether the task was done; if not, work advances a little.
  bool poll(const TaskPtr& task);
  void set_paused(bool paused);

  // After a fault nothing more runs, and every call returns this.
  cudaError_t error() const { return error_; }
  void break_device(cudaError_t error);

 private:
  bool can_step() const { return !paused_ && error_ == cudaSuccess && !ready_.empty(); }
  void step();
  void step_and_yield();
  void advance(const TaskPtr& task);
  bool run_kernel(const TaskPtr& task, const ptx::Launch& launch);
  const Graph* choose_body(Task& task, const Conditional& conditional);
  void expand(const TaskPtr& task, const Graph& graph);
  void make_ready(const TaskPtr& task);
  void finish(const TaskPtr& task);
  [[noreturn]] void work_in_background();
  [[noreturn]] void run_host_functions();

  const Options& options_;
  FairMutex& mutex_;
  Memory& memory_;
  Counters& counters_;
  PrintfBuffers& printf_buffers_;
  std::minstd_rand random_;

  std::vector<TaskPtr> ready_;
  std::deque<TaskPtr> host_queue_;
  std::condition_variable_any progress_;
  std::condition_variable_any work_for_background_;
  std::condition_variable_any work_for_host_;
  bool threads_started_ = false;
  bool paused_ = false;
  cudaError_t error_ = cudaSuccess;
  int waiters_ = 0;
  uint64_t activity_ = 0;
  uint64_t passes_ = 0;
};

}  // namespace gpusim
