// Environment variables that turn something on or off.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "acl_shim/base/process.h"

namespace acl_shim {

// Nothing if the text is not 1, 0, on, off, true or false, in any case.
inline std::optional<bool> parse_switch(std::string text) {
  // Not std::tolower, which depends on the program's locale.
  std::ranges::transform(text, text.begin(), [](char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  });
  if (text == "1" || text == "on" || text == "true") {
    return true;
  }
  if (text == "0" || text == "off" || text == "false") {
    return false;
  }
  return std::nullopt;
}

// `fallback` if the variable is unset or empty. Fails on a value that is neither on nor off.
inline bool switch_is_on(const char* variable, bool fallback) {
  const std::string text = environment(variable, fallback ? "on" : "off");
  const std::optional<bool> on = parse_switch(text);
  if (!on) {
    fail(ACL_ERROR_RT_PARAM_INVALID, variable, " is \"", text,
         "\"; expected 1, 0, on, off, true or false");
  }
  return *on;
}

}  // namespace acl_shim
