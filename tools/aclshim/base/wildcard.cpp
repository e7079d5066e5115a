#include "tools/aclshim/base/wildcard.h"

#include <algorithm>

namespace aclshim {

std::optional<std::vector<std::string_view>> match_wildcards(std::string_view pattern,
                                                             std::string_view name) {
  std::vector<std::string_view> captures;
  size_t star = pattern.find('*');
  if (star == std::string_view::npos) {
    return pattern == name ? std::optional(captures) : std::nullopt;
  }
  if (!name.starts_with(pattern.substr(0, star))) {
    return std::nullopt;
  }
  name.remove_prefix(star);
  pattern.remove_prefix(star + 1);
  while ((star = pattern.find('*')) != std::string_view::npos) {
    const size_t at = name.find(pattern.substr(0, star));
    if (at == std::string_view::npos) {
      return std::nullopt;
    }
    captures.push_back(name.substr(0, at));
    name.remove_prefix(at + star);
    pattern.remove_prefix(star + 1);
  }
  if (!name.ends_with(pattern)) {
    return std::nullopt;
  }
  captures.push_back(name.substr(0, name.size() - pattern.size()));
  return captures;
}

std::vector<std::string_view> parts_of_name(std::string_view name) {
  const size_t colon = name.find(':');
  const std::string_view file = name.substr(0, colon);
  const size_t base = file.rfind('/') + 1;
  return {name, file, file.substr(base), name.substr(base),
          colon == std::string_view::npos ? name : name.substr(colon + 1)};
}

bool matches_name(std::string_view pattern, std::string_view name) {
  return std::ranges::any_of(parts_of_name(name), [&](std::string_view part) {
    return match_wildcards(pattern, part).has_value();
  });
}

}  // namespace aclshim
