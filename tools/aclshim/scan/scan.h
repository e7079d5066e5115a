// The scanners of binaries and of sources, and what they share.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "tools/aclshim/scan/evidence.h"
#include "tools/aclshim/scan/inputs.h"

namespace aclshim::scan {

struct Scan {
  std::string encoding;
  FileGraph graph{};
  Evidence evidence{graph};
  Report report{};
};

// `scanned_libraries` holds the library_stem of every binary in the scan.
void scan_binary(const std::filesystem::path& path, const std::set<std::string>& scanned_libraries,
                 Scan& scan);

// Scans the C and C++ files among the inputs together, with the headers that they include.
void scan_c_sources(const std::vector<Input>& inputs, Scan& scan);

// Reports the Ascend modules that the Python files among the inputs import, and the commands that
// they run. It follows imports of the modules beside them.
void scan_python_sources(const std::vector<Input>& inputs,
                         const std::vector<std::filesystem::path>& roots, Scan& scan);

}  // namespace aclshim::scan
