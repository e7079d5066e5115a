#include "tools/aclshim/scan/catalogue.h"

#include <fnmatch.h>

#include <algorithm>
#include <iterator>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "tools/aclshim/base/cann_libraries.h"
#include "tools/aclshim/base/text.h"

namespace aclshim::scan {
namespace {

constexpr std::string_view kPhaseOneSuffix = "GetWorkspaceSize";
constexpr Support kRefused{Status::kMissing,
                           "Not implemented: it links, and returns 207000, null or 0"};
constexpr Support kUnknown{Status::kMissing, "Unknown to acl-shim: it will not compile or link"};
constexpr Support kUndeclared{
    Status::kMissing, "Declared neither by acl-shim nor by the program: it will not compile"};

struct Rule {
  Kind kind;
  const char* pattern;
  Support support;
};

// As data, since thousands of statements take long to compile.
struct CatalogueLine {
  enum Role : std::uint8_t {
    kImplemented,
    kRefusal,
    kHeader,
    kType,
    kRule,
    kConstants,
    kKernelWords,
    kPyaclModules,
    kUnrelated,
    kDependency,
    kWrapperWord
  };

  Role role;
  const char* text;
  const char* reason = "";
  Kind kind{};
  Status status{};
};

constexpr CatalogueLine kCatalogueLines[] = {
#define ACL_SCAN_IMPLEMENTED(name, limit) {CatalogueLine::kImplemented, name, limit},
#define ACL_SCAN_REFUSED(name) {CatalogueLine::kRefusal, name},
#define ACL_SCAN_HEADER(path) {CatalogueLine::kHeader, path},
#define ACL_SCAN_TYPE(name) {CatalogueLine::kType, name},
#define ACL_SCAN_RULE(kind, pattern, status, reason) \
  {CatalogueLine::kRule, pattern, reason, Kind::kind, Status::status},
#define ACL_SCAN_CONSTANTS(words) {CatalogueLine::kConstants, words},
#define ACL_SCAN_KERNEL_WORDS(words) {CatalogueLine::kKernelWords, words},
#define ACL_SCAN_PYACL_MODULES(words) {CatalogueLine::kPyaclModules, words},
#define ACL_SCAN_UNRELATED(kind, pattern) {CatalogueLine::kUnrelated, pattern, "", Kind::kind},
#define ACL_SCAN_DEPENDENCY(pattern) {CatalogueLine::kDependency, pattern},
#define ACL_SCAN_WRAPPER_WORD(pattern) {CatalogueLine::kWrapperWord, pattern},
#include "generated/scan/catalogue.def"
};

struct Catalogue {
  std::unordered_map<std::string_view, Support> functions;
  std::unordered_set<std::string_view> types;
  std::unordered_set<std::string_view> headers;
  std::unordered_set<std::string_view> constants;
  std::unordered_set<std::string_view> kernel_words;
  std::unordered_set<std::string_view> listed_names;
  std::unordered_set<std::string_view> pyacl_modules;
  std::vector<Rule> rules;  // The first that matches wins.
  std::vector<std::pair<Kind, const char*>> unrelated;
  std::vector<const char*> wrapper_words;
  std::vector<const char*> dependency_headers;

  void add_implemented(const char* name, std::string_view limit) {
    functions.emplace(name, Support{limit.empty() ? Status::kSupported : Status::kLimited, limit});
  }
  void add_rule(const Rule& rule) {
    rules.push_back(rule);
    if (rule.kind == Kind::kName) {
      listed_names.insert(rule.pattern);
    }
  }
  static void add_words(std::unordered_set<std::string_view>& set, std::string_view words) {
    std::ranges::copy(split(words, " "), std::inserter(set, set.end()));
  }
  // Builds put the subfolders on the search path too, so "acl.h" finds acl/acl.h.
  void add_header(std::string_view path) {
    headers.insert(path);
    headers.insert(path.substr(path.find('/') + 1));
  }

  void add(const CatalogueLine& line) {
    switch (line.role) {
      case CatalogueLine::kImplemented: return add_implemented(line.text, line.reason);
      case CatalogueLine::kRefusal: functions.emplace(line.text, kRefused); return;
      case CatalogueLine::kHeader: return add_header(line.text);
      case CatalogueLine::kType: types.insert(line.text); return;
      case CatalogueLine::kRule:
        return add_rule({line.kind, line.text, {line.status, line.reason}});
      case CatalogueLine::kConstants: return add_words(constants, line.text);
      case CatalogueLine::kKernelWords: return add_words(kernel_words, line.text);
      case CatalogueLine::kPyaclModules: return add_words(pyacl_modules, line.text);
      case CatalogueLine::kUnrelated: unrelated.emplace_back(line.kind, line.text); return;
      case CatalogueLine::kDependency: return dependency_headers.push_back(line.text);
      case CatalogueLine::kWrapperWord: return wrapper_words.push_back(line.text);
    }
  }

