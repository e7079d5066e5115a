#pragma once

#include <memory>

#include "acl_shim/device/plan.h"

namespace acl_shim {

class Queue;

// A plan that the device runs by itself. It must outlive its launches, which must not overlap.
class Graph {
 public:
  virtual ~Graph() = default;
  virtual void launch(Queue& queue) = 0;

  // Lowers `plan`, which differs only in the tasks of its runs, and reuses what this graph has
  // instantiated where it can. If that succeeds, this graph must not be launched again.
  virtual std::unique_ptr<Graph> update(const Plan& plan) = 0;
};

}  // namespace acl_shim
