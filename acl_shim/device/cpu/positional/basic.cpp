#include "core/positional/basic.h"

#include <algorithm>
#include <cstring>

#include "acl_shim/device/cpu/blocks.h"
#include "acl_shim/device/cpu/positional/family.h"
#include "core/types/data_type.h"

namespace acl_shim::cpu {
namespace {

// For rows whose elements are adjacent. Each is zeros, a run that is kept, and zeros.
void cut_rows(const Triangle& work, std::int64_t rows, std::int64_t size) {
  const std::int64_t length = work.shape.extents[0];
  for_each_index(rows, length * size / kCacheLineBytes, [&](std::int64_t row) {
    const auto at = work.shape.offsets(row * length);
    // The limits may be far outside the matrix.
    const std::int64_t begin = std::clamp(work.first, at[2], at[2] + length) - at[2];
    const std::int64_t end =
        std::max(begin, std::clamp(work.last, at[2] - 1, at[2] + length - 1) + 1 - at[2]);
    std::byte* const out = work.out + at[1] * size;
    std::memmove(out + begin * size, work.in + (at[0] + begin) * size, (end - begin) * size);
    std::memset(out, 0, begin * size);
    std::memset(out + end * size, 0, (length - end) * size);
  });
}

}  // namespace

// torch_npu makes a triangle of 2048 x 2048 for each causal attention.
template <>
bool run_tuned(const Triangle& work, aclDataType type, std::int64_t count) {
  if (work.shape.rank == 0 || std::ranges::count(work.shape.strides[0].values, 1) < 3) {
    return false;
  }
  cut_rows(work, count / work.shape.extents[0], static_cast<std::int64_t>(element_size(type)));
  return true;
}

[[maybe_unused]] static const bool kHasBasic = add_kinds(basic_family::Kinds{});

}  // namespace acl_shim::cpu
