#pragma once

#include <vector>

#include "tools/aclshim/scan/file_part.h"

namespace aclshim::scan {

bool is_archive(const FilePart& file);

// The members of a static library, each named like libfoo.a(bar.o).
std::vector<FilePart> archive_members(const FilePart& archive);

}  // namespace aclshim::scan
