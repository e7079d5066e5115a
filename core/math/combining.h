// The maths of Combine: scatters whose indices may repeat.
#pragma once

#include <cstring>

#include "core/math/indexing.h"
#include "core/types/arithmetic.h"
#include "core/types/convert.h"

namespace acl_shim::math {

// One lane's list. A place counts in sorted order, if there is one.
template <typename T>
class ListOfLane {
 public:
  using C = ComputeType<T>;

  ACL_SHIM_HOST_DEVICE ListOfLane(const Combine& work, std::int64_t lane)
      : work_(work), lane_(lane), at_(work.lanes.offsets(lane)) {}

  ACL_SHIM_HOST_DEVICE std::int64_t index(std::int64_t place) const {
    return index_at(work_.indices, at_[2] + position(place));
  }
  ACL_SHIM_HOST_DEVICE T listed(std::int64_t place) const {
    return elements<T>(work_.listed)[at_[1] + position(place) * work_.listed_step];
  }
  ACL_SHIM_HOST_DEVICE T& entry(std::int64_t wanted) const {
    return elements<T>(work_.table)[at_[0] + wanted * work_.table_step];
  }
  ACL_SHIM_HOST_DEVICE C& partial(std::int64_t place) const {
    return elements<C>(work_.partials)[place / Combine::kRadix * work_.lane_count + lane_];
  }

  // Whether a place before this one, in direction -1, or after it, in direction 1, has the index.
  ACL_SHIM_HOST_DEVICE bool repeats(std::int64_t wanted, std::int64_t place, int direction) const {
    for (place += direction; place >= 0 && place < work_.length; place += direction) {
      const bool is_same = index(place) == wanted;
      if (is_same || work_.order != nullptr) {
        return is_same;
      }
    }
    return false;
  }

  // Takes in the places from `first` to `end` that have the index. Only a place that continues a
  // run has a partial result, and that is for the widest span that the place is a multiple of.
  ACL_SHIM_HOST_DEVICE C fold(C total, std::int64_t wanted, std::int64_t first,
                              std::int64_t end) const {
    C scale;
    std::memcpy(&scale, work_.scale, sizeof scale);
    const bool starts_run = work_.is_final;
    for (std::int64_t place = first, span = 1; place < end; place += span) {
      if (index(place) != wanted) {
        if (work_.order != nullptr) {
          break;
        }
        continue;
      }
      span = starts_run && place == first ? 1 : work_.span;
      while ((place & (span - 1)) != 0) {
        span /= Combine::kRadix;
      }
      const C value = span > 1 ? partial(place) : widen(listed(place));
      total = work_.combination == Combination::kProduct
                  ? multiply(total, value)
                  : multiply_add(span > 1 ? convert<C>(1) : scale, value, total);
    }
    return total;
  }

 private:
  ACL_SHIM_HOST_DEVICE std::int64_t position(std::int64_t place) const {
    return work_.order != nullptr ? work_.order[at_[2] + place] : place;
  }

  const Combine& work_;
  std::int64_t lane_;
  StridedShape<3>::Offsets at_;
};

// Integers wrap around, so the unsigned ones serve for all.
TypeList<float, Float16, BFloat16, double, Complex64, Complex128, Bool, std::uint8_t, std::uint16_t,
         std::uint32_t, std::uint64_t>
types_of(const Combine&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const Combine& work, std::int64_t position) {
  using C = ComputeType<T>;
  const std::int64_t spacing = work.is_final ? 1 : work.span * Combine::kRadix;
  const std::int64_t inner = split_index(position, work.inner_lanes);
  const std::int64_t place = split_index(position, divide_up(work.length, spacing)) * spacing;
  const ListOfLane<T> list(work, position * work.inner_lanes + inner);
  const std::int64_t index = list.index(place);
  if (!is_in_range(work.indices, index)) {
    report_fault(work.indices);
  } else if (work.combination == Combination::kLast) {
    if (!list.repeats(index, place, 1)) {
      list.entry(index) = list.listed(place);
    }
  } else if (list.repeats(index, place, -1) != work.is_final) {
    const C start = work.is_final ? widen(list.entry(index))
                                  : convert<C>(work.combination == Combination::kProduct ? 1 : 0);
    const bool is_cut = !work.is_final && place + spacing < work.length;
    const C total = list.fold(start, index, place, is_cut ? place + spacing : work.length);
    if (work.is_final) {
      list.entry(index) = convert<T>(canonical_nan(total));
    } else {
      list.partial(place) = total;
    }
  }
}

}  // namespace acl_shim::math
