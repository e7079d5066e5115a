#pragma once

#include <filesystem>

namespace aclshim {

// Fails if the loader would ignore LD_AUDIT for this program, and so give it CANN. A static program
// gets only a warning, as it may be there to start others.
void require_redirectable(const std::filesystem::path& program);

}  // namespace aclshim
