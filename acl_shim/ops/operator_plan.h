#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "acl_shim/ops/checks.h"
#include "core/tasks/task.h"

namespace acl_shim::ops {

// The types that an output may have, and the one that it gets if it has none.
struct OutputType {
  aclDataType natural;
  const char* source = nullptr;  // Unless null, it must be the natural one, and this says why.
  std::optional<Types> set{};    // With neither, it is of the natural type's kind or a later one.
};

inline OutputType exactly(aclDataType type, const char* source) { return {type, source}; }
inline OutputType like(const Tensor& tensor) { return {tensor.type, tensor.name}; }
inline OutputType one_of(Types set, aclDataType natural) { return {natural, nullptr, set}; }
// The kinds go in the order bool, integer, float, complex.
inline OutputType able_to_hold(aclDataType result) { return {result}; }

// An output of which the data decides how many rows are used.
struct CountedRows {
  std::optional<int> tensor;         // Its id.
  const std::byte* count = nullptr;  // An INT64 that the tasks leave on the device; null for 0.
  int dim = 0;                       // The rows lie along it. Unless it is 0, the result is dense.
  std::optional<int> companion{};    // A vector with an element for each row, or with none.
};

// What phase one of an operator decides, and phase two launches. Plans are reused, so appending
// to `tasks` does not allocate once the process is warm.
//
// A planner runs again in phase two if an address has changed, so it must depend on nothing but its
// arguments. Callers allocate once, so the workspace that it takes must not depend on addresses.
class OperatorPlan {
 public:
  std::vector<Task> tasks;
  CountedRows counted_rows;
  bool converts_weight = false;  // The program will take the first tensor to be tiled.

  // `tensors` are the arguments, by id.
  void reset(std::span<Tensor> tensors, void* workspace) {
    tensors_ = tensors;
    tasks.clear();
    counted_rows = {};
    converts_weight = false;
    workspace_ = workspace;
    scratch_used_ = scratch_size_ = 0;
  }

  // A planner states each output before it uses it. That checks a type or a shape that the caller
  // gave. One that is lacking is filled in, in the argument that `out` refers to.
  void output_type(const Tensor& out, const OutputType& type);
  // `why` ends the message.
  void output_shape(const Tensor& out, const Dims& shape, const char* why = "");
  void output(const Tensor& out, const Dims& shape, const OutputType& type) {
    output_type(out, type);
    output_shape(out, shape);
  }

  void allow_any_alignment(const Tensor& tensor) { tensors_[tensor.id].may_be_misaligned = true; }
  void reads_tiles(const Tensor& tensor, std::int64_t bytes) {
    tensors_[tensor.id].tile_bytes_read = bytes;
  }
  // For a planner of images, before it looks at them. Until it returns, each argument whose format
  // has the channels last is a view with the channels first.
  void put_channels_first();
  void restore_formats();

  // A kind of task that has a workspace gets what its device asks for, while it runs.
  template <typename Kind>
  void append(const Kind& task) {
    [[maybe_unused]] Task& appended = tasks.emplace_back(task);
    if constexpr (requires { task.workspace; }) {
      const ScratchScope scope(*this);
      const std::optional<std::size_t> size = workspace_for(appended);
      if (!size) {
        refuse("this device does not take the operands in their types");
      }
      std::get<Kind>(appended).workspace = {take_scratch(*size), *size};
    }
  }

  // Whether the device takes a task in its types, for a planner that could widen them.
  bool device_takes(const Task& task) const { return workspace_for(task).has_value(); }

  // Takes an aligned piece of the workspace. Null in phase one, which only finds the size.
  std::byte* take_scratch(std::uint64_t size);

  // Later tasks reuse the scratch that is taken while this lives.
  class ScratchScope {
   public:
    explicit ScratchScope(OperatorPlan& plan) : plan_(plan), used_(plan.scratch_used_) {}
    ~ScratchScope() { plan_.scratch_used_ = used_; }
    ScratchScope(const ScratchScope&) = delete;
    ScratchScope& operator=(const ScratchScope&) = delete;

   private:
    OperatorPlan& plan_;
    std::uint64_t used_;
  };

  void* workspace() const { return workspace_; }
  // With room to align it, as callers cut workspaces from pools of their own.
  std::uint64_t workspace_size() const {
    return scratch_size_ > 0 ? scratch_size_ + Workspace::kAlignment : 0;
  }

 private:
  static std::optional<std::size_t> workspace_for(const Task& task);
  void define(const Tensor& out, aclDataType type, const Dims& shape);

  std::span<Tensor> tensors_;
  std::vector<Tensor> reordered_;  // As they were.
  void* workspace_ = nullptr;
  std::uint64_t scratch_used_ = 0;
  std::uint64_t scratch_size_ = 0;  // The most that has been in use at once.
};

using ScratchScope = OperatorPlan::ScratchScope;

}  // namespace acl_shim::ops
