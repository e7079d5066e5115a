// Positional work that reads indices.
#pragma once

#include "core/tasks/indexed_work.h"
#include "core/types/types.h"

namespace acl_shim::math {

ACL_SHIM_HOST_DEVICE std::int64_t index_at(const Indices& indices, std::int64_t offset) {
  const std::int64_t index = indices.is_wide ? elements<std::int64_t>(indices.data)[offset]
                                             : elements<std::int32_t>(indices.data)[offset];
  return index < 0 && indices.counts_from_end ? index + indices.limit : index;
}

ACL_SHIM_HOST_DEVICE bool is_in_range(const Indices& indices, std::int64_t index) {
  return index >= 0 && index < indices.limit;
}

ACL_SHIM_HOST_DEVICE void report_fault(std::uint64_t* fault) {
#ifdef __CUDA_ARCH__
  *static_cast<volatile std::uint64_t*>(fault) = 1;
#else
  __atomic_store_n(fault, 1, __ATOMIC_RELAXED);
#endif
}

ACL_SHIM_HOST_DEVICE void report_fault(const Indices& indices) { report_fault(indices.fault); }

// Gives what the word held.
ACL_SHIM_HOST_DEVICE std::uint64_t swap_if(std::uint64_t* word, std::uint64_t expected,
                                           std::uint64_t value) {
#ifdef __CUDA_ARCH__
  return atomicCAS(reinterpret_cast<unsigned long long*>(word), expected, value);
#else
  __atomic_compare_exchange_n(word, &expected, value, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
  return expected;
#endif
}

// On a GPU, a loop of swaps could take a round for each of the threads that meet at the word.
ACL_SHIM_HOST_DEVICE void raise_to(std::uint64_t* word, std::uint64_t value) {
#ifdef __CUDA_ARCH__
  atomicMax(reinterpret_cast<unsigned long long*>(word), value);
#else
  for (std::uint64_t held = 0; held < value;) {
    const std::uint64_t found = swap_if(word, held, value);
    held = found == held ? value : found;
  }
#endif
}

// Fibonacci hashing, then the slots that follow.
ACL_SHIM_HOST_DEVICE std::uint64_t* slot_of(const LastUses& uses, std::int64_t index,
                                            std::uint64_t probe) {
  const int shift = 64 - uses.log2_slots;
  return uses.slots +
         ((static_cast<std::uint64_t>(index) * 0x9e3779b97f4a7c15 + (probe << shift)) >> shift);
}

ACL_SHIM_HOST_DEVICE std::int64_t index_of_use(const Indices& indices, const LastUses& uses,
                                               std::uint64_t use) {
  return index_at(indices, static_cast<std::int64_t>(use - 1) * uses.index_stride);
}

// An empty slot ends the search, in case another stream has changed the indices meanwhile.
ACL_SHIM_HOST_DEVICE bool is_last_use(const Scatter& work, std::int64_t index,
                                      std::int64_t position) {
  for (std::uint64_t probe = 0; work.uses.slots != nullptr; ++probe) {
    const std::uint64_t use = *slot_of(work.uses, index, probe);
    if (use == 0 || index_of_use(work.indices, work.uses, use) == index) {
      return use == static_cast<std::uint64_t>(position) + 1;
    }
  }
  return true;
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

TypeList<std::uint64_t> types_of(const HashIndices&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const HashIndices& work, std::int64_t position) {
  const std::uint64_t use = position + 1;
  const std::int64_t index = index_of_use(work.indices, work.uses, use);
  for (std::uint64_t probe = 0;; ++probe) {
    std::uint64_t* const slot = slot_of(work.uses, index, probe);
    const std::uint64_t found = swap_if(slot, 0, use);
    if (found == 0) {
      return;
    }
    // A slot keeps the index that took it.
    if (index_of_use(work.indices, work.uses, found) == index) {
      raise_to(slot, use);
      return;
    }
  }
}

WordTypes types_of(const Scatter&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Scatter& work, std::int64_t position) {
  const auto at = work.shape.offsets(position);
  const std::int64_t index = index_at(work.indices, at[2]);
  if (!is_in_range(work.indices, index)) {
    report_fault(work.indices);
  } else if (is_last_use(work, index, at[3])) {
    elements<T>(work.table)[at[0] + index * work.table_step] = elements<T>(work.listed)[at[1]];
  }
}

TypeList<std::int32_t, std::int64_t> types_of(const FlattenIndices&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const FlattenIndices& work, std::int64_t position) {
  const auto at = work.shape.offsets(position);
  std::int64_t key = work.continues ? elements<T>(work.keys)[position] : work.origin;
  for (int i = 0; i < FlattenIndices::kMaxTerms; ++i) {
    if (i < work.term_count) {
      const std::int64_t index = index_at(work.terms[i], at[i]);
      key = key >= 0 && is_in_range(work.terms[i], index) ? key + index * work.steps[i] : -1;
    }
  }
  elements<T>(work.keys)[position] = static_cast<T>(key);
}

}  // namespace acl_shim::math
