#pragma once

#include <cstddef>
#include <cstdint>

#include "acl/acl_rt.h"
#include "acl_shim/runtime/memory/allocation.h"

// Reservations, physical memory and mappings as the program sees them. Sizes and alignments are
// multiples of kMappingGranule. Releasing, freeing and unmapping never wait.
namespace acl_shim {

void* reserve_addresses(int device_id, std::size_t size, std::size_t alignment);
void release_addresses(void* address);

aclrtDrvMemHandle create_physical(int device_id, std::size_t size);
std::size_t physical_size(aclrtDrvMemHandle handle);
void free_physical(aclrtDrvMemHandle handle);

void map_physical(void* address, aclrtDrvMemHandle handle);
void unmap_physical(void* address);

// The device's physical memory wherever it is mapped, and its reservations with all their mappings.
void free_all_virtual_memory(DeviceFilter device);

Location locate_mapping(const void* address);
void find_mappings(const void* begin, std::size_t size, Allocations& found);
// Keeps the reservation of a range that is mapped now, and none of the memory behind it.
std::shared_ptr<Allocation> hold_addresses(const void* begin, std::size_t size);
// Never 0. It grows with each change to the mappings.
std::uint64_t mapping_version();

}  // namespace acl_shim
