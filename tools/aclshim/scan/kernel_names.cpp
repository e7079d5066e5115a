#include "tools/aclshim/scan/kernel_names.h"

#include <algorithm>

#include "tools/aclshim/base/text.h"
#include "tools/aclshim/scan/roles.h"

namespace aclshim::scan {
namespace {

bool marks_device_code(const Token& token) {
  return token.is("__aicore__") || token.is("__vector__") || token.is("__global__");
}

bool has_ascend_c(TokenSpan code) {
  return std::ranges::any_of(code, [](const Token& token) {
    return token.is("__aicore__") || token.is("AscendC") || token.is("GM_ADDR");
  });
}

bool is_ascend_c(const ParsedSource& source) {
  return has_ascend_c(source.code) ||
         std::ranges::any_of(
             source.changes,
             [](const MacroChange& change) { return has_ascend_c(change.macro.body); }) ||
         std::ranges::any_of(source.includes, [](const Include& include) {
           return include.path == "kernel_operator.h";
         });
}

// Marks each function that runs on the device, and each class that has one.
std::vector<bool> device_code_in(TokenSpan code) {
  std::vector<bool> marks(code.size());
  bool opens_namespace = false;
  bool is_device = false;
  size_t depth = 0;
  for (size_t i = 0, start = 0; i < code.size(); ++i) {
    const Token& token = code[i];
    is_device |= marks_device_code(token);
    opens_namespace |= depth == 0 && (token.is("namespace") ||
                                      (token.is("{") && i > 0 && code[i - 1].is_string()));
    if (token.is("{") && !opens_namespace) {
      ++depth;
    } else if (token.is("}") && depth > 0) {
      --depth;
    }
    if (i + 1 == code.size() || (depth == 0 && (token.is(";") || token.is("{") || token.is("}")))) {
      for (; start <= i; ++start) {
        marks[start] = is_device;
      }
      is_device = opens_namespace = false;
    }
  }
  return marks;
}

// Whether a name that Ascend C's headers lack can be told from a local variable.
bool is_call_or_capitalised(const Roles& roles, size_t index) {
  const Token& before = roles.at(index - 1);
  const std::string& name = roles.at(index).text;
  const bool is_called = roles.at(index + 1).is("(");
  if (before.is(".") || before.is("->")) {
    return is_upper(name[0]) &&
           (is_called || (roles.at(index + 1).is("<") && !has_no_lower_case(name)));
  }
  if (before.is("::")) {
    // Those after AscendC:: are found with ACL's names.
    const std::string& scope = roles.at(index - 2).text;
    return is_upper(name[0]) && is_listed_name("AscendC::" + scope);
  }
  return !name.starts_with("__") && !starts_like_api(name) && (is_called || is_upper(name[0]));
}

}  // namespace

void KernelNames::find_uses(TokenSpan code, bool is_on_device, std::vector<Use>& uses) {
  const Roles roles(code);
  const std::vector<bool> is_device_code = device_code_in(code);
  for (size_t i = 0; i < code.size(); ++i) {
    const Token& token = code[i];
    if (!token.is_name()) {
      continue;
    }
    const bool is_member = is_one_of(roles.at(i - 1).text, {"::", ".", "->"});
    const bool is_listed = is_listed_name("AscendC::" + token.text);
    if (is_listed ? !is_member
                  : (is_on_device || is_device_code[i]) && !is_known_to_kernels(token.text) &&
                        is_call_or_capitalised(roles, i)) {
      uses.push_back({token.text, token.line, is_member});
    }
    if (token.is("KERNEL_TASK_TYPE_DEFAULT")) {
      i = std::max(i, roles.closer_of(i + 1));  // It drops its argument.
    }
  }
}

void KernelNames::read(FileId file, const ParsedSource& source) {
  if (!is_ascend_c(source)) {
    return;
  }
  std::vector<Use>& uses = uses_.emplace_back(file, std::vector<Use>()).second;
  find_uses(source.code, false, uses);
  std::unordered_set<std::string> used;
  for (const Use& use : uses) {
    used.insert(use.name);
  }
  for (const MacroChange& change : source.changes) {
    find_uses(change.macro.whole_names(), used.contains(change.macro.name.text), uses);
  }
}

void KernelNames::find_declarations(FileId file, const ParsedSource& source) {
  const auto add_declarations = [&](TokenSpan code) {
    const Roles roles(code);
    for (size_t i = 0; i < code.size(); ++i) {
      if (code[i].is_name() && (roles.declares(i) || roles.of(i) == Role::kDefinition ||
                                roles.of(i) == Role::kPrototype)) {
        declarations_[code[i].text].insert(file);
      }
    }
  };
  add_declarations(source.code);
  for (const MacroChange& change : source.changes) {
    declarations_[change.macro.name.text].insert(file);
    add_declarations(change.macro.whole_names());
  }
  for (const std::string& name : source.tested_names) {
    declarations_[name].insert(file);
  }
}

void KernelNames::add_uses_to(Report& report, const std::function<ParsedSource(FileId)>& parse) {
  FileSet parsed;
  for (const auto& [file, uses] : uses_) {
    Scope scope(graph_, file);
    for (const FileId other : scope.all()) {
      if (parsed.insert(other).second) {
        find_declarations(other, parse(other));
      }
    }
    for (const Use& use : uses) {
      if (scope.sees_any(declarations_[use.name])) {
        continue;
      }
      const Place place{graph_[file].name, use.line};
      const std::string name = "AscendC::" + use.name;
      if (is_listed_name(name) ||
          (is_upper(use.name[0]) && (use.is_member || !has_no_lower_case(use.name)))) {
        report.add(Kind::kName, name, place);
      } else {
        report.add_gap(place, use.name,
                       use.name + " is not in acl-shim's Ascend C, nor in what the kernel " +
                           "includes; add the file that defines it");
      }
    }
  }
}

}  // namespace aclshim::scan
