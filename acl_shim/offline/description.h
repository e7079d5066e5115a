#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "acl/acl_mdl.h"
#include "acl_shim/offline/built_ins/operation.h"
#include "acl_shim/offline/model_file.h"
#include "core/tasks/aipp_work.h"

// What a model file says, once its form has been checked.
namespace acl_shim::offline {

using Shape = std::vector<std::int64_t>;
using Shapes = std::vector<Shape>;

inline constexpr std::int64_t kVaries = -1;

// An input or an output.
struct Port {
  std::string name;
  aclDataType type = ACL_DT_UNDEFINED;
  aclFormat format = ACL_FORMAT_ND;
  Shape shape;
  std::vector<std::array<std::int64_t, 2>> range{};  // For each dimension of an input.
  std::optional<AippParameters> static_aipp{};
  // With dynamic AIPP: the input that holds its parameters.
  std::optional<std::size_t> parameters_input{};
  bool decides_shapes = false;       // A program reads its elements on the host.
  std::size_t first_gear_value = 0;  // Where in a gear its sizes start.
};

struct Weight {
  aclDataType type;
  Shape shape;
  std::size_t offset;
};

enum class GearKind : std::uint8_t { kNone, kBatch, kImage, kDims };

struct Description {
  explicit Description(const ModelFile& file);

  // The inputs that programs have: those of the source model, and the parameters of dynamic AIPP.
  std::size_t bound_input_count() const { return inputs.size() - (gears.empty() ? 0 : 1); }
  bool has_fixed_shapes() const;

  std::string name;
  std::size_t data_input_count = 0;
  std::vector<Port> inputs;  // With those that dynamic AIPP and gears add.
  std::vector<Port> outputs;
  std::vector<Weight> weights;
  GearKind gear_kind = GearKind::kNone;
  Shapes gears;
  // For each program, the shapes of its data inputs. Only a model without gears has kVaries here.
  std::vector<Shapes> program_inputs;
  std::shared_ptr<const nlohmann::json> json;
  // Only for a single operator. Its weights are `constants`, as its file has none.
  std::shared_ptr<const single_op::Operation> operation;
  std::string constants;
};

// For one that has no kVaries. Fails if that overflows.
std::size_t size_in_bytes(aclDataType type, const Shape& shape);
// The shape of an input at a gear, as the program sees it.
Shape shape_at_gear(const Description& model, std::size_t input, std::size_t gear);
// Those of all the data inputs, one after the other.
Shape joined_shapes(const Description& model, std::size_t gear);

}  // namespace acl_shim::offline
