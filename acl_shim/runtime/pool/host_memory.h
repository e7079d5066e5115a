#pragma once

#include <cstddef>

// Tells the program's own memory from memory that it has freed, and from wild pointers.
namespace acl_shim {

// For an address that is in no allocation.
bool may_be_host_memory(const void* address, std::size_t size);
// Tries every page, where the above tries both ends. Writing stores the bytes that are there.
bool is_all_host_memory(const void* address, std::size_t size, bool is_written);

// Between these two calls may_be_host_memory() says no to the range, even if the host can read it.
void rule_out_as_host_memory(const std::byte* begin, std::size_t size);
void rule_in_as_host_memory(const std::byte* begin, std::size_t size);

}  // namespace acl_shim
