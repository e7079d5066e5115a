#include "acl_shim/runtime/pool/host_memory.h"

#include <sys/uio.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <shared_mutex>

#include "acl_shim/base/process.h"
#include "acl_shim/runtime/pool/ranges.h"

namespace acl_shim {
namespace {

// Reservations, and the segments of the pools.
struct RuledOut {
  std::shared_mutex mutex;
  std::map<const std::byte*, const std::byte*> begin_by_end;
};

bool is_ruled_out(const void* address, std::size_t size) {
  const Locked<RuledOut, std::shared_lock> all;
  const auto next = all->begin_by_end.upper_bound(static_cast<const std::byte*>(address));
  return next != all->begin_by_end.end() && (std::less<const void*>()(next->second, address) ||
                                             bytes_between(address, next->second) < size);
}

}  // namespace

void rule_out_as_host_memory(const std::byte* begin, std::size_t size) {
  const Locked<RuledOut> all;
  all->begin_by_end.emplace(begin + size, begin);
}

void rule_in_as_host_memory(const std::byte* begin, std::size_t size) {
  const Locked<RuledOut> all;
  all->begin_by_end.erase(begin + size);
}

bool may_be_host_memory(const void* address, std::size_t size) {
  if (is_ruled_out(address, size)) {
    return false;
  }
  // Reading both ends through the kernel fails where reading them here would crash. Where that
  // call is forbidden, the range gets the benefit of the doubt.
  const auto first = reinterpret_cast<std::uintptr_t>(address);
  const iovec ends[] = {{reinterpret_cast<void*>(first), 1},
                        {reinterpret_cast<void*>(first + size - 1), 1}};
  std::array<std::byte, 2> bytes{};
  const iovec into{bytes.data(), bytes.size()};
  const ssize_t count = process_vm_readv(gettid(), &into, 1, ends, 2, 0);
  return count == 2 || (count < 0 && errno != EFAULT);
}

bool is_all_host_memory(const void* address, std::size_t size, bool is_written) {
  auto at = reinterpret_cast<std::uintptr_t>(address);
  const std::uintptr_t end = at + size;
  if (end < at || is_ruled_out(address, size)) {
    return false;
  }
  const auto page = static_cast<std::uintptr_t>(sysconf(_SC_PAGESIZE));
  std::array<iovec, 256> pages;
  std::array<std::byte, pages.size()> bytes;
  while (at < end) {
    std::size_t count = 0;
    for (; count < pages.size() && at < end; at += std::min(page - at % page, end - at)) {
      pages[count++] = {reinterpret_cast<void*>(at), 1};
    }
    const iovec into{bytes.data(), count};
    const ssize_t done = process_vm_readv(gettid(), is_written ? pages.data() : &into,
                                          is_written ? count : 1, pages.data(), count, 0);
    if (done != static_cast<ssize_t>(count)) {
      return done < 0 && errno != EFAULT;
    }
  }
  return true;
}

}  // namespace acl_shim
