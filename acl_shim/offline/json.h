// Checked readers for a model's description, which may lie.
#pragma once

#include <cstdint>
#include <nlohmann/json.hpp>
#include <vector>

#include "acl_shim/ops/checks.h"

namespace acl_shim::offline {

using Json = nlohmann::json;

template <typename... Parts>
[[noreturn]] void refuse_model(const Parts&... parts) {
  fail(ACL_ERROR_PARSE_MODEL, parts...);
}

// Runs `read`, and puts `place()` before the message of what it throws.
template <typename Place, typename Read>
auto reading(Place place, Read read) {
  try {
    return read();
  } catch (const Json::exception& error) {
    refuse_model(place(), ": ", error.what());
  } catch (const Error& error) {
    fail(error.code(), place(), ": ", error.what());
  }
}

inline std::int64_t integer_in(const Json& value, const char* name, std::int64_t least,
                               std::int64_t most = INT64_MAX) {
  if (!value.is_number_integer() || (value.is_number_unsigned() && value.get<std::int64_t>() < 0)) {
    refuse_model(name, " is not a 64-bit integer");
  }
  const auto integer = value.get<std::int64_t>();
  if (integer < least || integer > most) {
    refuse_model(name, " is ", integer, "; expected ", least, " to ", most);
  }
  return integer;
}

inline const Json::array_t& list_in(const Json& value, const char* name, std::size_t least = 0,
                                    std::size_t most = SIZE_MAX) {
  if (!value.is_array()) {
    refuse_model(name, " is not a list");
  }
  if (value.size() < least || value.size() > most) {
    refuse_model(name, " has ", value.size(), " members; expected ",
                 value.size() < least ? "at least " : "at most ",
                 value.size() < least ? least : most);
  }
  return value.get_ref<const Json::array_t&>();
}

inline aclDataType type_in(const Json& value) {
  const auto type = static_cast<aclDataType>(integer_in(value, "type", 0, INT8_MAX));
  if (!ops::is_in(ops::Types::kAll, type)) {
    refuse_model("type is ", static_cast<int>(type), "; expected one that operators compute in");
  }
  return type;
}

inline const std::string& text_in(const Json& value) { return value.get_ref<const std::string&>(); }

}  // namespace acl_shim::offline
