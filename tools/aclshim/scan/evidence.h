#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "tools/aclshim/scan/report.h"

namespace aclshim::scan {

// Gathers mentions of functions from every file. Whether one is ACL's or the program's own is
// known only once all have been read.
class Evidence {
 public:
  enum class Mention {
    kCode,    // A call, an address, or an imported symbol.
    kGlobal,  // The same in a source, after a bare "::".
    kLookup,  // A string that is passed to dlsym or the like.
    kString,  // Any other string that holds just the name. It counts if the sources call dlsym.
  };

  void add_mention(Mention how, const std::string& name, Place place);
  void add_own_function(const std::string& name, const std::string& file);
  // A variable, type, enumerator or macro.
  void add_own_name(const std::string& name) { own_names_.insert(name); }
  void add_call_of_dlsym() { calls_dlsym_ = true; }

  void add_uses_to(Report& report) const;

 private:
  struct Candidate {
    Mention how;
    std::string name;
    Place place;
  };

  bool is_use(const Candidate& candidate) const;

  std::vector<Candidate> candidates_;
  std::set<std::string> own_functions_;
  std::set<std::pair<std::string, std::string>> own_functions_with_files_;
  std::set<std::string> own_names_;
  bool calls_dlsym_ = false;
};

}  // namespace aclshim::scan
