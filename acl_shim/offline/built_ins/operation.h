// One use of a single operator, as a program or a file describes it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "acl/acl_base.h"

namespace acl_shim::offline::single_op {

using Shape = std::vector<std::int64_t>;

inline constexpr std::int64_t kAnySize = -1;
inline constexpr std::int64_t kAnyRank = -2;  // As the only size of a shape.

// NOLINTBEGIN(modernize-use-nullptr): it mistakes the comparisons for pointers.
// How an operand lies in memory, in a private format.
struct Tiles {
  auto operator<=>(const Tiles&) const = default;

  aclFormat format;
  Shape shape;
};

struct Operand {
  auto operator<=>(const Operand&) const = default;

  bool is_absent() const { return type == ACL_DT_UNDEFINED; }
  bool has_any_rank() const { return shape.size() == 1 && shape[0] == kAnyRank; }
  bool varies() const {
    return std::ranges::any_of(shape, [](std::int64_t size) { return size < 0; });
  }
  const Shape& stored_shape() const { return tiles ? tiles->shape : shape; }
  // Whether it could have that shape, in which a size may vary too.
  bool admits(const Shape& sizes) const;

  aclDataType type = ACL_DT_UNDEFINED;
  aclFormat format = ACL_FORMAT_ND;
  Shape shape{};
  std::vector<std::array<std::int64_t, 2>> range{};  // Empty, or one for each dimension.
  std::optional<std::string> value{};                // The bytes of a constant.
  bool is_on_host = false;                           // Its buffer is.
  std::optional<Tiles> tiles{};  // Then `format` and `shape` are those of its origin.
};

// A float that is compared by its bits, so that NaN can be part of a key.
struct Real {
  explicit Real(float value) : bits(std::bit_cast<std::uint32_t>(value)) {}
  auto operator<=>(const Real&) const = default;

  std::uint32_t bits;
};

// Truth values and data types are integers here.
using Attribute = std::variant<std::int64_t, Real, std::string, Shape, std::vector<Real>,
                               std::vector<std::string>, std::vector<Shape>>;
using Attributes = std::map<std::string, Attribute>;

struct Operation {
  auto operator<=>(const Operation&) const = default;

  // Programs may list the optional inputs that they leave out, or not.
  void drop_absent_inputs();
  std::string output_name(std::size_t index) const {
    return outputs.size() == 1 ? "the output" : "output " + std::to_string(index);
  }

  std::string type;
  std::vector<Operand> inputs{};
  std::vector<Operand> outputs{};
  Attributes attributes{};
};
// NOLINTEND(modernize-use-nullptr)

std::string text_of(const Operand& operand);
std::string text_of(const std::vector<Operand>& operands);
std::string text_of(const Attribute& attribute);
std::string text_of(const Attributes& attributes);

}  // namespace acl_shim::offline::single_op
