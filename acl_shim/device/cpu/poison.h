// What fresh memory holds, so that a program which forgets to write it gets a result that shows it.
#pragma once

#include <cstddef>

namespace acl_shim::cpu {

// Puts 0x55 in each byte, which is a large number in every type. It is no NaN, because programs
// that work on an Ascend multiply the unwritten part of a KV cache by zero.
void poison(std::byte* address, std::size_t size);

// Private pages that read as poison, and take no memory until they are written. Null if there is
// not enough. munmap frees them.
std::byte* map_poisoned(std::size_t size) noexcept;

}  // namespace acl_shim::cpu
