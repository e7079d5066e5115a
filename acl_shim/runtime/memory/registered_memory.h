#pragma once

#include <cstddef>

#include "acl_shim/runtime/memory/allocation.h"

// Host memory that a program has registered: its own, or a part of a pinned allocation.
namespace acl_shim {

// Mapped memory also counts as device memory, at the same address.
void register_host(Device& device, void* address, std::size_t size, bool mapped);
// The program may free its own memory next, so that waits for the work that uses it.
void unregister_host(void* address);
// For when no work is left.
void unregister_all();
void drop_registrations_within(const Allocation& pinned);

bool has_ever_registered();
Location locate_registration(const void* address);
// Those that share a byte with the range.
void find_registrations(const void* begin, std::size_t size, Allocations& found);

}  // namespace acl_shim
