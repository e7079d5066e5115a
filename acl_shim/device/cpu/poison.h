// What fresh memory holds, so that a program which forgets to write it gets a result that shows it.
#pragma once

#include <cstddef>

namespace acl_shim::cpu {

// Puts 0x46 in each byte, which is far from zero in every type, and finite even when float32 is
// cast to float16: programs that work on an Ascend multiply a KV cache's unwritten part by zero.
void poison(std::byte* address, std::size_t size);

// Private pages that read as poison, and take no memory until they are written. Null if there is
// not enough. munmap frees them.
std::byte* map_poisoned(std::size_t size) noexcept;

}  // namespace acl_shim::cpu
