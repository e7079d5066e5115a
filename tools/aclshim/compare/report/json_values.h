#pragma once

#include <cmath>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "tools/aclshim/base/printable.h"

// Conversions that the JSON report and the HTML page's data share.
namespace aclshim {

// JSON has no NaN or infinity, so those are strings.
inline nlohmann::json json_number(double value) {
  if (std::isfinite(value)) {
    return value;
  }
  return std::isnan(value) ? "nan" : value < 0 ? "-inf" : "inf";
}

inline nlohmann::json json_or_null(const std::optional<double>& value) {
  return value ? json_number(*value) : nlohmann::json();
}

inline nlohmann::json json_or_null(const std::optional<int64_t>& value) {
  return value ? nlohmann::json(*value) : nlohmann::json();
}

inline nlohmann::json json_texts(const std::vector<std::string>& texts) {
  nlohmann::json list = nlohmann::json::array();
  for (const std::string& text : texts) {
    list.push_back(printable(text));
  }
  return list;
}

}  // namespace aclshim
