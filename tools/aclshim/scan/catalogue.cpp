#include "tools/aclshim/scan/catalogue.h"

#include <fnmatch.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "tools/aclshim/scan/characters.h"

namespace aclshim::scan {
namespace {

constexpr std::string_view kPhaseOneSuffix = "GetWorkspaceSize";
constexpr Support kRefused{Status::kMissing,
                           "Not implemented: it links, and returns 207000, null or 0"};
constexpr Support kUnknown{Status::kMissing, "Unknown to acl-shim: it will not compile or link"};

struct Rule {
  Kind kind;
  const char* pattern;
  Support support;
};

struct Catalogue {
  std::unordered_map<std::string_view, Support> functions;
  std::unordered_set<std::string_view> types;
  std::unordered_set<std::string_view> headers;
  std::vector<Rule> rules;  // The first that matches wins.

  void add_implemented(const char* name, std::string_view limit) {
    functions.emplace(name, Support{limit.empty() ? Status::kSupported : Status::kLimited, limit});
  }
  void add_refused(const char* name) { functions.emplace(name, kRefused); }
  void add_type(const char* name) { types.insert(name); }
  // Builds put the subfolders on the search path too, so "acl.h" finds acl/acl.h.
  void add_header(std::string_view path) {
    headers.insert(path);
    headers.insert(path.substr(path.find('/') + 1));
  }

  Catalogue() {
    // What a launch of an Ascend C kernel compiles to.
    add_implemented("aclshimConfigureLaunch", "");
    add_implemented("aclshimLaunchKernel", "");
#define ACL_SCAN_IMPLEMENTED(name, limit) add_implemented(name, limit);
#define ACL_SCAN_REFUSED(name) add_refused(name);
#define ACL_SCAN_HEADER(path) add_header(path);
#define ACL_SCAN_TYPE(name) add_type(name);
#define ACL_SCAN_RULE(kind, pattern, status, reason) \
  rules.push_back({Kind::kind, pattern, {Status::status, reason}});
#include "tools/aclshim/scan/generated/catalogue.def"
  }
};

const Catalogue& catalogue() {
  static const Catalogue instance;
  return instance;
}

// "acl", a family in lower case, and a capital. That leaves out acl_get_file and aclnn_add.
bool is_spelled_like_function(std::string_view name) {
  if (!name.starts_with("acl")) {
    return false;
  }
  const auto* word = std::find_if_not(name.begin(), name.end(), is_lower);
  return word != name.end() && is_upper(*word);
}

}  // namespace

std::optional<Support> support_for(Kind kind, const std::string& name) {
  if (kind == Kind::kFunction) {
    if (!starts_like_api(name) || is_declared_type(name) ||
        !std::all_of(name.begin(), name.end(), is_name_character)) {
      return std::nullopt;
    }
    const auto found = catalogue().functions.find(without_phase(name));
    if (found != catalogue().functions.end()) {
      return found->second;
    }
  }
  if (kind == Kind::kHeader && is_shipped_header(name)) {
    return std::nullopt;
  }
  for (const Rule& rule : catalogue().rules) {
    // Every name in a source comes here, and its first letter rules out most patterns.
    if (rule.kind == kind && (rule.pattern[0] == name[0] || rule.pattern[0] == '*') &&
        fnmatch(rule.pattern, name.c_str(), 0) == 0) {
      return rule.support;
    }
  }
  if (kind == Kind::kFunction && is_spelled_like_function(name)) {
    return kUnknown;
  }
  return std::nullopt;
}

std::string without_phase(std::string_view function) {
  constexpr std::string_view kPrefix = "aclnn";
  if (function.starts_with(kPrefix) && function.ends_with(kPhaseOneSuffix) &&
      function.size() > kPrefix.size() + kPhaseOneSuffix.size()) {
    function.remove_suffix(kPhaseOneSuffix.size());
  }
  return std::string(function);
}

bool is_declared_function(std::string_view name) {
  return catalogue().functions.contains(without_phase(name));
}

bool is_out_of_scope_function(const std::string& name) {
  const std::optional<Support> support = support_for(Kind::kFunction, name);
  return support && support->status == Status::kOutOfScope;
}

bool is_listed_name(std::string_view name) {
  return std::any_of(catalogue().rules.begin(), catalogue().rules.end(), [&](const Rule& rule) {
    return rule.kind == Kind::kName && rule.pattern == name;
  });
}

bool is_declared_type(std::string_view name) { return catalogue().types.contains(name); }

bool is_shipped_header(std::string_view path) { return catalogue().headers.contains(path); }

bool starts_like_api(std::string_view text) {
  return text.starts_with("acl") || text.starts_with("Acl") || text.starts_with("Hccl") ||
         text.starts_with("hi_mpi_");
}

bool is_name_fragment(std::string_view text) {
  const std::string_view start = text.substr(0, text.find_first_of("%{"));
  return (start == "aclnn" || start == "aclnnInplace" || start == "aclrt" || start == "aclmdl") &&
         text.find(' ') == std::string_view::npos;
}

}  // namespace aclshim::scan
