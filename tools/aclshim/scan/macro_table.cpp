#include "tools/aclshim/scan/macro_table.h"

#include <algorithm>

#include "tools/aclshim/scan/catalogue.h"
#include "tools/aclshim/scan/roles.h"

namespace aclshim::scan {
namespace {

std::string spelling_of(const Macro& macro) {
  std::string text = macro.takes_arguments ? "(" : "";
  for (const std::string& parameter : macro.parameters) {
    text += parameter + ",";
  }
  for (const Token& token : macro.body) {
    text += (token.is_string() ? "\n\"" : "\n") + token.text;
  }
  return text;
}

bool is_part_of_api_name(const Token& token) {
  return starts_like_api(token.text) || is_spelled_like_constant(token.text);
}

}  // namespace

void MacroTable::add(Macro macro) {
  Definitions& definitions = definitions_[macro.name.text];
  definitions.files.insert(macro.name.file);
  definitions.by_file[macro.name.file].push_back(std::move(macro));
}

void MacroTable::find_macros_that_lead_to_api() {
  std::unordered_map<std::string_view, std::vector<const std::string*>> users;
  std::vector<const std::string*> pending;
  const auto add_uses = [&](const std::string& name, const Macro& macro) {
    for (const Token& token : macro.body) {
      if (is_part_of_api_name(token)) {
        pending.push_back(&name);
      } else if (token.is_name() && has(token.text)) {
        users[token.text].push_back(&name);
      }
    }
  };
  for (const auto& [name, definitions] : definitions_) {
    for (const auto& [file, macros] : definitions.by_file) {
      for (const Macro& macro : macros) {
        add_uses(name, macro);
      }
    }
  }
  while (!pending.empty()) {
    const std::string& name = *pending.back();
    pending.pop_back();
    if (leading_to_api_.insert(name).second) {
      pending.insert(pending.end(), users[name].begin(), users[name].end());
      index_unincluded_headers(definitions_.at(name));
    }
  }
}

void MacroTable::index_unincluded_headers(Definitions& definitions) const {
  for (const FileId file : definitions.files) {
    if (graph_[file].is_header && graph_[file].includers.empty()) {
      for (const std::string_view folder : folders_around(graph_[file].folder)) {
        FileId& first = definitions.header_under_folder.try_emplace(folder, file).first->second;
        first = std::min(first, file);
      }
    }
  }
}

bool MacroTable::leads_to_api(const Token& token) const {
  return is_part_of_api_name(token) || (token.is_name() && leading_to_api_.contains(token.text));
}

void MacroTable::enter_file(FileId file) {
  scope_.emplace(graph_, file);
  // Clearing would cost each file as much as the largest so far.
  local_ = decltype(local_)();
  of_other_files_ = decltype(of_other_files_)();
  visible_ = decltype(visible_)();
}

void MacroTable::apply(const MacroChange& change) {
  Local& local = local_[change.macro.name.text];
  if (change.undefines) {
    local = {{}, true};
  } else if (!is_stub(change.macro.name, change.macro.body)) {
    local.macros.push_back(&change.macro);
  }
}

bool MacroTable::is_visible(const std::string& name) {
  const auto [answer, is_new] = visible_.try_emplace(name);
  if (is_new) {
    answer->second = has(name) && scope_->sees_any(definitions_.at(name).files);
  }
  return answer->second;
}

const std::vector<const Macro*>& MacroTable::definitions_of_other_files(const std::string& name) {
  const auto [macros, is_new] = of_other_files_.try_emplace(name);
  if (!is_new) {
    return macros->second;
  }
  const Definitions& definitions = definitions_.at(name);
  std::vector<FileId> files = scope_->visible_among(definitions.files);
  for (const std::string_view folder : folders_around(graph_[scope_->file()].folder)) {
    const auto header = definitions.header_under_folder.find(folder);
    if (files.empty() && header != definitions.header_under_folder.end()) {
      files.push_back(header->second);
    }
  }
  std::erase(files, scope_->file());
  std::unordered_set<std::string> spellings;
  for (const FileId file : files) {
    for (const Macro& macro : definitions.by_file.at(file)) {
      if (spellings.insert(spelling_of(macro)).second) {
        macros->second.push_back(&macro);
      }
    }
  }
  return macros->second;
}

std::vector<const Macro*> MacroTable::definitions_in_force(const std::string& name) {
  if (!has(name)) {
    return {};
  }
  const Local& local = local_[name];
  std::vector<const Macro*> macros = local.macros;
  if (macros.empty() || !local.was_undefined) {
    const std::vector<const Macro*>& others = definitions_of_other_files(name);
    macros.insert(macros.end(), others.begin(), others.end());
  }
  return macros;
}

std::vector<const Macro*> MacroTable::unused_name_builders() const {
  std::vector<const Macro*> unused;
  for (const auto& [name, definitions] : definitions_) {
    for (const auto& [file, macros] : definitions.by_file) {
      const auto builder = std::ranges::find_if(macros, builds_api_name);
      if (builder != macros.end() && graph_[file].is_header && graph_[file].includers.empty() &&
          !expanded_.contains({file, name})) {
        unused.push_back(&*builder);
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
