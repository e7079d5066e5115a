// Every address that the simulated GPU may touch.
#pragma once

#include <csignal>
#include <cstddef>
#include <cstdint>
#include <map>

#include "tests/gpusim/control.h"

namespace gpusim {

inline constexpr uint64_t kDeviceMemoryBytes = uint64_t{80} << 30;
inline constexpr int kAnyDevice = -1;
// What memory holds before its first write.
inline constexpr int kPoison = 0xCD;

enum class MemoryKind { kDevice, kVariable, kPinned, kRegistered, kManaged };

struct Allocation {
  uint64_t address = 0;
  uint64_t size = 0;
  MemoryKind kind = MemoryKind::kDevice;
  int device = kAnyDevice;
  std::byte* data = nullptr;  // where the bytes really are
  bool usable = true;         // false outside its lifetime in stream order
  bool freeing = false;       // a call that frees it is waiting for the device

  bool on_device() const { return kind == MemoryKind::kDevice || kind == MemoryKind::kVariable; }
  bool holds(uint64_t start, uint64_t bytes) const {
    return start - address < size && bytes <= size - (start - address);
  }
  std::byte* at(uint64_t where) const { return data + (where - address); }
};

// Device addresses lie in a range that the host cannot read, and their bytes in a second range
// that is backed only where it is touched. Addresses are reused as late as possible, so a stale
// pointer finds nothing.
class Memory {
 public:
  // Returns null when there is no room.
  Allocation* allocate(MemoryKind kind, uint64_t size, int device);
  // Returns false if the range overlaps one that is already known.
  bool register_host(void* start, uint64_t size);
  void release(const Allocation& allocation);
  void release_all(int device);

  Allocation* find(uint64_t address);
  // True for live and stale addresses alike; false for pageable memory.
  bool manages(uint64_t address);
  // The allocation that holds the whole range. Throws a Fault that says why there is none.
  const Allocation& require(uint64_t address, uint64_t bytes, int device = kAnyDevice);

  // Zeroing gives whole pages back, so that a huge allocation stays sparse.
  static void fill(const Allocation& allocation, uint64_t address, int value, uint64_t bytes);

  uint64_t bytes_in_use(int device) const;
  void count_allocations(Counters& counters) const;

 private:
  struct Arena {
    uint64_t begin = 0;
    uint64_t size = 0;
    uint64_t cursor = 0;
    bool contains(uint64_t address) const { return address - begin < size; }
  };

  void reserve_arenas();
  uint64_t place(Arena& arena, uint64_t span) const;
  static void on_segmentation_fault(int number, siginfo_t* info, void* context);

  Arena device_;
  Arena host_;
  std::byte* backing_ = nullptr;
  std::map<uint64_t, Allocation> allocations_;
  std::map<int, uint64_t> bytes_in_use_;
};

}  // namespace gpusim
