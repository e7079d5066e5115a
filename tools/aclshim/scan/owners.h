#pragma once

#include <string>
#include <unordered_map>
#include <unordered_set>

#include "tools/aclshim/scan/file_graph.h"

namespace aclshim::scan {

// Tells which program, or else which folder of a library, each file belongs to.
class Owners {
 public:
  explicit Owners(const FileGraph& graph);

  std::string of(const std::string& file) const;
  // These owners, and all that are built with one of them.
  std::unordered_set<std::string> with_users(std::unordered_set<std::string> owners) const;

 private:
  const FileGraph& graph_;
  std::unordered_map<std::string, std::unordered_set<std::string>> users_;
};

}  // namespace aclshim::scan
