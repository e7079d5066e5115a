// Steps of losses and norms that loop over a short list. Every array is dense.
#pragma once

#include <cmath>

#include "core/math/indexing.h"
#include "core/types/convert.h"

namespace acl_shim {

// Each row lists classes, up to a negative one. A position per row.
struct MarkLabels {
  static constexpr const char* kName = "mark labels";

  Indices indices;       // [rows, classes], and the limit is the number of classes.
  std::uint8_t* marks;   // The same shape, and zeroed.
  std::int64_t* counts;  // Of the labels before a negative or a bad one.
};

// How far a class that is no label falls short of a margin of 1 below each label, in all. A
// position per element.
struct LabelMargins {
  static constexpr const char* kName = "label margins";

  MarkLabels labels;
  const std::byte* scores;
  std::byte* out;
};

// Joins the statistics of the parts of a batch. A position per channel.
struct JoinStatistics {
  static constexpr const char* kName = "join statistics";

  // [parts, channels]: sums and sums of squares, or else means and reciprocal deviations.
  const std::byte* first;
  const std::byte* second;
  bool are_sums;
  const double* counts;  // [parts]
  std::int64_t parts;
  std::int64_t channels;
  double epsilon;
  std::byte* mean;
  std::byte* rstd;
  std::byte* unbiased_variance;
};

}  // namespace acl_shim

namespace acl_shim::math {

TypeList<std::uint8_t> types_of(const MarkLabels&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const MarkLabels& work, std::int64_t position) {
  const std::int64_t first = position * work.indices.limit;
  std::int64_t count = 0;
  for (; count < work.indices.limit; ++count) {
    const std::int64_t label = index_at(work.indices, first + count);
    if (!is_in_range(work.indices, label)) {
      if (label != -1) {
        report_fault(work.indices);
      }
      break;
    }
    work.marks[first + label] = 1;
  }
  work.counts[position] = count;
}

TypeList<float, double> types_of(const LabelMargins&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const LabelMargins& work, std::int64_t position) {
  const MarkLabels& labels = work.labels;
  const std::int64_t row = position / labels.indices.limit;
  const std::int64_t first = row * labels.indices.limit;
  const std::int64_t count = labels.marks[position] != 0 ? 0 : labels.counts[row];
  const T* scores = elements<T>(work.scores);
  T total = 0;
  for (std::int64_t i = 0; i < count; ++i) {
    const T shortfall = 1 - scores[first + index_at(labels.indices, first + i)] + scores[position];
    total += shortfall > 0 ? shortfall : 0;
  }
  elements<T>(work.out)[position] = total;
}

TypeList<float, double> types_of(const JoinStatistics&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const JoinStatistics& work, std::int64_t position) {
  const auto at = [&](const std::byte* data, std::int64_t part) -> double {
    return elements<T>(data)[part * work.channels + position];
  };
  // A part with no elements has no mean.
  const auto counts = [&](std::int64_t part) { return work.are_sums || work.counts[part] != 0; };
  double count = 0;
  double sum = 0;
  for (std::int64_t part = 0; part < work.parts; ++part) {
    count += work.counts[part];
    sum += counts(part) ? at(work.first, part) * (work.are_sums ? 1 : work.counts[part]) : 0;
  }
  const double mean = sum / count;
  double squares = 0;
  for (std::int64_t part = 0; part < work.parts; ++part) {
    const double second = at(work.second, part);
    const double offset = at(work.first, part) - mean;
    if (work.are_sums) {
      squares += second;
    } else if (counts(part)) {
      squares += (1 / (second * second) - work.epsilon + offset * offset) * work.counts[part];
    }
  }
  if (work.are_sums) {
    // Rounded sums can leave less than nothing.
    squares = squares < sum * mean ? 0 : squares - sum * mean;
  }
  elements<T>(work.mean)[position] = static_cast<T>(mean);
  elements<T>(work.rstd)[position] = static_cast<T>(1 / std::sqrt(squares / count + work.epsilon));
  elements<T>(work.unbiased_variance)[position] = static_cast<T>(squares / (count - 1));
}

}  // namespace acl_shim::math

namespace acl_shim::training_family {
using Kinds = math::TypeList<MarkLabels, LabelMargins, JoinStatistics>;
}  // namespace acl_shim::training_family
