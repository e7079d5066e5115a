#pragma once

#include <string>

#include "tools/aclshim/scan/evidence.h"
#include "tools/aclshim/scan/macro_table.h"

namespace aclshim::scan {

// Finds the ACL names in C or C++ whose macros have been expanded.
class MentionFinder {
 public:
  MentionFinder(const FileGraph& graph, FileId file, MacroTable& macros, Evidence& evidence,
                Report& report)
      : graph_(graph), file_(file), macros_(macros), evidence_(evidence), report_(report) {}

  // What the code defines, and so is not ACL's.
  void find_own_names(TokenSpan code);
  void find_uses(TokenSpan code);
  // The names that a macro spells out in full, whether or not it is used.
  void find_uses(const Macro& macro);

 private:
  Place place_of(const Token& token) const { return {graph_[token.file].name, token.line}; }
  void add_gap(const Token& token, const std::string& name, const std::string& text);
  void add_mention(Evidence::Mention how, const std::string& name, const Token& token);

  void find_named_uses(TokenSpan code);
  void find_types_and_constants(TokenSpan code);
  void find_lookups(TokenSpan code);
  void find_undefined_macros(TokenSpan code);

  const FileGraph& graph_;
  FileId file_;
  MacroTable& macros_;
  Evidence& evidence_;
  Report& report_;
};

}  // namespace aclshim::scan
