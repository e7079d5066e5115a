#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "tools/aclshim/scan/directives.h"

namespace aclshim::scan {

// The macros of every source. Include paths are unknown, so a file sees those of every header.
class MacroTable {
 public:
  void add(Macro macro, bool in_header);
  // Call it once, after the last add.
  void find_macros_that_lead_to_api();

  // Whether the token is the start of an ACL name, or a macro that may give one.
  bool leads_to_api(const Token& token) const;
  bool has(const std::string& name) const { return definitions_.contains(name); }

  void enter_file(uint32_t file, bool is_header);
  // The change must outlive the visit to its file.
  void apply(const MacroChange& change);
  // Those that the current file has made so far, or else those of other files.
  std::vector<const Macro*> definitions_in_force(const std::string& name) const;

  void mark_expanded(const Macro& macro) { expanded_.insert(macro.name.text); }
  // The macros that build an ACL name from an argument, but were never given one.
  std::vector<const Macro*> unused_name_builders() const;

 private:
  struct Definition {
    Macro macro;
    bool in_header;
  };

  std::unordered_map<std::string, std::vector<Definition>> definitions_;
  std::unordered_set<std::string> leading_to_api_;
  std::unordered_set<std::string> expanded_;

  uint32_t file_ = 0;
  bool file_is_header_ = false;
  std::unordered_map<std::string, std::vector<const Macro*>> local_;
};

// Whether its body holds something like aclnn##name, or "aclnn" #name.
bool builds_api_name(const Macro& macro);

}  // namespace aclshim::scan
