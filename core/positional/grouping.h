// Positional work on groups of elements: bins, segments of a list, and runs of equal slices.
#pragma once

#include "core/math/indexing.h"
#include "core/math/long_sum.h"
#include "core/math/partition_point.h"
#include "core/types/convert.h"

namespace acl_shim {

// Counts the uses of each dense index, in zeroed counters. A position is an index.
struct CountIndices {
  static constexpr const char* kName = "count indices";

  Indices indices;
  std::uint64_t* counts;
};

// Counts dense values into zeroed bins of equal width. A position is a value.
struct CountInBins {
  static constexpr const char* kName = "count in bins";

  const std::byte* values;
  const std::byte* ends;  // The lower and the upper. Equal ones move apart by 1 each.
  std::uint64_t* counts;
  std::int64_t bins;
  std::uint64_t* fault;  // Set if an end is not finite.
};

// Finds the segment of each member of a list. A position is both a member and a segment.
struct SegmentOfMember {
  static constexpr const char* kName = "segment of member";

  const std::int64_t* bounds;  // One more than there are segments.
  std::int64_t segments;
  std::int64_t members;
  std::int64_t* out;     // Null, to check the bounds only.
  std::uint64_t* fault;  // Set unless the bounds ascend from 0 to `members`.
};

enum class BagMode : std::uint8_t { kSum, kMean, kMax };

// Combines the rows of `weight` that each segment of the dense indices names. A position is an
// element of the dense `out`, or a bag if that has no columns.
struct ReduceBags {
  static constexpr const char* kName = "reduce bags";

  Indices indices;
  std::int64_t index_count;
  const std::int64_t* bounds;
  const std::byte* weight;
  std::int64_t row_step;
  std::int64_t column_step;
  std::int64_t columns;
  const std::byte* factors;  // Null, or one for each index.
  std::int64_t padding;      // This index is left out.
  BagMode mode;
  std::byte* out;
  std::int64_t* sizes;
  std::int64_t* winners;  // For kMax, the row that each element came from.
};

// Packs the first slice of each run of a dense [outer, count, inner] into [outer, runs, inner], at
// the start of a dense `out` of the same size. The rest is zeros. A position is an element of it.
struct PackSlices {
  static constexpr const char* kName = "pack slices";

  const std::byte* in;
  std::byte* out;
  std::int64_t outer;
  std::int64_t count;
  std::int64_t inner;
  const std::int64_t* order;   // Of the slices, or null for their own.
  const std::int64_t* starts;  // Where each run starts in that order.
  const std::int64_t* runs;
};

}  // namespace acl_shim

namespace acl_shim::math {

// Whole numbers add up to the same in any order.
ACL_SHIM_HOST_DEVICE void count_one(std::uint64_t* counter) {
#ifdef __CUDA_ARCH__
  atomicAdd(reinterpret_cast<unsigned long long*>(counter), 1);
#else
  __atomic_fetch_add(counter, 1, __ATOMIC_RELAXED);
#endif
}

TypeList<std::int64_t> types_of(const CountIndices&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const CountIndices& work, std::int64_t position) {
  if (const std::int64_t index = index_at(work.indices, position);
      is_in_range(work.indices, index)) {
    count_one(work.counts + index);
  } else {
    report_fault(work.indices);
  }
}

// The arithmetic is PyTorch's, which decides the bin of a value on an edge.
TypeList<float, double> types_of(const CountInBins&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const CountInBins& work, std::int64_t position) {
  const T* ends = elements<T>(work.ends);
  const T margin = ends[0] == ends[1] ? 1 : 0;
  const T low = ends[0] - margin;
  const T high = ends[1] + margin;
  const T value = elements<T>(work.values)[position];
  if (!(low > -kInfinity<T> && high < kInfinity<T>)) {
    report_fault(work.fault);
  } else if (value >= low && value <= high) {
    const auto bin =
        convert<std::int64_t>((value - low) * static_cast<T>(work.bins) / (high - low));
    count_one(work.counts + (bin < work.bins ? bin : work.bins - 1));
  }
}

TypeList<std::int64_t> types_of(const SegmentOfMember&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const SegmentOfMember& work, std::int64_t position) {
  const T* bounds = work.bounds;
  if ((position < work.segments && bounds[position] > bounds[position + 1]) ||
      (position == 0 && (bounds[0] != 0 || bounds[work.segments] != work.members))) {
    report_fault(work.fault);
  }
  if (work.out != nullptr && position < work.members) {
    work.out[position] = partition_point(
        work.segments - 1, [&](std::int64_t segment) { return bounds[segment + 1] <= position; });
  }
}

FloatTypes types_of(const ReduceBags&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const ReduceBags& work, std::int64_t position) {
  using C = ComputeType<T>;
  std::int64_t bag = position;
  const std::int64_t column = work.columns > 0 ? split_index(bag, work.columns) : 0;
  const std::int64_t end = work.bounds[bag + 1];
  LongSum<C> sum;
  C greatest = 0;
  std::int64_t size = 0;
  std::int64_t winner = 0;
  for (std::int64_t i = work.bounds[bag]; i >= 0 && i < end && i < work.index_count; ++i) {
    const std::int64_t row = index_at(work.indices, i);
    if (!is_in_range(work.indices, row)) {
      report_fault(work.indices);
      continue;
    }
    size += row != work.padding ? 1 : 0;
    if (row == work.padding || work.columns == 0) {
      continue;
    }
    const C value =
        widen(elements<T>(work.weight)[row * work.row_step + column * work.column_step]);
    if (work.mode != BagMode::kMax) {
      const C factor = work.factors != nullptr ? widen(elements<T>(work.factors)[i]) : 1;
      sum += factor * value;
    } else if (size == 1 || value > greatest) {
      greatest = value;
      winner = row;
    }
  }
  if (column == 0) {
    work.sizes[bag] = size;
  }
  if (work.columns > 0) {
    const C total = work.mode == BagMode::kMax ? greatest : static_cast<C>(sum);
    const bool divides = work.mode == BagMode::kMean && size > 0;
    elements<T>(work.out)[position] = convert<T>(divides ? total / static_cast<C>(size) : total);
    if (work.mode == BagMode::kMax) {
      work.winners[position] = winner;
    }
  }
}

TypeList<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t> types_of(const PackSlices&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const PackSlices& work, std::int64_t position) {
  std::int64_t outer = position;
  const std::int64_t column = split_index(outer, work.inner);
  const std::int64_t start = work.starts[split_index(outer, *work.runs)];
  const std::int64_t slice = work.order != nullptr ? work.order[start] : start;
  elements<T>(work.out)[position] =
      outer < work.outer ? elements<T>(work.in)[(outer * work.count + slice) * work.inner + column]
                         : T{};
}

}  // namespace acl_shim::math

namespace acl_shim::grouping_family {
using Kinds = math::TypeList<CountIndices, CountInBins, SegmentOfMember, ReduceBags, PackSlices>;
}  // namespace acl_shim::grouping_family
