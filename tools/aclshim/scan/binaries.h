#pragma once

#include <filesystem>

#include "tools/aclshim/scan/evidence.h"

namespace aclshim::scan {

// Whether it starts like an ELF file or a static library.
bool is_binary(const std::filesystem::path& path);

void scan_binary(const std::filesystem::path& path, Evidence& evidence, Report& report);

}  // namespace aclshim::scan
