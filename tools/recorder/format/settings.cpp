#include "tools/recorder/format/settings.h"

#include <fnmatch.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "acl_shim/base/switch.h"

namespace aclshim::format {
namespace {

[[noreturn]] void refuse_setting(std::string_view text, const char* expected) {
  throw std::invalid_argument("got '" + std::string(text) + "'; expected " + expected);
}

// Removes the number from the front of the text.
template <typename T>
bool take_number(std::string_view& text, T& value) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  text.remove_prefix(end - text.data());
  return error == std::errc{};
}

std::vector<std::string> split_patterns(std::string_view text) {
  std::vector<std::string> patterns;
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::size_t end = std::min(text.find(',', begin), text.size());
    const std::string_view pattern = text.substr(begin, end - begin);
    if (pattern.empty() || pattern.find(' ') != std::string_view::npos) {
      refuse_setting(text, "names or patterns between commas, such as aclnnAdd,aclnn*Norm");
    }
    patterns.emplace_back(pattern);
    begin = end + 1;
  }
  return patterns;
}

bool any_pattern_matches(const std::vector<std::string>& patterns, const char* name) {
  return std::ranges::any_of(
      patterns, [&](const std::string& pattern) { return fnmatch(pattern.c_str(), name, 0) == 0; });
}

}  // namespace

Settings Settings::from_environment() {
  Settings settings;
  const char* folder = std::getenv(kFolderVariable);
  // Any other value names the folder.
  if (folder == nullptr || *folder == '\0' || !acl_shim::parse_switch(folder).value_or(true)) {
    return settings;
  }
  settings.folder = std::filesystem::absolute(folder);
  for (const RecorderOption& option : kRecorderOptions) {
    try {
      if (const char* text = std::getenv(option.variable); text != nullptr && *text != '\0') {
        (settings.*option.set)(text);
      }
    } catch (const std::invalid_argument& error) {
      throw std::invalid_argument(std::string(option.variable) + ": " + error.what());
    }
  }
  return settings;
}

void Settings::set_only(std::string_view patterns) { only = split_patterns(patterns); }

void Settings::set_skip(std::string_view patterns) { skip = split_patterns(patterns); }

void Settings::set_calls(std::string_view range) {
  std::string_view rest = range;
  bool valid = rest.starts_with(':') || take_number(rest, first_call);
  if (rest.starts_with(':')) {
    rest.remove_prefix(1);
    valid = valid && (rest.empty() || take_number(rest, last_call));
  } else {
    last_call = first_call;
  }
  if (!valid || !rest.empty() || first_call == 0 || first_call > last_call) {
    refuse_setting(range, "N, FIRST:LAST, FIRST: or :LAST, counting from 1");
  }
}

void Settings::set_max_size(std::string_view size) {
  constexpr std::string_view kUnits = "KMGT";
  std::string_view rest = size;
  bool valid = take_number(rest, max_bytes) && max_bytes > 0;
  if (rest.size() == 1 && kUnits.find(rest[0]) != std::string_view::npos) {
    const std::uint64_t unit = std::uint64_t{1024} << (10 * kUnits.find(rest[0]));
    valid = valid && !__builtin_mul_overflow(max_bytes, unit, &max_bytes);
    rest = {};
  }
  if (!valid || !rest.empty()) {
    refuse_setting(size, "a number of bytes above 0, with K, M, G or T for powers of 1024");
  }
}

void Settings::set_wait(std::string_view seconds) {
  std::string_view rest = seconds;
  if (!take_number(rest, wait_seconds) || !rest.empty() || !(wait_seconds > 0)) {
    refuse_setting(seconds, "a number of seconds above 0");
  }
}

bool Settings::selects(std::uint64_t call, const char* name) const {
  return call >= first_call && call <= last_call &&
         (only.empty() || any_pattern_matches(only, name)) && !any_pattern_matches(skip, name);
}

Json Settings::filters() const {
  Json filters = Json::object();
  if (!only.empty()) {
    filters["only"] = only;
  }
  if (!skip.empty()) {
    filters["skip"] = skip;
  }
  if (first_call > 1) {
    filters["first_call"] = first_call;
  }
  if (last_call != UINT64_MAX) {
    filters["last_call"] = last_call;
  }
  return filters;
}

}  // namespace aclshim::format
