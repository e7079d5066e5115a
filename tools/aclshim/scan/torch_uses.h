#pragma once

#include <set>
#include <string>
#include <vector>

#include "tools/aclshim/scan/python_names.h"
#include "tools/aclshim/scan/report.h"

namespace aclshim::scan {

// What Python files use of PyTorch and torch_npu. PyTorch's own names count only in a program that
// runs on `npu`, which is known once every file has been read.
class TorchUses {
 public:
  // `choices` are the file's words that select the device, such as "npu:0".
  void add_file(const std::string& file, const PythonNames& names,
                const std::vector<PythonWord>& choices);
  // Call it once the report knows the imports.
  void add_to(Report& report) const;

 private:
  struct Use {
    std::string name;
    Place place;
    std::string gap{};  // Why it cannot be judged, or empty.
  };

  void add_use(std::string name, const PythonNames::Use& use, const Place& place);

  std::vector<Use> uses_;
  std::vector<Use> choices_;
  std::set<std::string> importers_;  // Of PyTorch.
};

}  // namespace aclshim::scan
