#include "tools/aclshim/scan/mentions.h"

#include "tools/aclshim/base/text.h"
#include "tools/aclshim/scan/roles.h"
#include "tools/aclshim/scan/scripts.h"

namespace aclshim::scan {
namespace {

using Mention = Evidence::Mention;

// As a deleter or an entry of a table is, perhaps with a cast. Types are in sizeof(T) and (T)x.
bool is_argument(const Roles& roles, size_t index) {
  const Token& before = roles.at(index - 1);
  const Token& earlier = roles.at(index - 2);
  const bool is_first =
      before.is("(") && (earlier.is(">") || earlier.is_name()) &&
      !is_one_of(earlier.text, {"sizeof", "alignof", "typeid", "return", "else", "case"});
  return (is_first || before.is(",") || before.is("{") || (before.is(")") && earlier.is("*"))) &&
         is_one_of(roles.at(index + 1).text, {",", ")", "}"});
}

// As in ::aclmdlExecute.
bool has_global_scope(const Roles& roles, size_t index) {
  const Token& scope = roles.at(index - 2);
  return roles.at(index - 1).is("::") && (scope.is_name() ? scope.is("return") : !scope.is(">"));
}

// A name that is not called, and that acl-shim does not declare, is most often a type or a
// variable. The exceptions are operators, which are passed to macros and templates, and arguments
// that have one of CANN's prefixes.
bool value_is_function(const Roles& roles, size_t index) {
  const std::string& name = roles.at(index).text;
  const bool has_family = name.size() > 3 && name.starts_with("acl") && is_lower(name[3]);
  const Token& before = roles.at(index - 1);
  const bool has_cann_prefix =
      name.starts_with("aclrt") || name.starts_with("aclmdl") || is_out_of_scope_function(name);
  if (has_cann_prefix && !name.ends_with('_') && is_argument(roles, index)) {
    return true;
  }
  return is_declared_function(name) || (name.starts_with("aclnn") && !before.is("<")) ||
         (has_family && (before.is("&") || before.is("=") || roles.at(index - 2).is("decltype")));
}

// As in aclnnOP_NAME, where the build was to define OP_NAME.
bool was_pasted_from_undefined_macro(const Token& token) {
  const std::string name = without_phase(token.text);
  constexpr size_t kFamilySize = 5;  // aclnn or aclrt
  return token.pasted && name.size() > kFamilySize + 1 && !is_declared_function(name) &&
         is_name_fragment(name.substr(0, kFamilySize)) &&
         has_no_lower_case(name.substr(kFamilySize));
}

// How to take a string that is passed to this function. Nothing, if it is only printed.
std::optional<Mention> mention_for_callee(const std::string& function) {
  const std::string callee = lower_case(function);
  if (contains_one_of(callee, {"dlsym", "dlvsym", "symbol", "funcaddr", "procaddr", "getfunc",
                               "get_func", "loadfunc", "load_func"})) {
    return Mention::kLookup;
  }
  if (contains_one_of(callee, {"print", "puts", "log", "err", "warn", "info", "debug", "trace",
                               "check", "assert", "fail", "throw", "report", "format"})) {
    return std::nullopt;
  }
  return Mention::kString;
}

bool names_api_or_its_library(const Token& token) {
  return starts_like_api(token.text) ||
         (token.is_string() && contains_one_of(token.text, {"opapi", "ascendcl"}));
}

bool is_static(const Roles& roles, size_t name) {
  constexpr size_t kLongestReturnType = 16;  // In tokens.
  for (size_t back = 1; back <= kLongestReturnType; ++back) {
    if (const Token& token = roles.at(name - back);
        is_one_of(token.text, {"static", ";", "{", "}"})) {
      return token.is("static");
    }
  }
  return false;
}

// The start of the body of the function that is named at this index. A stub is short.
TokenSpan body_of(TokenSpan code, const Roles& roles, size_t name) {
  constexpr size_t kLongestBody = 1024;  // In tokens.
  const size_t start = std::max(name, roles.closer_of(name + 1)) + 1;
  size_t end = start;
  for (int depth = 0; end < std::min(code.size(), start + kLongestBody); ++end) {
    depth += code[end].is("{") ? 1 : 0;
    if (code[end].is("}") && --depth <= 0) {
      break;
    }
  }
  return code.subspan(start, end - start);
}

struct MentionFinder {
  const FileGraph& graph;
  FileId file;
  Evidence& evidence;
  Report& report;
  TokenSpan code;
  Roles roles{code};

  // What the code defines, and so is not ACL's.
  void find_own_names() {
    for (size_t i = 0; i < code.size(); ++i) {
      const Token& token = code[i];
      if (!token.is_name() ||
          !(starts_like_api(token.text) || is_spelled_like_constant(token.text))) {
        continue;
      }
      const Role role = roles.of(i);
      // A macro with arguments may stand before a block, or after another macro.
      if (is_spelled_like_constant(token.text) && roles.at(i + 1).is("(") &&
          (token.starts_line || !roles.at(i - 1).is_name())) {
        continue;
      }
      if (role == Role::kDefinition) {
        if (!is_stub(token, body_of(code, roles, i))) {
          evidence.add_own_function(token.text, file, !is_static(roles, i));
        }
      } else if (role == Role::kPrototype) {
        evidence.add_prototype(token.text, file);
      } else if (roles.declares(i)) {
        evidence.add_own_name(token.text, file);
      }
    }
  }