  Catalogue() {
    // What a launch of an Ascend C kernel compiles to.
    add_implemented("aclshimConfigureLaunch", "");
    add_implemented("aclshimDescribeLaunch", "");
    add_implemented("aclshimLaunchKernel", "");
    add_implemented("aclshimRegisterGpuCode", "");
    for (const CatalogueLine& line : kCatalogueLines) {
      add(line);
    }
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

// Every name in a source comes here, and its first letter rules out most patterns.
bool matches(const char* pattern, const std::string& name) {
  return (pattern[0] == name[0] || pattern[0] == '*') && fnmatch(pattern, name.c_str(), 0) == 0;
}

}  // namespace

std::optional<Support> support_for(Kind kind, const std::string& name) {
  if (kind == Kind::kType) {
    const std::optional<Support> family = support_for(Kind::kFunction, name);
    if (!family || is_declared_function(name)) {
      return std::nullopt;
    }
    return family->status == Status::kOutOfScope ? *family : kUndeclared;
  }
  if (kind == Kind::kConstant &&
      (catalogue().constants.contains(name) || is_unrelated(kind, name))) {
    return std::nullopt;
  }
  if (kind == Kind::kFunction) {
    if (!starts_like_api(name) || is_declared_type(name) ||
        !std::ranges::all_of(name, is_name_character)) {
      return std::nullopt;
    }
    const auto found = catalogue().functions.find(without_phase(name));
    if (found != catalogue().functions.end()) {
      return found->second;
    }
  }
  if (kind == Kind::kPythonFunction) {
    if (const auto found = catalogue().functions.find(name); found != catalogue().functions.end()) {
      return found->second;
    }
  }
  if (kind == Kind::kHeader && is_shipped_header(name)) {
    return std::nullopt;
  }
  for (const Rule& rule : catalogue().rules) {
    if (rule.kind == kind && matches(rule.pattern, name)) {
      return rule.support;
    }
  }
  if (kind == Kind::kFunction && is_spelled_like_function(name)) {
    return kUnknown;
  }
  return kind == Kind::kConstant ? std::optional(kUndeclared) : std::nullopt;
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

bool is_pyacl_module(std::string_view name) { return catalogue().pyacl_modules.contains(name); }

bool is_out_of_scope_function(const std::string& name) {
  const std::optional<Support> support = support_for(Kind::kFunction, name);
  return support && support->status == Status::kOutOfScope;
}

bool takes_operator_type(std::string_view function) {
  return is_one_of(
      function,
      {"aclopExecute", "aclopExecuteV2", "aclopCompile", "aclopCompileAndExecute",
       "aclopCompileAndExecuteV2", "aclopCreateHandle", "aclopInferShape", "acl.op.execute",
       "acl.op.execute_v2", "acl.op.compile", "acl.op.compile_and_execute",
       "acl.op.compile_and_execute_v2", "acl.op.create_handle", "acl.op.infer_shape"});
}

bool is_listed_name(std::string_view name) { return catalogue().listed_names.contains(name); }

bool is_declared_type(std::string_view name) { return catalogue().types.contains(name); }

bool is_shipped_header(std::string_view path) { return catalogue().headers.contains(path); }

bool is_provided(Kind kind, const std::string& name) {
  if (kind == Kind::kLibrary) {
    const CannLibrary* library = cann_library_named(name);
    // A rule names each library that is there, but lacks what programs link it for.
    return (library != nullptr && library->is_provided && !support_for(kind, name)) ||
           name.starts_with("libacl_shim_");
  }
  return kind == Kind::kHeader && is_shipped_header(name);
}

bool is_unrelated(Kind kind, const std::string& name) {
  // As <vector> is.
  if (kind == Kind::kHeader && name.find_first_of("./") == std::string::npos) {
    return !looks_like_wrapper(name);
  }
  return std::ranges::any_of(catalogue().unrelated, [&](const auto& rule) {
    return rule.first == kind && matches(rule.second, name);
  });
}

bool is_dependency_header(const std::string& path) {
  return std::ranges::any_of(catalogue().dependency_headers,
                             [&](const char* pattern) { return matches(pattern, path); });
}

bool looks_like_wrapper(std::string_view name) {
  // MxBase is one word, and MyAclApi three, so both readings are tried.
  std::string whole;
  std::string spaced;
  for (const char c : name) {
    if (is_upper(c) && !spaced.empty() && is_lower(spaced.back())) {
      spaced += ' ';
    }
    whole += is_lower(c) || is_upper(c) || is_digit(c) ? c : ' ';
    spaced += whole.back();
  }
  spaced += ' ' + whole;
  const std::vector<std::string_view> words = split(spaced, " ");
  return std::ranges::any_of(words, [](std::string_view each) {
    const std::string word = lower_case(std::string(each));
    return std::ranges::any_of(catalogue().wrapper_words,
                               [&](const char* pattern) { return matches(pattern, word); });
  });
}

bool is_known_to_kernels(std::string_view name) { return catalogue().kernel_words.contains(name); }

std::string library_stem(std::string_view path) {
  const std::string_view name = file_name_of(path);
  return std::string(name.substr(0, name.find(".so")));
}

bool is_spelled_like_constant(std::string_view name) {
  return name.starts_with("ACL_") || name.starts_with("ACLNN_");
}

bool starts_like_api(std::string_view text) {
  return text.starts_with("acl") || text.starts_with("Acl") || text.starts_with("Hccl") ||
         text.starts_with("hi_mpi_") ||
         ((text.starts_with("rt") || text.starts_with("Msprof")) && is_declared_function(text));
}

bool is_name_fragment(std::string_view text) {
  const std::string_view start = text.substr(0, text.find_first_of("%{"));
  return (start == "aclnn" || start == "aclnnInplace" || start == "aclrt" || start == "aclmdl") &&
         text.find(' ') == std::string_view::npos;
}

}  // namespace aclshim::scan
