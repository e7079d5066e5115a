#pragma once

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "tools/aclshim/scan/report.h"
#include "tools/aclshim/scan/tokens.h"

namespace aclshim::scan {

// Finds the names of Ascend C that kernels write without AscendC::. They are common words, so they
// count only in a file of Ascend C, and only if no such file defines them.
class KernelNames {
 public:
  explicit KernelNames(const std::vector<std::string>& file_names) : file_names_(file_names) {}

  void read(TokenSpan code, bool reports_uses);
  void add_uses_to(Report& report) const;

 private:
  const std::vector<std::string>& file_names_;
  std::vector<std::pair<std::string, Place>> uses_;
  std::set<std::string> own_names_;
};

}  // namespace aclshim::scan
