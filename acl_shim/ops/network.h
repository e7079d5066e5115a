#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "acl_shim/ops/call.h"

namespace acl_shim::ops {

// Operators that run in order, on tensors whose types and shapes they infer. A tensor that is
// given no memory lies in an arena, from the operator that first writes it to its last use.
class Network {
 public:
  enum class Id : std::size_t {};
  using List = std::vector<std::optional<Id>>;  // A list that may be null may have null members.
  using Argument =
      std::variant<Id, List, Scalar, std::vector<std::int64_t>, std::string, std::int64_t, double>;
  using NamedArguments = std::map<std::string_view, Argument>;

  // It is dense. The first operator that writes it fills in what is left out.
  Id tensor(std::optional<aclDataType> type = {}, const std::optional<Dims>& shape = {});
  // One that the caller will bind, and that no operator may write.
  Id input(aclDataType type, const Dims& shape);
  // A dense tensor with the same elements, which the caller will bind. It is a copy only if it has
  // to be.
  Id output(Id id);
  const Tensor& operator[](Id id) const { return slot(id).tensor; }
  // The same, but fails unless it has a type and a shape.
  const Tensor& known(Id id) const;

  // Views, which no operator may write. These check their arguments. Only reshape() may copy.
  Id reshape(Id id, const Dims& shape);
  Id permute(Id id, const Dims& dims);
  Id narrow(Id id, std::int64_t dim, std::int64_t start, std::int64_t length,
            std::int64_t step = 1);
  Id expand(Id id, const Dims& shape);
  // The strides and the offset count elements, as if the tensor were dense. It may copy too.
  Id as_strided(Id id, const Dims& shape, const Dims& strides, std::int64_t offset);
  // A dense copy, by default in the same type.
  Id copy(Id id, std::optional<aclDataType> type = {});
  // A copy that stays in the arena and is never changed, for an input that an output overwrites.
  Id snapshot(Id id);

  // The arguments go by their parameters' names, and optional ones may be left out. If this fails,
  // the network is as it was.
  void add(std::string_view name, const NamedArguments& arguments);
  void add(const Operator& op, const NamedArguments& arguments);
  std::size_t operator_count() const { return nodes_.size(); }
  // Puts a tensor that is no view in the caller's device memory. It may move between launches.
  void bind(Id id, void* address);

  // For the other tensors and for workspaces. It holds until another operator or tensor is bound.
  std::size_t arena_size();
  // Plans each operator for the addresses that it now has.
  void prepare(std::byte* arena);
  // These three follow prepare(). Nothing has checked the addresses.
  std::vector<Task> tasks() const;
  std::span<const Task> tasks_of(std::size_t index) const { return nodes_[index].call.tasks(); }
  std::byte* address_of(Id id, std::byte* arena) const;
  // Runs the operators, or adds them to the stream's model. All are planned before any is queued.
  void launch(Stream& stream, std::byte* arena);

 private:
  struct Slot {
    Tensor tensor;  // It has no address. A view's data_offset counts from that of its base.
    Id base;
    bool is_read_only = false;
    bool is_bound = false;
    bool is_output = false;
    std::byte* address = nullptr;
    std::size_t offset = 0;  // In the arena, unless it is bound.
  };
  struct Node {
    Call call;
    std::vector<std::optional<Id>> tensors;  // By their ids in the call. None for one left out.
    std::size_t workspace_offset = 0;
  };

  const Slot& slot(Id id) const { return slots_.at(static_cast<std::size_t>(id)); }
  Slot& slot(Id id) { return slots_.at(static_cast<std::size_t>(id)); }
  Id add_view(Id id, Tensor view);
  void append_argument(Node& node, Arguments& arguments, const Argument& argument) const;
  void check_all_are_written();
  void lay_out_arena();

  std::vector<Slot> slots_;
  std::vector<Node> nodes_;
  std::size_t operand_count_ = 0;
  std::size_t task_count_ = 0;
  std::optional<std::size_t> arena_size_;
};

}  // namespace acl_shim::ops
