#pragma once

#include <compare>
#include <map>
#include <string>
#include <vector>

#include "acl_shim/offline/description.h"
#include "acl_shim/ops/network.h"

namespace acl_shim::offline {

// All that decides a model's operators, apart from addresses.
struct InstanceKey {
  auto operator<=>(const InstanceKey&) const = default;  // NOLINT(modernize-use-nullptr)

  std::size_t program = 0;
  Shapes shapes;                                  // Of the data inputs.
  std::map<std::size_t, std::string> contents{};  // Of the inputs that decide shapes.
  bool copies_inputs = false;                     // An output shares memory with one.
  bool keeps_layers = false;                      // For a dump.
};

// A model's program, planned for one key.
struct Instance {
  using Id = ops::Network::Id;

  // A dense tensor, which is whole once that many operators have run, until the next runs.
  struct Layer {
    std::string node;
    std::int64_t index;
    Id tensor;
    std::size_t operator_count;
  };

  // Fails, naming the step and its node, if an operator or a view refuses.
  Instance(const Description& model, const InstanceKey& key);

  Shape output_shape(std::size_t index) const;

  ops::Network network;
  std::vector<Id> inputs;  // Up to the model's bound_input_count().
  std::vector<Id> outputs;
  std::map<std::size_t, Id> weights;             // By their indices.
  std::map<std::size_t, ops::Dims> aipp_shapes;  // What AIPP gives, by input.
  std::vector<Layer> layers;
};

}  // namespace acl_shim::offline
