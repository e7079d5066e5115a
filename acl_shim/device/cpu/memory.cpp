#include "acl_shim/device/cpu/memory.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdint>
#include <system_error>
#include <utility>

#include "acl_shim/base/error.h"
#include "acl_shim/device/cpu/host_limits.h"

namespace acl_shim::cpu {
namespace {

constexpr int kNoMemoryBehind = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;

// Mappings of physical memory share their pages, so copy-on-write cannot poison them, and each
// poisoned page is resident. Past this much on a device, only the head of each granule is.
constexpr std::size_t kMostWhollyPoisoned = std::size_t{64} << 20;
constexpr std::size_t kPoisonedHead = 4096;

constinit std::atomic<std::size_t> empty_reserved_bytes = 0;

[[noreturn]] void fail_call(const char* call) {
  const int error = errno;
  fail(error == ENOMEM ? ACL_ERROR_RT_MEMORY_ALLOCATION : ACL_ERROR_RT_DRV_INTERNAL_ERROR, call,
       " failed: ", std::generic_category().message(error));
}

}  // namespace

class Memory::FilePart final : public PhysicalMemory {
 public:
  // Takes over a claim of `size` bytes.
  FilePart(Memory& memory, std::size_t size) : memory_(memory), size_(size) {}

  ~FilePart() override {
    if (offset_ >= 0) {
      fallocate(memory_.file_, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, offset_,
                static_cast<off_t>(size_));
    }
    memory_.used_ -= size_;
    const std::lock_guard lock(memory_.file_mutex_);
    memory_.wholly_poisoned_ -= wholly_poisoned_;
  }

  void append_to_file() {
    const std::lock_guard lock(memory_.file_mutex_);
    if (memory_.file_ < 0) {
      memory_.file_ = memfd_create("acl-shim", MFD_CLOEXEC);
    }
    if (memory_.file_ < 0) {
      fail_call("memfd_create");
    }
    if (ftruncate(memory_.file_, memory_.file_size_ + static_cast<off_t>(size_)) != 0) {
      fail_call("ftruncate");
    }
    offset_ = memory_.file_size_;
    memory_.file_size_ += static_cast<off_t>(size_);
  }

  void map(std::byte* address) override {
    if (mmap(address, size_, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, memory_.file_,
             offset_) == MAP_FAILED) {
      fail_call("mmap");
    }
    empty_reserved_bytes -= size_;
    poison_once(address);
  }

  // Not munmap, which would give the addresses away.
  void unmap(std::byte* address) noexcept override {
    static_cast<void>(mmap(address, size_, PROT_NONE, kNoMemoryBehind | MAP_FIXED, -1, 0));
    empty_reserved_bytes += size_;
  }

 private:
  void poison_once(std::byte* address) {
    const std::lock_guard lock(memory_.file_mutex_);
    if (std::exchange(was_mapped_, true)) {
      return;
    }
    wholly_poisoned_ = std::min(size_, kMostWhollyPoisoned - memory_.wholly_poisoned_);
    memory_.wholly_poisoned_ += wholly_poisoned_;
    poison(address, wholly_poisoned_);
    for (std::size_t offset = wholly_poisoned_; offset < size_; offset += kMappingGranule) {
      poison(address + offset, std::min(kPoisonedHead, size_ - offset));
    }
  }

  Memory& memory_;
  const std::size_t size_;
  off_t offset_ = -1;
  bool was_mapped_ = false;
  std::size_t wholly_poisoned_ = 0;
};

// The program's threads and heap use up its limits too, so those are read each time.
MemoryInfo Memory::memory_info() {
  return {std::min(capacity_ - used_, room_in_process(empty_reserved_bytes)), capacity_};
}

bool Memory::claim(std::size_t size) {
  std::size_t used = used_;
  do {
    if (size > capacity_ - used) {
      return false;
    }
  } while (!used_.compare_exchange_weak(used, used + size));
  return true;
}

// Mapped apart from the heap, so that a freed address is not mistaken for host memory.
std::byte* Memory::allocate(std::size_t size, MemoryKind /*kind*/) {
  if (!claim(size)) {
    return nullptr;
  }
  std::byte* address = map_poisoned(size);
  if (address == nullptr) {
    used_ -= size;
  }
  return address;
}

bool Memory::release(std::byte* address, std::size_t size, MemoryKind /*kind*/,
                     Waiting /*waiting*/) noexcept {
  munmap(address, size);
  used_ -= size;
  return true;
}

std::unique_ptr<PhysicalMemory> Memory::create_physical(std::size_t size) {
  if (!claim(size)) {
    return nullptr;
  }
  auto part = std::make_unique<FilePart>(*this, size);
  part->append_to_file();
  return part;
}

std::size_t device_capacity(int device_count) {
  const std::size_t room = std::min({machine_memory(), room_in_cgroups("/"), room_in_process()});
  const std::size_t page = sysconf(_SC_PAGESIZE);
  return room / page / device_count * page;
}

std::byte* Memory::reserve(std::size_t size, std::size_t alignment) {
  void* padded = mmap(nullptr, size + alignment, PROT_NONE, kNoMemoryBehind, -1, 0);
  if (padded == MAP_FAILED) {
    return nullptr;
  }
  const std::size_t head = -reinterpret_cast<std::uintptr_t>(padded) % alignment;
  std::byte* aligned = static_cast<std::byte*>(padded) + head;
  if (head > 0) {
    munmap(padded, head);
  }
  munmap(aligned + size, alignment - head);
  empty_reserved_bytes += size;
  return aligned;
}

void Memory::unreserve(std::byte* address, std::size_t size) noexcept {
  munmap(address, size);
  empty_reserved_bytes -= size;
}

}  // namespace acl_shim::cpu
