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

// Operators that run in order, on dense tensors whose types and shapes they infer. A tensor that is
// given no memory lies in an arena, from the operator that first writes it to its last use.
class Network {
 public:
  enum class Id : std::size_t {};
  using List = std::vector<std::optional<Id>>;  // A list that may be null may have null members.
  using Argument =
      std::variant<Id, List, Scalar, std::vector<std::int64_t>, std::string, std::int64_t, double>;

  // The first operator that writes it fills in what is left out.
  Id tensor(std::optional<aclDataType> type = {}, const std::optional<Dims>& shape = {});
  const Tensor& operator[](Id id) const { return tensors_.at(static_cast<std::size_t>(id)); }

  // The arguments go by their parameters' names, and optional ones may be left out. If this fails,
  // the network is as it was.
  void add(std::string_view name, const std::map<std::string_view, Argument>& arguments);
  // Puts an input, a weight or a result in the caller's device memory. It may move between
  // launches.
  void bind(Id id, void* address);

  // For the other tensors and for workspaces. It holds until another operator or tensor is bound.
  std::size_t arena_size();
  // Runs the operators, or adds them to the stream's model. All are planned before any is queued.
  void launch(Stream& stream, std::byte* arena);

 private:
  struct Node {
    Call call;
    std::vector<std::optional<Id>> tensors;  // By their ids in the call. None for one left out.
    std::size_t workspace_offset = 0;
  };

  void append_argument(Node& node, Arguments& arguments, const Argument& argument) const;
  void lay_out_arena();

  std::vector<Tensor> tensors_;
  std::vector<Node> nodes_;
  std::map<Id, std::size_t> offsets_;
  std::optional<std::size_t> arena_size_;
};

}  // namespace acl_shim::ops
