// Work that has been issued, and what it waits for.
#pragma once

#include <chrono>
#include <memory>
#include <unordered_map>
#include <vector>

#include "gpusim/runtime/conditions.h"
#include "gpusim/runtime/graph.h"

namespace gpusim {

struct Capture;
struct Task;
using TaskPtr = std::shared_ptr<Task>;

// One launch of a graph.
struct Execution {
  Conditions conditions;
  // For each event node: the record that it waits for, or the one that it completes.
  std::unordered_map<const Action*, TaskPtr> records;
};

struct Task {
  const Action& action() const {
    return place.graph == nullptr ? issued : place.graph->nodes[place.node].action;
  }

  // Makes this task wait for `other`, which may be null or done.
  static void order(const TaskPtr& other, const TaskPtr& task) {
    if (other != nullptr && !other->done) {
      other->successors.push_back(task);
      ++task->blockers;
    }
  }

  Action issued;  // for work outside graphs
  Place place;    // for a graph's node
  TaskPtr parent;
  std::shared_ptr<Execution> execution;
  ptx::BlockSelection blocks;

  uint64_t number = 0;  // a graph's nodes have that of its launch
  uint32_t blockers = 0;
  std::vector<TaskPtr> successors;
  uint32_t open_children = 0;
  bool started = false;
  bool done = false;
  std::unique_ptr<ptx::Grid> grid;
  std::chrono::steady_clock::time_point finished_at;
};

struct Event {
  int device = 0;
  unsigned flags = 0;
  // The latest record: either a task, or a point in a capture.
  TaskPtr record;
  std::shared_ptr<Capture> capture;
  std::vector<NodeIndex> frontier;
};

}  // namespace gpusim
