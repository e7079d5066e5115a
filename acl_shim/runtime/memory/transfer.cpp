#include "acl_shim/runtime/memory/transfer.h"

#include <algorithm>
#include <cstdint>

#include "acl_shim/base/process.h"
#include "acl_shim/device/host_access.h"
#include "acl_shim/runtime/memory/converted_weights.h"
#include "acl_shim/runtime/pool/host_memory.h"

namespace acl_shim {
namespace {

// No process has this much address space, so a pageable range that large is a wrapped-round size.
constexpr std::size_t kMaxPageableBytes = std::size_t{1} << 47;

Location check_range(const Side& side, std::size_t count, const char* count_name) {
  Location location = locate(not_null(side.address, side.name));
  // What follows a registered range may be more of the program's memory.
  if (location.is_registration && !side.must_be_device && count > location.bytes_left) {
    location = {};
  }
  if (side.must_be_device && location.device_bytes == 0) {
    fail(ACL_ERROR_RT_PARAM_INVALID, side.name, " (", side.address,
         ") is not device memory, or has been freed, but kind says that it is on the device");
  }
  if (location.kind == MemoryKind::kPageable && count >= kMaxPageableBytes) {
    fail(ACL_ERROR_RT_PARAM_INVALID, count_name, " is ", count,
         " bytes, which overflows the address space");
  }
  if (location.kind == MemoryKind::kPageable && !may_be_host_memory(side.address, count)) {
    fail(ACL_ERROR_RT_PARAM_INVALID, side.name, " (", side.address,
         ") has been freed, or is not the start of ", count, " bytes of this process's memory");
  }
  const std::size_t left = side.must_be_device ? location.device_bytes : location.bytes_left;
  if (location.kind != MemoryKind::kPageable && count > left) {
    fail(ACL_ERROR_RT_PARAM_INVALID, count_name, " is ", count, " bytes, but the allocation of ",
         side.name, " (", side.address, ") has only ", left, " from there");
  }
  return location;
}

// Exact, because the rows of one side may lie in the gaps of the other.
bool sides_overlap(const CopyTask& copy) {
  auto to = reinterpret_cast<std::uintptr_t>(copy.destination);
  auto from = reinterpret_cast<std::uintptr_t>(copy.source);
  const std::uintptr_t to_end = to + extent(copy.size, copy.rows, copy.destination_pitch);
  const std::uintptr_t from_end = from + extent(copy.size, copy.rows, copy.source_pitch);
  if (to_end <= from || from_end <= to) {
    return false;
  }
  while (to < to_end && from < from_end) {
    if (to + copy.size <= from) {
      to += copy.destination_pitch;
    } else if (from + copy.size <= to) {
      from += copy.source_pitch;
    } else {
      return true;
    }
  }
  return false;
}

bool is_on_device(const Location& location) { return location.kind == MemoryKind::kDevice; }

// CUDA routes a copy between any two allocations. All else needs peer access.
void require_access(const Transfer& transfer, int device_id) {
  for (std::size_t side = 0; side < transfer.accesses.size(); ++side) {
    const Location& location = transfer.locations[side];
    if (location.is_mapping ||
        (is_on_device(location) && std::holds_alternative<FillTask>(transfer.task))) {
      check_access(transfer.accesses[side], device_id, ACL_ERROR_RT_PARAM_INVALID);
    }
  }
}

// ggml enables peer access one way before a blocking copy, and both ways before an asynchronous
// one. No report shows what an Ascend returns without, so the copy is made.
void warn_if_not_peers(const Transfer& transfer, bool needs_both_ways) {
  const auto& [to, from] = transfer.locations;
  if (!is_on_device(to) || !is_on_device(from) || to.device_id == from.device_id) {
    return;
  }
  const bool pushes = has_access(from.device_id, to.device_id);
  const bool pulls = has_access(to.device_id, from.device_id);
  if (needs_both_ways ? pushes && pulls : pushes || pulls) {
    return;
  }
  static std::once_flag once;
  std::call_once(once, [&sides = transfer.locations, needs_both_ways] {
    notice("a copy from device ", sides[1].device_id, " to device ", sides[0].device_id,
           " works here, but an Ascend may need aclrtDeviceEnablePeerAccess first",
           needs_both_ways ? ", in both directions" : "");
  });
}

// The device that runs a blocking transfer.
int choose_runner(const Transfer& transfer, int device_id) {
  const auto& [to, from] = transfer.locations;
  int runner = device_id;
  if (is_on_device(to) && is_on_device(from)) {
    const bool pulls = has_access(to.device_id, from.device_id) ||
                       (to.is_mapping && !has_access(from.device_id, to.device_id));
    runner = pulls ? to.device_id : from.device_id;
  } else if (is_on_device(to) || is_on_device(from)) {
    runner = is_on_device(to) ? to.device_id : from.device_id;
  }
  require_access(transfer, runner);
  warn_if_not_peers(transfer, false);
  return runner;
}

}  // namespace

std::optional<Transfer> make_copy(const Side& to, const Side& from, std::size_t size,
                                  std::size_t rows, const char* size_name) {
  if (size == 0 || rows == 0) {
    return std::nullopt;
  }
  const std::size_t to_extent = extent(size, rows, to.pitch);
  const std::size_t from_extent = extent(size, rows, from.pitch);
  const std::array locations = {check_range(to, to_extent, size_name),
                                check_range(from, from_extent, size_name)};
  const bool is_dense = to_extent == rows * size && from_extent == rows * size;
  const CopyTask copy{static_cast<std::byte*>(const_cast<void*>(to.address)),
                      static_cast<const std::byte*>(from.address),
                      is_dense ? rows * size : size,
                      locations[0].kind,
                      locations[1].kind,
                      is_dense ? 1 : rows,
                      is_dense ? 0 : to.pitch,
                      is_dense ? 0 : from.pitch};
  if (to.address == from.address && to_extent == from_extent) {
    return std::nullopt;
  }
  if (sides_overlap(copy)) {
    fail(ACL_ERROR_RT_PARAM_INVALID, to.name, " (", to.address, ") and ", from.name, " (",
         from.address, ") overlap within ", size_name, ", ", to_extent, " bytes");
  }
  return Transfer{copy,
                  {{{to.name, to.address, to_extent, 1, Access::kWrite},
                    {from.name, from.address, from_extent, 1, Access::kRead}}},
                  locations};
}

std::optional<Transfer> make_fill(void* address, std::int32_t value, std::size_t count) {
  if (count == 0) {
    return std::nullopt;
  }
  const Location location = check_range({"devPtr", address, false}, count, "count");
  const MemoryAccess access{"devPtr", address, count, 1, Access::kWrite};
  return Transfer{FillTask{static_cast<std::byte*>(address), count, location.kind,
                           static_cast<std::uint8_t>(value)},
                  {access, access},
                  {location, location}};
}

void check_queueable(const Transfer& transfer, int device_id) {
  require_access(transfer, device_id);
  warn_if_not_peers(transfer, true);
}

void run_transfer(const Transfer& transfer, int device_id) {
  open_device(choose_runner(transfer, device_id)).run(transfer.task);
  follow_weights(transfer.task);
}

void TransferBatch::add(const Transfer& transfer, int device_id) {
  const int runner = choose_runner(transfer, device_id);
  if (by_runner_.empty() || by_runner_.back().first != runner) {
    by_runner_.emplace_back().first = runner;
  }
  by_runner_.back().second.push_back(transfer.task);
}

void TransferBatch::run() const {
  for (const auto& [runner, tasks] : by_runner_) {
    open_device(runner).run_all(tasks);
    std::ranges::for_each(tasks, follow_weights);
  }
}

}  // namespace acl_shim
