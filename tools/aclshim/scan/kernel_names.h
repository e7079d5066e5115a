#pragma once

#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

#include "tools/aclshim/scan/directives.h"
#include "tools/aclshim/scan/file_graph.h"
#include "tools/aclshim/scan/report.h"

namespace aclshim::scan {

// Finds the names of Ascend C that kernels write without AscendC::. They are common words, so they
// count only in a file of Ascend C, and only if nothing in its scope declares them.
class KernelNames {
 public:
  explicit KernelNames(const FileGraph& graph) : graph_(graph) {}

  void read(FileId file, const ParsedSource& source);
  // Only the files that kernels can see are parsed again, for what they declare.
  void add_uses_to(Report& report, const std::function<ParsedSource(FileId)>& parse);

 private:
  struct Use {
    std::string name;
    uint32_t line;
    bool is_member;
  };

  static void find_uses(TokenSpan code, bool is_on_device, std::vector<Use>& uses);
  void find_declarations(FileId file, const ParsedSource& source);

  const FileGraph& graph_;
  std::vector<std::pair<FileId, std::vector<Use>>> uses_;
  std::unordered_map<std::string, FileSet> declarations_;
};

}  // namespace aclshim::scan
