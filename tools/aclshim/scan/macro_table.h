#pragma once

#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "tools/aclshim/scan/directives.h"
#include "tools/aclshim/scan/file_graph.h"

namespace aclshim::scan {

// The macros of every source. A file sees those in its Scope.
class MacroTable {
 public:
  explicit MacroTable(const FileGraph& graph) : graph_(graph) {}

  void add(Macro macro);
  // Call it once, after the last add and the last include.
  void find_macros_that_lead_to_api();

  // Whether the token is the start of an ACL name, or a macro that may give one.
  bool leads_to_api(const Token& token) const;
  bool has(const std::string& name) const { return definitions_.contains(name); }

  void enter_file(FileId file);
  // The change must outlive the visit to its file.
  void apply(const MacroChange& change);
  // Whether a file in the current one's scope defines it.
  bool is_visible(const std::string& name);
  // Those that the current file has made so far, and those of the others in its scope. If there are
  // none, those of the nearest header that nothing includes, as the build may add it with -include.
  std::vector<const Macro*> definitions_in_force(const std::string& name);

  void mark_expanded(const Macro& macro) { expanded_.emplace(macro.name.file, macro.name.text); }
  // The macros that build an ACL name from an argument, in headers that nothing scanned uses.
  std::vector<const Macro*> unused_name_builders() const;

 private:
  struct Definitions {
    FileSet files;
    std::unordered_map<FileId, std::vector<Macro>> by_file;
    std::unordered_map<std::string_view, FileId> header_under_folder;  // If it leads to the API.
  };
  struct Local {
    std::vector<const Macro*> macros;
    bool was_undefined = false;
  };

  void index_unincluded_headers(Definitions& definitions) const;
  const std::vector<const Macro*>& definitions_of_other_files(const std::string& name);

  const FileGraph& graph_;
  std::unordered_map<std::string, Definitions> definitions_;
  std::unordered_set<std::string> leading_to_api_;
  std::set<std::pair<FileId, std::string>> expanded_;

  std::optional<Scope> scope_;
  std::unordered_map<std::string, Local> local_;
  std::unordered_map<std::string, std::vector<const Macro*>> of_other_files_;
  std::unordered_map<std::string, bool> visible_;
};

// Whether its body holds something like aclnn##name, or "aclnn" #name.
bool builds_api_name(const Macro& macro);

}  // namespace aclshim::scan
