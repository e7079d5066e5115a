#pragma once

#include "tools/aclshim/readers/array_file.h"

namespace aclshim {

bool has_npy_magic(const ByteSource& file);

// Opens a .npy file of version 1 to 3, and reads only its header.
ArrayFile open_npy(SharedBytes source);

}  // namespace aclshim
