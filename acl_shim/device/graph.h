#pragma once

#include <cstdint>
#include <memory>

#include "acl_shim/device/task_graph.h"

namespace acl_shim {

class Queue;

// A launch of a graph that may never end by itself. Its destructor stops it, and waits.
class RunningLoop {
 public:
  virtual ~RunningLoop() = default;
  virtual void wait() = 0;
  // From now on it takes no branch. Never waits, and may be called from any thread.
  virtual void stop() noexcept = 0;
};

// A plan that the device runs by itself. It must outlive its launches, which must not overlap.
// Each launch ends by moving the value of the plan's fault word, if it has one, to `fault`.
class Graph {
 public:
  virtual ~Graph() = default;

  // For a plan with no loop.
  virtual void launch(Queue& queue, std::uint64_t* fault) = 0;
  // For a plan with one. It follows the queue's work, but is no part of the queue: work that waited
  // for it on the device could hold back the copy that ends it. Null, having done nothing, if the
  // device has no room for another loop.
  virtual std::unique_ptr<RunningLoop> start_loop(Queue& queue, std::uint64_t* fault) = 0;

  // Lowers `plan`, which differs only in the tasks of its runs, and reuses what this graph has
  // instantiated where it can. If that succeeds, this graph must not be launched again.
  virtual std::unique_ptr<Graph> update(const TaskGraph& plan) = 0;
};

}  // namespace acl_shim
