#include "tools/aclshim/scan/macro_table.h"

#include <algorithm>

#include "tools/aclshim/scan/catalogue.h"

namespace aclshim::scan {
namespace {

bool same_definition(const Macro& a, const Macro& b) {
  return a.parameters == b.parameters &&
         std::equal(a.body.begin(), a.body.end(), b.body.begin(), b.body.end(),
                    [](const Token& x, const Token& y) { return x.text == y.text; });
}

}  // namespace

void MacroTable::add(Macro macro, bool in_header) {
  std::vector<Definition>& list = definitions_[macro.name.text];
  list.push_back({std::move(macro), in_header});
}

void MacroTable::find_macros_that_lead_to_api() {
  std::unordered_map<std::string_view, std::vector<const std::string*>> users;
  std::vector<const std::string*> pending;
  for (const auto& [name, list] : definitions_) {
    for (const Definition& definition : list) {
      for (const Token& token : definition.macro.body) {
        if (starts_like_api(token.text)) {
          pending.push_back(&name);
        } else if (token.is_name() && has(token.text)) {
          users[token.text].push_back(&name);
        }
      }
    }
  }
  while (!pending.empty()) {
    const std::string& name = *pending.back();
    pending.pop_back();
    if (leading_to_api_.insert(name).second) {
      pending.insert(pending.end(), users[name].begin(), users[name].end());
    }
  }
}

bool MacroTable::leads_to_api(const Token& token) const {
  return starts_like_api(token.text) || (token.is_name() && leading_to_api_.contains(token.text));
}

void MacroTable::enter_file(uint32_t file, bool is_header) {
  file_ = file;
  file_is_header_ = is_header;
  local_.clear();
}

void MacroTable::apply(const MacroChange& change) {
  if (change.undefines) {
    local_.erase(change.macro.name.text);
  } else {
    local_[change.macro.name.text].push_back(&change.macro);
  }
}

std::vector<const Macro*> MacroTable::definitions_in_force(const std::string& name) const {
  if (const auto local = local_.find(name); local != local_.end()) {
    return local->second;
  }
  std::vector<const Macro*> visible;
  if (const auto found = definitions_.find(name); found != definitions_.end()) {
    for (const Definition& definition : found->second) {
      // A header, such as a list of operators, may use a macro of the file that includes it.
      if (definition.macro.name.file != file_ && (definition.in_header || file_is_header_) &&
          (visible.empty() || !same_definition(*visible.back(), definition.macro))) {
        visible.push_back(&definition.macro);
      }
    }
  }
  return visible;
}

std::vector<const Macro*> MacroTable::unused_name_builders() const {
  std::vector<const Macro*> unused;
  for (const auto& [name, list] : definitions_) {
    for (const Definition& definition : list) {
      if (!expanded_.contains(name) && builds_api_name(definition.macro)) {
        unused.push_back(&definition.macro);
      }
    }
  }
  return unused;
}

bool builds_api_name(const Macro& macro) {
  const Tokens& body = macro.body;
  for (size_t i = 0; i + 2 < body.size(); ++i) {
    if (is_name_fragment(body[i].text) && body[i + 1].is(body[i].is_string() ? "#" : "##") &&
        macro.parameter_index(body[i + 2])) {
      return true;
    }
  }
  return false;
}

}  // namespace aclshim::scan
