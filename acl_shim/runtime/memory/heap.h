#pragma once

#include "acl_shim/runtime/memory/allocation.h"

// The allocations from the pools that a program may name in its calls.
namespace acl_shim {

// The library's memory may lie where the program has freed some. So that a stale pointer cannot
// reach it, its Location has no bytes left.
enum class Owner { kProgram, kModel, kLibrary };

// For the program, in this thread's context.
void* allocate_memory(std::size_t size, MemoryKind kind);
void publish(std::shared_ptr<Allocation> allocation, Owner owner);

void withdraw(const Allocation& allocation);
// Fails, naming the argument `name`, unless the program allocated that as `kind`.
std::shared_ptr<Allocation> withdraw(void* address, MemoryKind kind, const char* name);
Allocations withdraw_all(DeviceFilter device);

Location locate_in_heap(const void* address);
// Those that share a byte with the range.
void find_in_heap(const void* begin, std::size_t size, Allocations& found);

}  // namespace acl_shim
