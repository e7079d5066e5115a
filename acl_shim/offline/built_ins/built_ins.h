// The built-in operator types, each made of aclnn operators.
#pragma once

#include "acl_shim/offline/built_ins/builder.h"

namespace acl_shim::offline::single_op {

struct BuiltIn {
  struct Input {
    // Only the last input may repeat.
    enum Role : std::uint8_t { kData, kOptional, kRepeats, kDecidesShapes, kDecidesInPairs };

    const char* name;
    Role role = kData;
  };

  using BuildSeveral = std::vector<Id> (*)(const Builder& builder, const BuiltIn& self);

  const Input& input(std::size_t index) const { return inputs[std::min(index, inputs.size() - 1)]; }
  bool decides_shapes(std::size_t index) const {
    return input(index).role >= Input::kDecidesShapes;
  }

  std::string_view type;
  std::vector<Input> inputs;
  // Only its last operator writes the result.
  Id (*build)(const Builder& builder, const BuiltIn& self);
  std::string_view aclnn{};  // For a function that builds several types.
  std::vector<std::string_view> attributes{};
  bool may_change_format = false;
  // In place of `build`, for a type with several outputs. Those may overlap no other operand.
  BuildSeveral build_several = nullptr;
  std::size_t output_count = 1;
};

const std::vector<BuiltIn>& all_built_ins();
// Fails with `code` if there is none.
const BuiltIn& find_built_in(const std::string& type, aclError code = ACL_ERROR_OP_NOT_FOUND);

// Checks all that does not depend on sizes.
const BuiltIn& check_form(const Operation& operation);

// For an operation that has passed check_form(), and whose sizes and deciding values are known.
std::vector<Id> build(const Builder& builder);

// An attribute that an execution adds to MaskedSelect.
inline constexpr const char* kTrueCount = "_true_count";

// These formats differ only in their ranks.
bool is_channels_first(aclFormat format);

// torch_npu describes each view of a ViewCopy as all of its storage, but gives the address of its
// first element. This leaves only what the views reach.
void keep_viewed_part(Operation& view_copy, bool is_in_place);

std::vector<BuiltIn> moving_types();
std::vector<BuiltIn> formula_types();
std::vector<BuiltIn> convolution_types();
std::vector<BuiltIn> recurrent_types();
Id build_conv2d(const Builder& builder, const BuiltIn& self);
Id build_matmul(const Builder& builder, const BuiltIn& self);
Id build_gemm(const Builder& builder, const BuiltIn& self);

}  // namespace acl_shim::offline::single_op
