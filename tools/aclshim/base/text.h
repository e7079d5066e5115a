// Small jobs on text. Characters are taken as ASCII, since the classes of
// <cctype> follow the locale, and take no negative char.
#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace aclshim {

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
  return std::ranges::none_of(text, is_lower);
}

inline bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, text) != choices.end();
}

inline bool contains_one_of(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(
      parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

// The parts that are not empty.
inline std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  for (size_t start = 0; (start = text.find_first_not_of(separators, start)) < text.size();) {
    start += parts.emplace_back(text.substr(start, text.find_first_of(separators, start) - start))
                 .size();
  }
  return parts;
}

// Such as "1 call" and "2 calls".
inline std::string counted(uint64_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

// Spells out as \xNN each byte that is a control character or is not valid UTF-8. What is left
// cannot drive a terminal, and is legal in JSON and XML.
std::string printable(std::string_view text);

}  // namespace aclshim
