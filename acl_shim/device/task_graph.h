#pragma once

#include <algorithm>
#include <cstdint>
#include <variant>
#include <vector>

#include "core/tasks/gate.h"
#include "core/tasks/task.h"

namespace acl_shim {

// A model reduced to what a device graph can hold: acyclic blocks of nodes, where only IF and WHILE
// nodes lead into other blocks. It points into the definition that it was made from.
struct TaskGraph {
  using NodeId = std::uint32_t;
  using BlockId = std::uint32_t;

  struct Run {
    std::vector<const Task*> tasks;
  };
  // Only the scheduler can run this.
  struct Host {};
  struct Gate {
    std::vector<GateOp> ops;
  };
  struct Join {};
  // Runs `body`, which is never empty, if or while its decision holds. A decision's index is the
  // id of that body. A gate of the same block sets it first, and a WHILE's body ends in a gate
  // that sets it again.
  struct Branch {
    BlockId body;
    bool repeats;
  };

  struct Node {
    std::variant<Run, Host, Gate, Join, Branch> work;
    BlockId block;
    std::vector<NodeId> after;
    std::vector<NodeId> before;
  };

  struct Block {
    std::vector<NodeId> nodes;  // Each comes later than those it is after.
    bool in_loop = false;
  };

  static constexpr BlockId kRoot = 0;

  std::vector<Node> nodes;
  std::vector<Block> blocks;
  std::uint32_t flag_count = 0;
  // The pinned word that a graph's tasks and gates set if they fail. Null if none can.
  std::uint64_t* fault = nullptr;

  bool has_loop() const {
    return std::any_of(blocks.begin(), blocks.end(),
                       [](const Block& each) { return each.in_loop; });
  }
};

}  // namespace acl_shim
