#pragma once

#include "tools/aclshim/readers/containers/container.h"
#include "tools/aclshim/readers/containers/zip.h"

namespace aclshim {

Container read_npz(const std::filesystem::path& path, const std::vector<ZipEntry>& entries);

}  // namespace aclshim
