#include "gpusim/memory.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <new>
#include <utility>
#include <vector>

#include "gpusim/fault.h"
#include "gpusim/text.h"
#include "gpusim/violation.h"

namespace gpusim {
namespace {

constexpr uint64_t kArenaBytes = uint64_t{256} << 30;
// CUDA promises this alignment, so allocations get no more.
constexpr uint64_t kAlignment = 256;
constexpr uint64_t kGuardBytes = 16 << 10;
constexpr uint64_t kPoisonedBytesAtEachEnd = 1 << 20;
constexpr uint64_t kPoisonedPhysicalBytes = 4 << 10;

const Memory* guarded_memory = nullptr;
struct sigaction previous_action;

uint64_t round_up_to_page(uint64_t value) {
  static const auto page = static_cast<uint64_t>(sysconf(_SC_PAGESIZE));
  return (value + page - 1) / page * page;
}

uint64_t offset_in_page(uint64_t address) { return address % round_up_to_page(1); }

uint64_t span_of(uint64_t size) { return round_up_to_page(kAlignment + size + kGuardBytes); }

std::byte* reserve(uint64_t size, int protection) {
  void* start = mmap(nullptr, size, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (start == MAP_FAILED) {
    return nullptr;
  }
  madvise(start, size, MADV_DONTDUMP);
  madvise(start, size, MADV_NOHUGEPAGE);
  return static_cast<std::byte*>(start);
}

[[noreturn]] void refuse_host_address(uint64_t address) {
  throw Fault{Fault::kForeignMemory,
              concat(hex(address),
                     " is the host's address of registered memory; under WSL2 the "
                     "device needs the one from cudaHostGetDevicePointer")};
}

}  // namespace

void Memory::on_segmentation_fault(int number, siginfo_t* info, void* context) {
  const auto address = reinterpret_cast<uint64_t>(info->si_addr);
  if (guarded_memory->device_.contains(address) ||
      guarded_memory->reservation_at(address).first != 0) {
    report_violation("host-access", "the host touched device memory");
  } else if (guarded_memory->host_.contains(address)) {
    report_violation("use-after-free", "the host touched pinned memory that is not allocated");
  }
  if ((previous_action.sa_flags & SA_SIGINFO) != 0) {
    previous_action.sa_sigaction(number, info, context);
  } else {
    sigaction(number, &previous_action, nullptr);
    raise(number);
  }
}

void Memory::reserve_arenas_once() {
  if (guarded_memory != nullptr) {
    return;
  }
  // Some kernels and sanitizers offer less address space.
  for (uint64_t size = kArenaBytes; size > kGuardBytes && backing_ == nullptr; size /= 2) {
    std::byte* start = reserve(3 * size, PROT_NONE);
    if (start == nullptr) {
      continue;
    }
    if (mprotect(start + 2 * size, size, PROT_READ | PROT_WRITE) != 0) {
      munmap(start, 3 * size);
      continue;
    }
    const auto begin = reinterpret_cast<uint64_t>(start);
    device_ = {begin, size, begin};
    host_ = {begin + size, size, begin + size};
    backing_ = start + 2 * size;
  }
  guarded_memory = this;
  struct sigaction action {};
  action.sa_sigaction = on_segmentation_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  sigaction(SIGSEGV, &action, &previous_action);
}

uint64_t Memory::place(Arena& arena, uint64_t span) const {
  for (uint64_t start : {arena.cursor, arena.begin}) {
    for (auto next = allocations_.lower_bound(start); start + span <= arena.begin + arena.size;
         ++next) {
      if (next == allocations_.end() || start + span < next->first) {
        arena.cursor = start + span;
        return start;
      }
      start = next->first - kAlignment + span_of(next->second.size);
    }
  }
  return 0;
}

Allocation* Memory::allocate(MemoryKind kind, uint64_t size, int device) {
  reserve_arenas_once();
  Allocation allocation{.size = size, .kind = kind, .device = device};
  if (size > kDeviceMemoryBytes - bytes_in_use(device)) {
    return nullptr;
  }
  const uint64_t span = span_of(size);
  const uint64_t start = place(allocation.on_device() ? device_ : host_, span);
  if (start == 0) {
    return nullptr;
  }
  allocation.address = start + kAlignment;
  if (allocation.on_device()) {
    allocation.data = backing_ + (allocation.address - device_.begin);
  } else if (mprotect(reinterpret_cast<void*>(start), span, PROT_READ | PROT_WRITE) == 0) {
    allocation.data = reinterpret_cast<std::byte*>(allocation.address);
  } else {
    return nullptr;
  }
  if (kind != MemoryKind::kVariable) {
    const uint64_t poisoned = std::min(size, kPoisonedBytesAtEachEnd);
    std::memset(allocation.data, kPoison, poisoned);
    std::memset(allocation.data + size - poisoned, kPoison, poisoned);
  }
  bytes_in_use_[device] += size;
  return &(allocations_[allocation.address] = allocation);
}

bool Memory::register_host(void* start, uint64_t size) {
  const auto address = reinterpret_cast<uint64_t>(start);
  if (manages(address) || overlaps_allocation(address, size)) {
    return false;
  }
  allocations_[address] = {address, size, MemoryKind::kRegistered, kAnyDevice,
                           static_cast<std::byte*>(start)};
  return true;
}

void Memory::add_alias(Allocation& registered) {
  const uint64_t offset = offset_in_page(registered.address);
  std::byte* start = reserve(offset + registered.size + kGuardBytes, PROT_NONE);
  if (start == nullptr) {
    release(registered);
    throw std::bad_alloc();
  }
  registered.alias = reinterpret_cast<uint64_t>(start) + offset;
  allocations_[registered.alias] = {registered.alias, registered.size, MemoryKind::kRegistered,
                                    kAnyDevice, registered.data};
}

void Memory::release(const Allocation& allocation) {
  if (allocation.physical != nullptr) {
    unmap(allocation);
  } else if (allocation.alias != 0) {
    const uint64_t offset = offset_in_page(allocation.alias);
    munmap(reinterpret_cast<void*>(allocation.alias - offset),
           offset + allocation.size + kGuardBytes);
    allocations_.erase(allocation.alias);
  } else if (allocation.kind != MemoryKind::kRegistered) {
    madvise(allocation.data - kAlignment, span_of(allocation.size), MADV_DONTNEED);
    if (!allocation.on_device()) {
      mprotect(allocation.data - kAlignment, span_of(allocation.size), PROT_NONE);
    }
    bytes_in_use_[allocation.device] -= allocation.size;
  }
  allocations_.erase(uint64_t{allocation.address});
}

void Memory::release_all(int device) {
  for (auto next = allocations_.begin(); next != allocations_.end();) {
    if (const Allocation& allocation = (next++)->second;
        allocation.device == device && allocation.physical == nullptr) {
      release(allocation);
    }
  }
}

Allocation* Memory::find(uint64_t address) {
  auto next = allocations_.upper_bound(address);
  if (next == allocations_.begin() || !(--next)->second.holds(address, 1)) {
    return nullptr;
  }
  return &next->second;
}

bool Memory::manages(uint64_t address) {
  return device_.contains(address) || host_.contains(address) || find(address) != nullptr ||
         reservation_at(address).first != 0;
}

const Allocation& Memory::require(uint64_t address, uint64_t bytes, int device) {
  const Allocation* found = find(address);
  const auto range = [&] { return concat(bytes, " bytes at ", hex(address)); };
  if (found != nullptr && running_task_ <= found->last_stale_task) {
    throw Fault{Fault::kUseAfterFree, range() + " were unmapped with this work still to run"};
  }
  if (found != nullptr && found->freeing) {
    throw Fault{Fault::kFreeInUse, range() + " were freed with this work still to run"};
  }
  if (found != nullptr && found->usable && found->holds(address, bytes)) {
    check_access(*found, address, device);
    return *found;
  }
  if (found != nullptr && found->physical != nullptr) {
    for (const Allocation* part = found;;) {
      require(part->address, part->size, device);
      const uint64_t next = part->address + part->size;
      if (next - address >= bytes) {
        return *found;
      }
      part = find(next);
      if (part == nullptr || part->physical == nullptr) {
        throw Fault{Fault::kOutOfBounds,
                    concat(range(), " run past the mapping that ends at ", hex(next))};
      }
    }
  }
  if (reservation_at(address).first != 0) {
    throw Fault{Fault::kUseAfterFree, range() + " are reserved, and not mapped"};
  }
  if (!manages(address)) {
    throw Fault{Fault::kForeignMemory, range() + " are neither device nor pinned memory"};
  }
  if (auto near = allocations_.upper_bound(address + kAlignment); near != allocations_.begin()) {
    const Allocation& allocation = (--near)->second;
    if (allocation.usable && address + kAlignment - allocation.address < span_of(allocation.size)) {
      throw Fault{Fault::kOutOfBounds,
                  concat(range(), " are at offset ", static_cast<int64_t>(address - near->first),
                         " of an allocation of ", allocation.size, " bytes")};
    }
  }
  throw Fault{Fault::kUseAfterFree, range() + " have been freed, or were never allocated"};
}

void Memory::check_access(const Allocation& allocation, uint64_t address, int device) const {
  if (allocation.alias != 0 && device != kAnyDevice) {
    refuse_host_address(address);
  }
  if (allocation.kind != MemoryKind::kDevice || device == kAnyDevice) {
    return;
  }
  if (allocation.physical != nullptr) {
    if ((allocation.access & device_bit(device)) == 0) {
      throw Fault{Fault::kForeignMemory,
                  concat("cuMemSetAccess has not opened ", hex(address), " to device ", device)};
    }
  } else if (allocation.device != device && !peers_.contains({device, allocation.device})) {
    throw Fault{Fault::kForeignMemory, concat(hex(address), " is on device ", allocation.device)};
  }
}

void Memory::check_device_address(uint64_t address) {
  if (const Allocation* found = find(address); found != nullptr && found->alias != 0) {
    refuse_host_address(address);
  }
}

bool Memory::set_peer_access(int device, int peer, bool enabled) {
  return enabled ? peers_.emplace(device, peer).second : peers_.erase({device, peer}) > 0;
}

uint64_t Memory::reserve_addresses(uint64_t size, uint64_t alignment) {
  reserve_arenas_once();
  constexpr uint64_t kAddressSpace = uint64_t{1} << 47;
  const uint64_t mapped_bytes = 2 * size + alignment;
  std::byte* mapped = size < kAddressSpace && alignment < kAddressSpace
                          ? reserve(mapped_bytes, PROT_NONE)
                          : nullptr;
  if (mapped == nullptr) {
    return 0;
  }
  const uint64_t address = (reinterpret_cast<uint64_t>(mapped) + alignment - 1) & ~(alignment - 1);
  reservations_[address] = {size, mapped, mapped_bytes};
  return address;
}

void Memory::free_addresses(uint64_t address) {
  const Reservation reservation = reservations_.extract(address).mapped();
  munmap(reservation.mapped, reservation.mapped_bytes);
}

std::pair<uint64_t, uint64_t> Memory::reservation_at(uint64_t address) const {
  auto next = reservations_.upper_bound(address);
  if (next == reservations_.begin()) {
    return {};
  }
  const auto& [start, reservation] = *--next;
  return address - start < reservation.size ? std::pair(start, reservation.size)
                                            : std::pair<uint64_t, uint64_t>();
}

bool Memory::overlaps_allocation(uint64_t address, uint64_t size) {
  const auto next = allocations_.lower_bound(address);
  return find(address) != nullptr || (next != allocations_.end() && next->first - address < size);
}

std::shared_ptr<const PhysicalBlock> Memory::create_physical(uint64_t size, int device) {
  if (file_ < 0) {
    file_ = memfd_create("gpusim", MFD_CLOEXEC);
  }
  if (size > kDeviceMemoryBytes - bytes_in_use(device) ||
      ftruncate(file_, static_cast<off_t>(file_size_ + size)) != 0) {
    return nullptr;
  }
  const uint64_t offset = std::exchange(file_size_, file_size_ + size);
  const std::vector<unsigned char> poison(kPoisonedPhysicalBytes, kPoison);
  if (pwrite(file_, poison.data(), poison.size(), static_cast<off_t>(offset)) < 0) {
    return nullptr;
  }
  bytes_in_use_[device] += size;
  physical_sizes_[offset] = size;
  return {new PhysicalBlock{offset, size, device}, [this](const PhysicalBlock* block) {
            fallocate(file_, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE,
                      static_cast<off_t>(block->offset), static_cast<off_t>(block->size));
            bytes_in_use_[block->device] -= block->size;
            physical_sizes_.erase(block->offset);
            delete block;
          }};
}

bool Memory::map(uint64_t address, std::shared_ptr<const PhysicalBlock> physical) {
  auto* data = reinterpret_cast<std::byte*>(address + reservation_at(address).second);
  if (mmap(data, physical->size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file_,
           static_cast<off_t>(physical->offset)) == MAP_FAILED) {
    return false;
  }
  Allocation& mapping = allocations_[address];
  mapping = {.address = address, .size = physical->size, .device = physical->device, .data = data};
  mapping.physical = std::move(physical);
  const auto& stale = reservations_.at(reservation_at(address).first).last_stale_tasks;
  for (auto granule = stale.lower_bound(address);
       granule != stale.end() && granule->first < address + mapping.size; ++granule) {
    mapping.last_stale_task = std::max(mapping.last_stale_task, granule->second);
  }
  return true;
}

void Memory::unmap(const Allocation& mapping) {
  auto& stale = reservations_.at(reservation_at(mapping.address).first).last_stale_tasks;
  for (uint64_t offset = 0; offset < mapping.size; offset += kMappingGranule) {
    stale[mapping.address + offset] = task_count_;
  }
  static_cast<void>(mmap(mapping.data, mapping.size, PROT_NONE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED, -1, 0));
}

void Memory::fill(const Allocation& allocation, uint64_t address, int value, uint64_t bytes) {
  std::byte* start = allocation.at(address);
  if (value == 0 && allocation.on_device() && allocation.physical == nullptr &&
      bytes > kPoisonedBytesAtEachEnd) {
    const uint64_t head = round_up_to_page(address) - address;
    const uint64_t pages = round_up_to_page(bytes - head + 1) - round_up_to_page(1);
    std::memset(start, 0, head);
    madvise(start + head, pages, MADV_DONTNEED);
    start += head + pages;
    bytes -= head + pages;
  }
  std::memset(start, value, bytes);
}

uint64_t Memory::bytes_in_use(int device) const {
  const auto found = bytes_in_use_.find(device);
  return found == bytes_in_use_.end() ? 0 : found->second;
}

void Memory::count_allocations(Counters& counters) const {
  counters.device_allocations += reservations_.size() + physical_sizes_.size();
  for (const auto& [offset, size] : physical_sizes_) {
    counters.device_bytes += size;
  }
  for (const auto& [address, allocation] : allocations_) {
    if (allocation.kind == MemoryKind::kDevice && allocation.physical == nullptr) {
      ++counters.device_allocations;
      counters.device_bytes += allocation.size;
    } else if (allocation.kind == MemoryKind::kPinned ||
               (allocation.kind == MemoryKind::kRegistered && !allocation.is_alias())) {
      ++counters.pinned_allocations;
      counters.pinned_bytes += allocation.size;
    }
  }
}

}  // namespace gpusim
