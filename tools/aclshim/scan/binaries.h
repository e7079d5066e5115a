#pragma once

#include <filesystem>
#include <set>
#include <string>

#include "tools/aclshim/scan/evidence.h"

namespace aclshim::scan {

// Whether a file that starts so is an ELF file or a static library.
bool starts_like_binary(std::string_view start);

// `scanned_libraries` holds the library_stem of every binary in the scan.
void scan_binary(const std::filesystem::path& path, const std::set<std::string>& scanned_libraries,
                 FileGraph& graph, Evidence& evidence, Report& report);

}  // namespace aclshim::scan
