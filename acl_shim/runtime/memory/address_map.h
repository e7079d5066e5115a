#pragma once

#include <cstddef>
#include <span>

#include "acl_shim/runtime/memory/access.h"
#include "acl_shim/runtime/memory/allocation.h"

// What lies at an address: in the heap, in a mapping, or in registered host memory.
namespace acl_shim {

// Frees what the program allocated as `kind`, without waiting; `name` is the argument.
void free_memory(void* address, MemoryKind kind, const char* name);
void free_all_memory(DeviceFilter device);

// Takes no lock when this thread has looked the address up since the last free.
Location locate(const void* address);
// The allocations, mappings and registrations that share a byte with the range.
Allocations find_touched(const void* begin, std::size_t size);

// False for the memory of another device, unless this one has been given access.
bool is_accessible(const Location& location, int device_id);
// Fails with `code` unless the range is aligned, and lies within one live allocation of the device.
void check_access(const MemoryAccess& access, int device_id, aclError code);
// What a model keeps for each range: its allocation, its addresses in a reservation, or the
// registration that holds all of it.
Allocations allocations_of(std::span<const MemoryAccess> accesses);

}  // namespace acl_shim
