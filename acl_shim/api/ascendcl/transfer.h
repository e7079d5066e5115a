#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "acl/acl_rt.h"
#include "acl_shim/graph/submit.h"
#include "acl_shim/runtime/memory/address_map.h"

// Copies and memsets, from checking their memory to running them.
namespace acl_shim {

// One side of a copy, as the program gave it.
struct Side {
  const char* name;
  const void* address;
  bool must_be_device;
  std::size_t pitch = 0;
};

struct Transfer {
  Task task;
  // The destination, then the source. A memset has its one range twice.
  std::array<MemoryAccess, 2> spans;
  std::array<Location, 2> locations;
};

// Each gives nothing if there is nothing to do. `size_name` names the bytes that a side covers.
std::optional<Transfer> make_copy(const Side& to, const Side& from, std::size_t size,
                                  std::size_t rows, const char* size_name);
std::optional<Transfer> make_fill(void* address, std::int32_t value, std::size_t count);

// Fails unless the transfer can be queued on that device.
void check_reach(const Transfer& transfer, int device_id);
// The transfers have passed check_reach().
void submit_transfers(Stream& stream, std::span<const Transfer> transfers);

// Fails if this thread has no context, or must not block.
int device_for_blocking_call();
// The device that runs a transfer at once, for a thread whose device is `device_id`.
int choose_runner(const Transfer& transfer, int device_id);

}  // namespace acl_shim
