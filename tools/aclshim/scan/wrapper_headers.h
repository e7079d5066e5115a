#pragma once

#include <map>
#include <set>
#include <string>
#include <unordered_map>

#include "tools/aclshim/scan/file_graph.h"
#include "tools/aclshim/scan/report.h"
#include "tools/aclshim/scan/tokens.h"

namespace aclshim::scan {

// Finds the wrappers of ACL whose headers are in the scan, and whose code is not.
class WrapperHeaders {
 public:
  explicit WrapperHeaders(const FileGraph& graph) : graph_(graph) {}

  void add_header(FileId header, TokenSpan code);
  // Call it after the last add_header.
  void add_definitions(FileId file, TokenSpan code);
  void add_gaps_to(Report& report) const;

 private:
  const FileGraph& graph_;
  // A function is named as Init, or Model::Init.
  std::map<FileId, std::set<std::string>> prototypes_;
  std::unordered_map<std::string, FileSet> definitions_;
};

}  // namespace aclshim::scan
