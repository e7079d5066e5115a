// Every address that the simulated GPU may touch.
#pragma once

#include <csignal>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <set>

#include "gpusim/control.h"

namespace gpusim {

inline constexpr uint64_t kDeviceMemoryBytes = uint64_t{80} << 30;
inline constexpr int kAnyDevice = -1;
inline constexpr uint64_t kMappingGranule = 2 << 20;
// What memory holds before its first write.
inline constexpr int kPoison = 0xCD;

enum class MemoryKind { kDevice, kVariable, kPinned, kRegistered, kManaged };

// What cuMemCreate gives. Its handle and its mappings share it.
struct PhysicalBlock {
  uint64_t offset;  // in the file that holds them all
  uint64_t size;
  int device;
};

// GPUs are linked in groups of four, so that a test can meet both answers.
inline bool are_peers(int device, int other) { return device != other && device / 4 == other / 4; }

inline uint32_t device_bit(int device) { return uint32_t{1} << device; }

// The bytes need not be aligned.
template <class T>
T read_as(const void* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof(T));
  return value;
}

// An allocation, or a mapping of physical memory.
struct Allocation {
  uint64_t address = 0;
  uint64_t size = 0;
  MemoryKind kind = MemoryKind::kDevice;
  int device = kAnyDevice;
  std::byte* data = nullptr;  // where the bytes really are
  bool usable = true;         // false outside its lifetime in stream order
  bool freeing = false;       // a call that frees it is waiting for the device
  std::shared_ptr<const PhysicalBlock> physical = nullptr;  // for a mapping
  uint32_t access = 0;           // for a mapping: the devices that may use it
  uint64_t last_stale_task = 0;  // for a mapping: issued before its addresses were last unmapped
  uint64_t alias = 0;            // for registered memory that the device reaches by another address

  bool is_alias() const {
    return kind == MemoryKind::kRegistered && reinterpret_cast<uint64_t>(data) != address;
  }
  uint64_t device_address(uint64_t where) const {
    return alias == 0 ? where : alias + (where - address);
  }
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
  // Gives registered memory a second address, which is then the only one that kernels may use.
  void add_alias(Allocation& registered);
  void release(const Allocation& allocation);
  void release_all(int device);

  Allocation* find(uint64_t address);
  // True for live and stale addresses alike; false for pageable memory.
  bool manages(uint64_t address);
  // The allocation that holds the whole range, or the first of the adjacent mappings that do.
  // Throws a Fault that says why there is none.
  const Allocation& require(uint64_t address, uint64_t bytes, int device = kAnyDevice);
  // Throws a Fault if the device may not use the allocation.
  void check_access(const Allocation& allocation, uint64_t address, int device) const;

  // Throws a Fault if this is the host's address of memory that has an alias.
  void check_device_address(uint64_t address);

  // Returns false if that is how things stand already.
  bool set_peer_access(int device, int peer, bool enabled);

  // Virtual memory. The callers check the arguments; 0 and null mean that there is no room.
  uint64_t reserve_addresses(uint64_t size, uint64_t alignment);
  void free_addresses(uint64_t address);
  // The start and size of the reservation that holds the address, or zeros.
  std::pair<uint64_t, uint64_t> reservation_at(uint64_t address) const;
  bool overlaps_allocation(uint64_t address, uint64_t size);
  std::shared_ptr<const PhysicalBlock> create_physical(uint64_t size, int device);
  bool map(uint64_t address, std::shared_ptr<const PhysicalBlock> physical);

  // Tasks are numbered as they are issued, so that none reaches a mapping that replaced its own.
  static constexpr uint64_t kNoTask = UINT64_MAX;
  uint64_t number_task() { return ++task_count_; }
  void set_running_task(uint64_t number) { running_task_ = number; }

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

  // The host cannot read a reservation either. Its bytes lie in as many addresses right after it.
  struct Reservation {
    uint64_t size;
    void* mapped;
    uint64_t mapped_bytes;
    std::map<uint64_t, uint64_t> last_stale_tasks{};  // by granule
  };

  void unmap(const Allocation& mapping);
  void reserve_arenas_once();
  uint64_t place(Arena& arena, uint64_t span) const;
  static void on_segmentation_fault(int number, siginfo_t* info, void* context);

  Arena device_;
  Arena host_;
  std::byte* backing_ = nullptr;
  std::map<uint64_t, Allocation> allocations_;
  std::map<int, uint64_t> bytes_in_use_;
  std::set<std::pair<int, int>> peers_;  // the first may reach the second
  std::map<uint64_t, Reservation> reservations_;
  std::map<uint64_t, uint64_t> physical_sizes_;  // by offset
  int file_ = -1;
  uint64_t file_size_ = 0;
  uint64_t task_count_ = 0;
  uint64_t running_task_ = kNoTask;
};

}  // namespace gpusim
