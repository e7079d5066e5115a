#pragma once

#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "tools/aclshim/scan/file_graph.h"
#include "tools/aclshim/scan/report.h"

namespace aclshim::scan {

// Gathers mentions of ACL's names from every file. Whether one is ACL's or the program's own is
// known only once all have been read.
class Evidence {
 public:
  enum class Mention {
    kCode,      // A call, an address, or an imported symbol.
    kGlobal,    // The same in a source, after a bare "::".
    kLookup,    // A string that is passed to dlsym or the like.
    kString,    // Any other string that holds just the name. It counts if the program calls dlsym.
    kType,      // A type that acl-shim does not declare.
    kConstant,  // Likewise.
    kMacro,     // A name like a constant's, with arguments.
  };

  explicit Evidence(const FileGraph& graph) : graph_(graph) {}

  // `file` is the one being read. The place may lie in a macro of another.
  void add_mention(Mention how, const std::string& name, FileId file, Place place);
  // An external function can be called from files that do not include this one.
  void add_own_function(const std::string& name, FileId file, bool is_external);
  void add_prototype(const std::string& name, FileId file) {
    declarations_[name].prototypes.insert(file);
  }
  // A variable, type, enumerator or macro.
  void add_own_name(const std::string& name, FileId file) {
    declarations_[name].names.insert(file);
  }
  // A macro that a build file defines, for the sources in and below its folder.
  void add_build_definition(const std::string& name, const std::string& build_file) {
    build_definitions_.emplace(name, absolute_folder_of(build_file));
  }
  void add_call_of_dlsym(FileId file) { dlsym_callers_.insert(file); }
  // An object has no list of libraries, as it may yet be linked with any.
  void add_binary(FileId file, const std::optional<std::set<std::string>>& needed_libraries) {
    binaries_[file] = needed_libraries;
  }

  void add_uses_to(Report& report);

 private:
  struct Candidate {
    Mention how;
    std::string name;
    FileId file;
    Place place;
  };

  // Where the scanned files declare one name.
  struct Declarations {
    FileSet names;
    FileSet functions;
    FileSet prototypes;
    std::vector<FileId> external_functions;

    // What link() makes of the external functions.
    std::set<std::string, std::less<>> folders;
    std::set<std::string, std::less<>> folders_without_main;
    std::set<std::string, std::less<>> programs;
    std::set<std::string, std::less<>> libraries;  // Such as libfoo.
    FileSet implemented_prototypes;
    bool is_in_library = false;
    std::set<std::string, std::less<>> header_folders;  // Of the names.
  };

  void link(Declarations& declarations) const;
  bool links_to(const Declarations& declarations, Scope& scope) const;
  bool sees_name(const Declarations& declarations, Scope& scope) const;
  bool is_own(const Candidate& candidate, Scope& scope) const;

  const FileGraph& graph_;
  std::vector<Candidate> candidates_;
  std::unordered_map<std::string, Declarations> declarations_;
  std::unordered_map<FileId, std::optional<std::set<std::string>>> binaries_;
  std::set<std::pair<std::string, std::string>> build_definitions_;  // With their folders.
  FileSet dlsym_callers_;
};

}  // namespace aclshim::scan
