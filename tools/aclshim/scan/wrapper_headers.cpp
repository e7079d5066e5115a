#include "tools/aclshim/scan/wrapper_headers.h"

#include <utility>

#include "tools/aclshim/base/text.h"
#include "tools/aclshim/scan/roles.h"

namespace aclshim::scan {
namespace {

struct Functions {
  std::set<std::string> declared;
  std::set<std::string> defined;
};

// What follows the parameters of the function that is named at this index.
const Token& after_parameters(const Roles& roles, size_t name) {
  size_t next = roles.closer_of(name + 1) + 1;
  while (is_one_of(roles.at(next).text, {"const", "noexcept", "override", "final"})) {
    ++next;
  }
  return roles.at(next);
}

Functions functions_in(TokenSpan code) {
  const Roles roles(code);
  Functions functions;
  std::vector<std::string> scopes{""};  // "Model::" in a class, and empty in any other braces.
  std::string opening;
  for (size_t i = 0; i < code.size(); ++i) {
    const Token& token = code[i];
    if (token.is("class") || token.is("struct")) {
      // The name comes last, after any macro that exports it.
      while (roles.at(i + 1).is_name() && !roles.at(i + 1).is("final") &&
             !roles.at(i + 2).is("(")) {
        opening = code[++i].text + "::";
      }
    } else if (token.is("{")) {
      scopes.push_back(std::exchange(opening, ""));
    } else if (token.is("}") && scopes.size() > 1) {
      scopes.pop_back();
    } else if (token.is(";") || token.is("(")) {
      opening.clear();
    } else if (token.is_name() && roles.closer_of(i + 1) != 0) {
      const Token& next = after_parameters(roles, i);
      const bool is_qualified = roles.at(i - 1).is("::");
      if (next.is("{") || next.is("-") || next.is("->")) {
        functions.defined.insert((is_qualified ? roles.at(i - 2).text + "::" : scopes.back()) +
                                 token.text);
        if (is_qualified) {
          functions.defined.insert(token.text);  // The qualifier may be a namespace.
        }
      } else if (next.is(";") && roles.of(i) == Role::kPrototype &&
                 !support_for(Kind::kFunction, token.text)) {
        functions.declared.insert(scopes.back() + token.text);
      }
    }
  }
  return functions;
}

}  // namespace

void WrapperHeaders::add_header(FileId header, TokenSpan code) {
  const Functions functions = functions_in(code);
  for (const std::string& name : functions.declared) {
    // A template's member is defined as Model<T>::Init.
    if (!functions.defined.contains(name) &&
        !functions.defined.contains(">::" + name.substr(name.rfind(':') + 1))) {
      prototypes_[header].insert(name);
      definitions_.try_emplace(name);
    }
  }
}

void WrapperHeaders::add_definitions(FileId file, TokenSpan code) {
  if (definitions_.empty()) {
    return;
  }
  for (const std::string& name : functions_in(code).defined) {
    if (const auto files = definitions_.find(name); files != definitions_.end()) {
      files->second.insert(file);
    }
  }
}

void WrapperHeaders::add_gaps_to(Report& report) const {
  for (const auto& [header, names] : prototypes_) {
    Scope scope(graph_, header);
    // A function that nothing calls needs no definition, so one of them is enough.
    if (std::ranges::none_of(names, [&](const std::string& name) {
          return scope.sees_any(definitions_.at(name));
        })) {
      const std::string& path = graph_[header].name;
      report.add_gap({path}, std::filesystem::path(path).filename(),
                     "the code of " + *names.begin() + " was not found, and may call ACL; add " +
                         "the sources or the library of this header to the scan");
    }
  }
}

}  // namespace aclshim::scan
