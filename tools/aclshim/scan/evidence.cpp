#include "tools/aclshim/scan/evidence.h"

#include <algorithm>
#include <map>

namespace aclshim::scan {
namespace {

using Mention = Evidence::Mention;

Kind kind_of(Mention how) {
  switch (how) {
    case Mention::kType: return Kind::kType;
    case Mention::kConstant:
    case Mention::kMacro: return Kind::kConstant;
    default: return Kind::kFunction;
  }
}

}  // namespace

void Evidence::add_mention(Mention how, const std::string& name, FileId file, Place place) {
  if (support_for(kind_of(how), name)) {
    candidates_.push_back({how, name, file, std::move(place)});
  }
}

void Evidence::add_own_function(const std::string& name, FileId file, bool is_external) {
  Declarations& declarations = declarations_[name];
  if (declarations.functions.insert(file).second && is_external) {
    declarations.external_functions.push_back(file);
  }
}

void Evidence::link(Declarations& declarations) const {
  for (const FileId file : declarations.external_functions) {
    declarations.folders.insert(graph_[file].folder);
    if (!graph_[file].has_main) {
      declarations.folders_without_main.insert(graph_[file].folder);
      const std::vector<FileId> seen = Scope(graph_, file).visible_among(declarations.prototypes);
      declarations.implemented_prototypes.insert(seen.begin(), seen.end());
    }
    if (const std::optional<std::string_view> program = graph_.program_of(file)) {
      declarations.programs.emplace(*program);
    } else {
      declarations.is_in_library = true;
    }
    if (binaries_.contains(file)) {
      declarations.libraries.insert(library_stem(graph_[file].name));
    }
  }
  for (const FileId file : declarations.names) {
    if (graph_[file].is_header) {
      declarations.header_folders.insert(graph_[file].folder);
    }
  }
}

// Whether a build would link the file with one that defines the function.
bool Evidence::links_to(const Declarations& declarations, Scope& scope) const {
  const FileGraph::File& file = graph_[scope.file()];
  if ((file.has_main ? declarations.folders_without_main : declarations.folders)
          .contains(file.folder) ||
      scope.sees_any(declarations.implemented_prototypes)) {
    return true;
  }
  const auto binary = binaries_.find(scope.file());
  if (binary == binaries_.end() && !scope.sees_any(declarations.prototypes)) {
    return false;
  }
  const std::optional<std::string_view> program = graph_.program_of(scope.file());
  if (program && declarations.programs.contains(*program)) {
    return true;
  }
  if (binary == binaries_.end() || !binary->second) {
    return declarations.is_in_library;
  }
  return std::ranges::any_of(*binary->second, [&](const std::string& name) {
    return declarations.libraries.contains(library_stem(name));
  });
}

// A header that nothing includes may rely on the ones beside it.
bool Evidence::sees_name(const Declarations& declarations, Scope& scope) const {
  const FileGraph::File& file = graph_[scope.file()];
  return scope.sees_any(declarations.names) || (file.is_header && file.includers.empty() &&
                                                declarations.header_folders.contains(file.folder));
}

bool Evidence::is_own(const Candidate& candidate, Scope& scope) const {
  for (const std::string_view folder : folders_around(graph_[candidate.file].folder)) {
    if (build_definitions_.contains({candidate.name, std::string(folder)})) {
      return true;
    }
  }
  const auto found = declarations_.find(candidate.name);
  if (found == declarations_.end()) {
    return false;
  }
  const Declarations& declarations = found->second;
  if (kind_of(candidate.how) != Kind::kFunction) {
    return sees_name(declarations, scope) || scope.sees_any(declarations.functions) ||
           scope.sees_any(declarations.prototypes);
  }
  // A mock of a real function, in the program's tests, must not hide its other uses. Nor must a
  // wrapper of the same name, in a class or a namespace, hide the call that it makes.
  const bool is_declared = is_declared_function(candidate.name);
  const bool is_own_function =
      is_declared || is_out_of_scope_function(candidate.name)
          ? candidate.how != Mention::kGlobal && declarations.functions.contains(candidate.file)
          : scope.sees_any(declarations.functions) || links_to(declarations, scope);
  // The pointer that dlsym fills is often named after its function.
  return is_own_function ||
         (!is_declared && candidate.how != Mention::kLookup && sees_name(declarations, scope));
}

void Evidence::add_uses_to(Report& report) {
  for (auto& [name, declarations] : declarations_) {
    link(declarations);
  }
  std::set<std::optional<std::string_view>> programs_with_dlsym;
  for (const FileId file : dlsym_callers_) {
    programs_with_dlsym.insert(graph_.program_of(file));
  }

  // Each file's candidates lie together.
  std::optional<Scope> scope;
  std::map<std::pair<Mention, std::string_view>, bool> counts;
  for (const Candidate& candidate : candidates_) {
    if (!scope || scope->file() != candidate.file) {
      scope.emplace(graph_, candidate.file);
      counts.clear();
    }
    const auto [answer, is_new] = counts.try_emplace({candidate.how, candidate.name});
    if (is_new) {
      answer->second =
          (candidate.how != Mention::kString || programs_with_dlsym.contains(std::nullopt) ||
           programs_with_dlsym.contains(graph_.program_of(candidate.file)) ||
           scope->sees_any(dlsym_callers_)) &&
          !is_own(candidate, *scope);
    }
    if (answer->second && candidate.how == Mention::kMacro) {
      report.add_undefined_macro(candidate.name, candidate.place);
    } else if (answer->second) {
      report.add(kind_of(candidate.how), candidate.name, candidate.place);
    }
  }
}

}  // namespace aclshim::scan
