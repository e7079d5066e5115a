#include "acl_shim/device/cpu/poison.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cstdint>
#include <cstring>
#include <mutex>

#include "acl_shim/device/cpu/host_limits.h"

namespace acl_shim::cpu {
namespace {

constexpr std::size_t kPoisonChunk = 4096;
constexpr int kPoisonByte = 0x46;

// A file of poison, which is mapped copy-on-write again and again. An address maps the offset that
// is its remainder by the file's size, so Linux can merge the mappings of neighbouring allocations.
class PoisonFile {
 public:
  // Where the file cannot be written, the pages themselves are.
  bool map_over(std::byte* address, std::size_t size) {
    for (const std::byte* end = address + size; address < end;) {
      const std::size_t offset = reinterpret_cast<std::uintptr_t>(address) % size_;
      const std::size_t length = std::min<std::size_t>(end - address, size_ - offset);
      if (!fill(offset, length)) {
        poison(address, length);
      } else if (mmap(address, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_FIXED, file_,
                      static_cast<off_t>(offset)) == MAP_FAILED) {
        return false;
      }
      address += length;
    }
    return true;
  }

 private:
  // All of the machine's memory takes at most a quarter of the default vm.max_map_count.
  static constexpr std::size_t kMostMappings = 16384;
  static constexpr std::size_t kLeastSize = std::size_t{2} << 20;
  static constexpr std::size_t kSegments = 32;

  // Segment by segment, so that a small program on a large machine fills little.
  bool fill(std::size_t offset, std::size_t length) {
    const std::size_t segment = size_ / kSegments;
    const std::lock_guard lock(mutex_);
    for (std::size_t index = offset / segment; index * segment < offset + length; ++index) {
      if (!filled_[index] && !write_poison(index * segment, segment)) {
        return false;
      }
      filled_[index] = true;
    }
    return true;
  }

  bool write_poison(std::size_t offset, std::size_t length) const {
    // To pass the limit on the size of files would end the process.
    rlimit limit{};
    bool written = getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur >= offset + length;
    std::array<std::byte, kPoisonChunk> chunk{};
    poison(chunk.data(), chunk.size());
    for (std::size_t done = 0; written && done < length; done += kPoisonChunk) {
      const auto position = static_cast<off_t>(offset + done);
      written = pwrite(file_, chunk.data(), kPoisonChunk, position) == ssize_t{kPoisonChunk};
    }
    return written;
  }

  const std::size_t size_ = std::max(kLeastSize, std::bit_ceil(machine_memory() / kMostMappings));
  const int file_ = memfd_create("acl-shim-poison", MFD_CLOEXEC);
  std::mutex mutex_;
  std::bitset<kSegments> filled_;
};

}  // namespace

void poison(std::byte* address, std::size_t size) { std::memset(address, kPoisonByte, size); }

std::byte* map_poisoned(std::size_t size) noexcept {
  static PoisonFile file;  // It has no destructor to run at exit.
  void* pages = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) {
    return nullptr;
  }
  auto* address = static_cast<std::byte*>(pages);
  if (!file.map_over(address, size)) {
    munmap(address, size);
    return nullptr;
  }
  return address;
}

}  // namespace acl_shim::cpu
