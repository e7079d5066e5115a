#include "acl_shim/device/cpu/memory.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <system_error>

#include "acl_shim/base/error.h"

namespace acl_shim::cpu {
namespace {

constexpr int kNoMemoryBehind = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;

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
  }

  // Not munmap, which would give the addresses away.
  void unmap(std::byte* address) noexcept override {
    static_cast<void>(mmap(address, size_, PROT_NONE, kNoMemoryBehind | MAP_FIXED, -1, 0));
  }

 private:
  Memory& memory_;
  const std::size_t size_;
  off_t offset_ = -1;
};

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
std::byte* Memory::allocate(std::size_t size) {
  if (!claim(size)) {
    return nullptr;
  }
  void* address = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (address == MAP_FAILED) {
    used_ -= size;
    return nullptr;
  }
  return static_cast<std::byte*>(address);
}

void Memory::release(std::byte* address, std::size_t size) noexcept {
  munmap(address, size);
  used_ -= size;
}

std::unique_ptr<PhysicalMemory> Memory::create_physical(std::size_t size) {
  if (!claim(size)) {
    return nullptr;
  }
  auto part = std::make_unique<FilePart>(*this, size);
  part->append_to_file();
  return part;
}

std::byte* reserve(std::size_t size, std::size_t alignment) {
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
  return aligned;
}

void unreserve(std::byte* address, std::size_t size) noexcept { munmap(address, size); }

}  // namespace acl_shim::cpu
