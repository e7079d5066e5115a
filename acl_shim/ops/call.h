#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "acl_shim/ops/registry.h"
#include "acl_shim/runtime/streams/stream.h"

namespace acl_shim::ops {

// An operator with its arguments, which can be launched many times, and at other addresses.
class Call {
 public:
  // Forgets any earlier call. The caller fills in the arguments, and then calls plan().
  Arguments& start(const Operator& op);
  // Checks the arguments, and gives outputs the types and shapes that they lack.
  void plan() { plan_with(nullptr); }

  const Operator& op() const { return *operator_; }
  std::span<const Tensor> tensors() { return arguments_.tensors(); }
  std::uint64_t workspace_size() const { return plan_.workspace_size(); }
  // They hold addresses once prepare() has been called.
  std::span<const Task> tasks() const { return plan_.tasks; }
  // The id of the output of which the data decides how many rows are used.
  std::optional<int> counted_output() const { return plan_.counted_rows.tensor; }
  const CountedRows& counted_rows() const { return plan_.counted_rows; }

  // Planning waits for the launch: while tensors move one at a time, they may overlap.
  void move_tensor(std::size_t id, void* address);
  // Plans again if anything has moved. launch() does this too.
  void prepare(void* workspace);
  // Runs the tasks, or adds them to the stream's model. With a counted output it waits, and gives
  // the rows that the result has.
  std::int64_t launch(Stream& stream, void* workspace, std::uint64_t workspace_size);

 private:
  void plan_with(void* workspace);

  const Operator* operator_ = nullptr;
  Arguments arguments_;
  // These follow from the above. Addresses decide alignment and overlap, and so the tasks.
  OperatorPlan plan_;
  std::vector<MemoryAccess> memory_;
  bool plan_is_current_ = false;
};

}  // namespace acl_shim::ops
