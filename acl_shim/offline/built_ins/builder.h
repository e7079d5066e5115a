#pragma once

#include <string_view>

#include "acl_shim/offline/built_ins/operation.h"
#include "acl_shim/ops/network.h"

namespace acl_shim::offline::single_op {

using Id = ops::Network::Id;

inline ops::Dims dims_of(const Shape& shape) { return {shape.data(), shape.data() + shape.size()}; }
inline Shape sizes_of(const ops::Tensor& tensor) {
  return {tensor.shape.begin(), tensor.shape.begin() + tensor.rank};
}

ops::Scalar integer_scalar(std::int64_t value);
// The elements of an input that decides shapes.
Shape values_of(const Operand& operand);

// What a built-in type is given, to add itself to a network.
struct Builder {
  bool has_input(std::size_t index) const { return index < inputs.size() && inputs[index]; }
  Id input(std::size_t index) const { return inputs[index].value(); }
  const ops::Tensor& operator[](Id id) const { return network.known(id); }
  Shape values(std::size_t index) const { return values_of(operation.inputs[index]); }
  // `fallback` if the program leaves that to the operator.
  aclDataType output_type(aclDataType fallback) const;

  // Attributes. One that has no fallback is needed.
  std::int64_t integer(const char* name, std::int64_t fallback) const;
  double real(const char* name, float fallback) const;
  std::string text(const char* name, const char* fallback) const;
  Shape integers(const char* name, std::size_t count, const std::optional<Shape>& fallback) const;
  // A list of at most one number for each dimension.
  Shape dimensions(const char* name, const std::optional<Shape>& fallback) const;
  // Fails if an integer is set to anything else.
  void require(const char* name, std::int64_t value) const;

  // Adds an aclnn operator, and gives its first output that is not among the arguments.
  Id call(std::string_view name, ops::Network::NamedArguments arguments,
          std::optional<aclDataType> type = {}) const;

  ops::Network& network;
  const Operation& operation;
  std::vector<std::optional<Id>> inputs;  // None for one that is absent, or that decides shapes.
};

}  // namespace acl_shim::offline::single_op