  void find_named_uses() {
    for (size_t i = 0; i < code.size(); ++i) {
      const Token& token = code[i];
      if (!token.is_name()) {
        continue;
      }
      const bool qualifies = roles.at(i + 1).is("::") && roles.at(i + 2).is_name();
      const std::string name = qualifies ? token.text + "::" + code[i + 2].text : token.text;
      if (support_for(Kind::kName, name)) {
        report.add(Kind::kName, name, place_of(token));
      }
      if (!starts_like_api(token.text)) {
        continue;
      }
      const Role role = roles.of(i);
      if (role != Role::kCall && (role != Role::kValue || !value_is_function(roles, i) ||
                                  (!is_declared_function(token.text) && roles.stands_as_type(i)))) {
        continue;
      }
      if (was_pasted_from_undefined_macro(token)) {
        add_gap(token, without_phase(token.text),
                without_phase(token.text) + " is pasted from a macro that was not found");
      } else {
        add_mention(has_global_scope(roles, i) ? Mention::kGlobal : Mention::kCode, token.text,
                    token);
      }
    }
  }

  void find_types_and_constants() {
    for (size_t i = 0; i < code.size(); ++i) {
      const Token& token = code[i];
      if (!token.is_name()) {
        continue;
      }
      if (is_spelled_like_constant(token.text) && roles.of(i) != Role::kMember) {
        add_mention(roles.at(i + 1).is("(") ? Mention::kMacro : Mention::kConstant, token.text,
                    token);
      } else if (starts_like_api(token.text) && roles.stands_as_type(i)) {
        add_mention(Mention::kType, token.text, token);
      }
    }
  }

  void find_lookups() {
    const bool concerns_api = std::ranges::any_of(code, names_api_or_its_library);
    std::vector<size_t> open_parentheses;
    for (size_t i = 0; i < code.size(); ++i) {
      if (code[i].is("(")) {
        open_parentheses.push_back(i);
      } else if (code[i].is(")") && !open_parentheses.empty()) {
        open_parentheses.pop_back();
      } else if (code[i].is("dlsym") && roles.closer_of(i + 1) != 0) {
        evidence.add_call_of_dlsym(file);
        if (concerns_api && !code[roles.closer_of(i + 1) - 1].is_string()) {
          add_gap(code[i], "dlsym", "dlsym is given a name that is known only at run time");
        }
      } else if (code[i].is_string()) {
        const bool is_streamed = roles.at(i - 1).is("<<");
        const Token* origin = &code[i];
        std::string text = code[i].text;
        while (roles.at(i + 1).is_string()) {
          text += code[++i].text;
          origin = origin->in_macro_body ? &code[i] : origin;
        }
        if (!starts_like_api(text) && text.find(" -") == std::string::npos) {
          continue;
        }
        const std::string& callee =
            roles.at(open_parentheses.empty() ? code.size() : open_parentheses.back() - 1).text;
        const std::optional<Mention> how = mention_for_callee(callee);
        // A command line is often put together with sprintf, and is then passed to system.
        if (how || is_one_of(callee, {"sprintf", "snprintf", "format"})) {
          find_commands(text, place_of(*origin), report);
        }
        if (is_name_fragment(text)) {
          add_gap(*origin, text,
                  "a name that starts with \"" + text + "\" is put together at run time");
        } else if (how && !is_streamed) {
          add_mention(*how, text, *origin);
        }
      }
    }
  }

  // The types of aclop: those that a call spells out, and those given to a name such as opType.
  void find_operator_types() {
    for (size_t i = 0; i < code.size(); ++i) {
      if (!code[i].is_name()) {
        continue;
      }
      const Token& opener = roles.at(i + 1);
      const Token& type = roles.at(i + 2);
      const bool has_string = type.is_string() && !type.text.empty();
      if (takes_operator_type(code[i].text)) {
        const bool is_spelled = opener.is("(") && has_string && roles.at(i + 3).is(",");
        report.add_operator_call(is_spelled ? type.text : "", place_of(code[i]));
      } else if (has_string && (opener.is("(") || opener.is("=") || opener.is("{"))) {
        std::string holder = lower_case(code[i].text);
        std::erase(holder, '_');
        if (contains_one_of(holder, {"optype", "operatortype"})) {
          report.add_operator_variable(type.text, place_of(type));
        }
      }
    }
  }

  // A macro that runs an operator, from a header that was not scanned.
  void find_undefined_macros(MacroTable& macros) {
    for (size_t i = 0; i < code.size(); ++i) {
      const std::string& name = code[i].text;
      const size_t closer = roles.closer_of(i + 1);
      if (closer == 0 || !code[i].is_name() || !contains_one_of(name, {"ACLNN", "NPU_CMD"}) ||
          !has_no_lower_case(name) || macros.is_visible(name)) {
        continue;
      }
      if (std::none_of(&code[i], &code[closer],
                       [](const Token& token) { return token.text.starts_with("aclnn"); })) {
        report.add_undefined_macro(name, place_of(code[i]));
      }
      i = closer;
    }
  }

  Place place_of(const Token& token) const { return {graph[token.file].name, token.line}; }
  void add_gap(const Token& token, const std::string& name, const std::string& text) {
    report.add_gap(place_of(token), name, text + "; scan the built program");
  }
  void add_mention(Evidence::Mention how, const std::string& name, const Token& token) {
    evidence.add_mention(how, name, file, place_of(token));
  }
};

}  // namespace

void find_mentions(TokenSpan code, const ParsedSource& source, const FileGraph& graph, FileId file,
                   MacroTable& macros, Evidence& evidence, Report& report) {
  MentionFinder finder{graph, file, evidence, report, code};
  finder.find_own_names();
  finder.find_named_uses();
  finder.find_types_and_constants();
  finder.find_lookups();
  finder.find_operator_types();
  finder.find_undefined_macros(macros);
  // The names that a macro spells out in full count, whether or not it is used.
  for (const MacroChange& change : source.changes) {
    const Tokens names = change.macro.whole_names();
    MentionFinder{graph, file, evidence, report, names}.find_named_uses();
  }
}

}  // namespace aclshim::scan
