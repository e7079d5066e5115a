#pragma once

#include <string>
#include <string_view>

namespace ascendc {

// C++ that defines acl_shim_gpu_code, with that fat binary as data. The kernels are listed from its
// PTX, which must not be compressed. With no binary, it has none.
std::string define_gpu_code(std::string_view fat_binary);

}  // namespace ascendc
