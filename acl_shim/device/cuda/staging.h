#pragma once

#include <cuda_runtime_api.h>

#include <cstddef>
#include <map>
#include <vector>

#include "acl_shim/device/cuda/memory.h"
#include "acl_shim/device/task_graph.h"

namespace acl_shim::cuda {

// A graph with conditional nodes may not touch pageable memory, so it works on a pinned mirror of
// the ranges that its tasks name. Host functions fill the mirror before each launch, and drain it
// afterwards. Ranges that overlap share their mirror, so the tasks see each other's writes.
class Staging {
 public:
  // Fails if a loop touches pageable memory: the host may be talking to it through that memory.
  explicit Staging(const TaskGraph& task_graph);

  // Appends the tasks that do `task`'s work through the mirror. Call once for each task.
  void redirect(const Task& task, TaskGraph::BlockId block, std::vector<Task>& tasks);

  void queue_fill(cudaStream_t stream);
  void queue_drain(cudaStream_t stream);

 private:
  struct Write {
    CopyTask from_mirror;
    std::byte* happened;  // Set by the graph; null for a write that always happens.
  };

  std::byte* mirror_of(const std::byte* host) const;
  void fill() const;
  void drain() const;

  std::map<const std::byte*, std::size_t> mirror_offsets_;  // By the start of each merged range.
  Buffer mirror_;
  std::byte* next_flag_ = nullptr;
  std::vector<CopyTask> reads_;
  std::vector<Write> writes_;
};

}  // namespace acl_shim::cuda
