// Instantiation, where a graph as a whole is judged, and updates.
#pragma once

#include <memory>

#include "gpusim/options.h"
#include "gpusim/runtime/graph.h"

namespace gpusim {

struct Task;

struct Executable {
  // Refuses a graph that breaks a rule.
  Executable(const Graph& source, const Options& options);

  // Neither update reaches a launch that has already been made.
  cudaGraphExecUpdateResult update(const Graph& source, const Options& options);
  void update_node(cudaGraphNode_t handle, Action action, const Options& options);

  std::shared_ptr<Graph> graph;
  std::shared_ptr<Task> last_launch;
};

}  // namespace gpusim
