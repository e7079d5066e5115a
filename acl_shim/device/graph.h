#pragma once

#include <cstdint>

#include "acl_shim/device/plan.h"

namespace acl_shim {

class Queue;

// A plan that the device runs by itself. It must outlive its launches, which must not overlap.
class Graph {
 public:
  virtual ~Graph() = default;
  virtual void launch(Queue& queue) = 0;

  // Makes later launches run `plan`, which differs only in the tasks of its runs. Gives false,
  // having changed nothing, if that needs a new graph.
  virtual bool update(const Plan& plan) = 0;

  // A word of device memory: while it is not 0, no loop repeats. Null if there is no loop.
  virtual std::uint64_t* brake() = 0;
};

}  // namespace acl_shim
