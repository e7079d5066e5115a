#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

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
  std::array<MemoryAccess, 2> accesses;
  std::array<Location, 2> locations;
};

// Each gives nothing if there is nothing to do. `size_name` names the bytes that a side covers.
std::optional<Transfer> make_copy(const Side& to, const Side& from, std::size_t size,
                                  std::size_t rows, const char* size_name);
std::optional<Transfer> make_fill(void* address, std::int32_t value, std::size_t count);

// Fails unless the transfer can be queued on that device.
void check_queueable(const Transfer& transfer, int device_id);

// Runs it to its end, for a thread whose device is `device_id`.
void run_transfer(const Transfer& transfer, int device_id);

// The same for many. add() makes the checks, so all have passed before the first runs.
class TransferBatch {
 public:
  void add(const Transfer& transfer, int device_id);
  void run() const;

 private:
  // Neighbours that one device runs are waited for together.
  std::vector<std::pair<int, std::vector<Task>>> by_runner_;
};

}  // namespace acl_shim
