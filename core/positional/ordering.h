// Positional work that compares values: searches, running extremes, medians and sorts of slices.
#pragma once

#include "core/math/partition_point.h"
#include "core/math/sort_key.h"
#include "core/tasks/strided_shape.h"

namespace acl_shim {

// Where each value would go in its sorted row. All are dense, and a position is a value.
struct SearchRows {
  static constexpr const char* kName = "search rows";

  const std::byte* rows;
  const std::byte* values;
  std::int64_t* out;
  std::int64_t length;
  std::int64_t values_per_row;
  bool goes_right;  // Of equal elements.
};

// One level of a scan for where the running extreme of a dense [outer, length, inner] lies. A
// position is a chunk of kRadix entries. Going up, each chunk leaves its winner as an entry of the
// next level. Going down, it starts from the winner of the chunks before it.
struct RunningExtreme {
  static constexpr const char* kName = "running extreme";
  static constexpr std::int64_t kRadix = 32;

  const std::byte* values;
  std::int64_t length;
  std::int64_t inner;
  std::int64_t* entries;  // [outer, count, inner]. They become the running winners.
  std::int64_t count;
  std::int64_t* winners;  // The next level's entries, or null for a lone chunk.
  bool is_lowest;         // Its entries start as their own numbers, and so are not read.
  bool goes_down;
  bool takes_least;
};

// Where the lower median of each dense row lies. A position is a row.
struct MedianPlace {
  static constexpr const char* kName = "median place";

  const std::byte* rows;
  const std::int64_t* order;  // The positions that sort each row.
  std::int64_t* out;
  std::int64_t length;
  bool skips_nans;  // Otherwise the first NaN wins.
};

// The slices along the middle of a dense [outer, count, inner]. A position is a place in `order`.
struct Slices {
  const std::byte* values;
  std::int64_t outer;
  std::int64_t count;
  std::int64_t inner;
  const std::int64_t* order;  // Null for their own.
};

// One pass of a stable merge sort: sorted runs of `run` slices join in pairs.
struct MergeSlices : Slices {
  static constexpr const char* kName = "merge slices";

  std::int64_t run;
  std::int64_t* out;
};

// Flags each slice that is not equal to the one before it.
struct FlagNewSlices : Slices {
  static constexpr const char* kName = "flag new slices";

  std::byte* flags;
};

}  // namespace acl_shim

namespace acl_shim::math {

// The comparisons are PyTorch's, and so a NaN goes last.
SortTypes types_of(const SearchRows&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const SearchRows& work, std::int64_t position) {
  const T* row = elements<T>(work.rows) + position / work.values_per_row * work.length;
  const T value = elements<T>(work.values)[position];
  work.out[position] = partition_point(work.length, [&](std::int64_t place) {
    return work.goes_right ? !(row[place] > value) : !(row[place] >= value);
  });
}

SortTypes types_of(const RunningExtreme&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const RunningExtreme& work, std::int64_t position) {
  std::int64_t outer = position;
  const std::int64_t column = split_index(outer, work.inner);
  const std::int64_t chunk = split_index(outer, divide_up(work.count, RunningExtreme::kRadix));
  const T* values = elements<T>(work.values) + outer * work.length * work.inner + column;
  std::int64_t* entries = work.entries + outer * work.count * work.inner + column;
  std::int64_t winner = work.goes_down && chunk > 0 ? work.winners[position - work.inner] : -1;
  T best = winner >= 0 ? values[winner * work.inner] : T{};
  const std::int64_t first = chunk * RunningExtreme::kRadix;
  for (std::int64_t i = first; i < first + RunningExtreme::kRadix && i < work.count; ++i) {
    const std::int64_t place = work.is_lowest ? i : entries[i * work.inner];
    const T value = values[place * work.inner];
    if (winner < 0 || is_nan(value) || (work.takes_least ? value <= best : value >= best)) {
      winner = place;
      best = value;
    }
    if (work.goes_down) {
      entries[i * work.inner] = winner;
    }
  }
  if (!work.goes_down) {
    work.winners[position] = winner;
  }
}

TypeList<float, double> types_of(const MedianPlace&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const MedianPlace& work, std::int64_t position) {
  const T* row = elements<T>(work.rows) + position * work.length;
  const std::int64_t* order = work.order + position * work.length;
  const std::int64_t numbers =
      partition_point(work.length, [&](std::int64_t place) { return !is_nan(row[order[place]]); });
  const bool is_number = numbers == work.length || (work.skips_nans && numbers > 0);
  work.out[position] = order[is_number ? (numbers - 1) / 2 : numbers];
}

ACL_SHIM_HOST_DEVICE std::int64_t slice_at(const Slices& slices, std::int64_t place) {
  return slices.order != nullptr ? slices.order[place] : place;
}

// Negative if slice `a` sorts before slice `b`, and 0 if they tie. NaNs tie only if `joins_nans`.
template <typename T>
ACL_SHIM_HOST_DEVICE int compare_slices(const Slices& slices, std::int64_t a, std::int64_t b,
                                        bool joins_nans) {
  for (std::int64_t outer = 0; outer < slices.outer; ++outer) {
    const T* values = elements<T>(slices.values) + outer * slices.count * slices.inner;
    for (std::int64_t i = 0; i < slices.inner; ++i) {
      const T left = values[a * slices.inner + i];
      const T right = values[b * slices.inner + i];
      if (left != right && !(joins_nans && is_nan(left) && is_nan(right))) {
        return left < right || is_nan(right) ? -1 : 1;
      }
    }
  }
  return 0;
}

SortTypes types_of(const MergeSlices&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const MergeSlices& work, std::int64_t position) {
  const std::int64_t own = slice_at(work, position);
  const std::int64_t other_run = (position & -work.run) ^ work.run;
  const std::int64_t rest = work.count - other_run;
  const int least_after = other_run < position ? 1 : 0;
  const std::int64_t passed =
      partition_point(rest < work.run ? rest : work.run, [&](std::int64_t place) {
        return compare_slices<T>(work, slice_at(work, other_run + place), own, true) < least_after;
      });
  work.out[(position & ~work.run) + passed] = own;
}

SortTypes types_of(const FlagNewSlices&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const FlagNewSlices& work, std::int64_t position) {
  const bool is_new = position == 0 || compare_slices<T>(work, slice_at(work, position - 1),
                                                         slice_at(work, position), false) != 0;
  work.flags[position] = std::byte{is_new};
}

}  // namespace acl_shim::math

namespace acl_shim::ordering_family {
using Kinds = math::TypeList<SearchRows, RunningExtreme, MedianPlace, MergeSlices, FlagNewSlices>;
}  // namespace acl_shim::ordering_family
