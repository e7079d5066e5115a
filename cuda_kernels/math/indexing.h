// Positional work that reads indices.
#pragma once

#include "acl_shim/device/tasks/positional.h"
#include "cuda_kernels/math/types.h"

namespace acl_shim::math {

ACL_SHIM_HOST_DEVICE std::int64_t index_at(const Indices& indices, std::int64_t offset) {
  return indices.is_wide ? elements<std::int64_t>(indices.data)[offset]
                         : elements<std::int32_t>(indices.data)[offset];
}

ACL_SHIM_HOST_DEVICE bool is_in_range(const Indices& indices, std::int64_t index) {
  return index >= 0 && index < indices.limit;
}

ACL_SHIM_HOST_DEVICE void report_fault(const Indices& indices) {
#ifdef __CUDA_ARCH__
  *static_cast<volatile std::uint64_t*>(indices.fault) = 1;
#else
  __atomic_store_n(indices.fault, 1, __ATOMIC_RELAXED);
#endif
}

ACL_SHIM_HOST_DEVICE void raise_to(std::uint64_t* word, std::uint64_t value) {
#ifdef __CUDA_ARCH__
  atomicMax(reinterpret_cast<unsigned long long*>(word), value);
#else
  std::uint64_t seen = __atomic_load_n(word, __ATOMIC_RELAXED);
  while (seen < value && !__atomic_compare_exchange_n(word, &seen, value, true, __ATOMIC_RELAXED,
                                                      __ATOMIC_RELAXED)) {
  }
#endif
}

WordTypes types_of(const Gather&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Gather& work, std::int64_t position) {
  const auto at = work.shape.offsets(position);
  const std::int64_t index = index_at(work.indices, at[2]);
  T value{};
  if (is_in_range(work.indices, index)) {
    value = elements<T>(work.table)[at[0] + index * work.table_step];
  } else {
    report_fault(work.indices);
  }
  elements<T>(work.listed)[at[1]] = value;
}

TypeList<std::uint64_t> types_of(const Claim&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Claim& work, std::int64_t position) {
  const std::int64_t index = index_at(work.indices, position * work.index_stride);
  if (is_in_range(work.indices, index)) {
    raise_to(work.owners + index, position);
  }
}

WordTypes types_of(const Scatter&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Scatter& work, std::int64_t position) {
  const auto at = work.shape.offsets(position);
  const std::int64_t index = index_at(work.indices, at[2]);
  if (!is_in_range(work.indices, index)) {
    report_fault(work.indices);
  } else if (work.owners == nullptr || work.owners[index] == static_cast<std::uint64_t>(at[3])) {
    elements<T>(work.table)[at[0] + index * work.table_step] = elements<T>(work.listed)[at[1]];
  }
}

}  // namespace acl_shim::math
