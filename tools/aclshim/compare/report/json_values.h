#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "tools/aclshim/base/text.h"
#include "tools/recorder/format/values.h"

// Conversions that the JSON report and the HTML page's data share.
namespace aclshim {

// JSON has no NaN or infinity, so those are strings.
inline nlohmann::json json_number(double value) { return format::real_to_json(value); }

inline nlohmann::json json_or_null(const std::optional<double>& value) {
  return value ? json_number(*value) : nlohmann::json();
}

inline nlohmann::json json_or_null(const std::optional<int64_t>& value) {
  return value ? nlohmann::json(*value) : nlohmann::json();
}

template <typename Items, typename Convert>
nlohmann::json json_list(const Items& items, Convert convert) {
  nlohmann::json list = nlohmann::json::array();
  for (const auto& item : items) {
    list.push_back(convert(item));
  }
  return list;
}

inline nlohmann::json json_texts(const std::vector<std::string>& texts) {
  return json_list(texts, printable);
}

}  // namespace aclshim
