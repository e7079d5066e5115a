// Classes of ASCII characters. Those of <cctype> follow the locale, and take no negative char.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace aclshim::scan {

constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_name_character(char c) {
  return is_lower(c) || is_upper(c) || is_digit(c) || c == '_' || c == '$';
}

inline std::string lower_case(std::string text) {
  for (char& c : text) {
    c = is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return text;
}

inline bool has_no_lower_case(std::string_view text) {
  return std::none_of(text.begin(), text.end(), is_lower);
}

inline bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::find(choices.begin(), choices.end(), text) != choices.end();
}

inline bool contains_one_of(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](std::string_view part) {
    return text.find(part) != std::string_view::npos;
  });
}

// The parts that are not empty.
template <typename IsSeparator>
std::vector<std::string_view> split(std::string_view text, IsSeparator is_separator) {
  std::vector<std::string_view> parts;
  for (size_t start = 0, end = 0; end <= text.size(); ++end) {
    if (end == text.size() || is_separator(text[end])) {
      if (end > start) {
        parts.push_back(text.substr(start, end - start));
      }
      start = end + 1;
    }
  }
  return parts;
}

}  // namespace aclshim::scan
