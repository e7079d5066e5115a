#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "acl/acl_base.h"
#include "acl_shim/base/handle_table.h"

namespace acl_shim::api {

// What stands behind aclTensorDesc, which describes a tensor outside aclnn.
struct TensorDesc {
  using Range = std::array<std::int64_t, 2>;

  aclDataType type = ACL_DT_UNDEFINED;
  aclFormat format = ACL_FORMAT_UNDEFINED;
  std::vector<std::int64_t> shape;  // -1 is an unknown size, and a lone -2 an unknown rank.
  std::vector<Range> shape_ranges;
  std::string name;

  // For single operators.
  std::optional<aclFormat> origin_format;
  std::optional<std::vector<std::int64_t>> origin_shape;
  // The shape before a storage format, and then a storage shape, were set.
  std::optional<std::vector<std::int64_t>> first_shape;
  std::optional<aclMemType> placement;
  std::optional<std::string> constant;
  std::vector<Range> value_ranges;
  std::string dynamic_input_name;
};

inline constinit HandleTable<TensorDesc> tensor_descs(HandleKind::kTensorDesc);

}  // namespace acl_shim::api
