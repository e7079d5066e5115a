// What fresh memory holds, so that a program which forgets to write it gets a result that shows it.
#pragma once

#include <cstddef>

namespace acl_shim::cpu {

// Puts 0x7fff in each aligned pair of bytes. That is a NaN as a float of any width, and as an
// integer of 16 bits or more it is near the greatest. All ones would be -1, which is a valid index.
void poison(std::byte* address, std::size_t size);

// Private pages that read as poison, and take no memory until they are written. Null if there is
// not enough. munmap frees them.
std::byte* map_poisoned(std::size_t size) noexcept;

}  // namespace acl_shim::cpu
