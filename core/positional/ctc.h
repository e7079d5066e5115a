// Connectionist temporal classification. A sample with L labels has 2L + 1 states: its labels, with
// a blank on each side of each. A path through them takes a state at each step of time.
#pragma once

#include <cmath>

#include "core/math/indexing.h"
#include "core/tasks/strided_shape.h"
#include "core/types/convert.h"

namespace acl_shim {

struct CtcSample {
  std::int32_t steps;
  std::int32_t states;
  std::int64_t first_label;  // Its place among the targets.
};

struct CtcState {
  std::int32_t label;
  std::int32_t next;  // The next state with that label, or -1.
  bool is_first;      // No earlier state has it.
};

// Brings the lengths, which the host has, to the device. A position per sample.
struct CtcSamples {
  static constexpr const char* kName = "CTC samples";
  static constexpr int kMaxCount = 31;

  CtcSample* out;
  CtcSample samples[kMaxCount];
};

// A position per element of `states`, which is [batch, width]. A bad label counts as a blank.
struct CtcStates {
  static constexpr const char* kName = "CTC states";

  Indices indices;
  const CtcSample* samples;
  CtcState* states;
  std::int64_t width;
  std::int32_t blank;
};

// Every array is dense.
struct CtcLattice {
  const CtcSample* samples;
  const CtcState* states;
  const std::byte* log_probabilities;  // [steps, batch, classes]
  // [directions, batch, steps, width]: the log of the probability of all paths that reach a state
  // from the start, and of all that lead from it to the end. Both count the state itself.
  std::byte* paths;
  std::byte* losses;  // [batch]
  std::int64_t batch;
  std::int64_t steps;
  std::int64_t width;
  std::int64_t classes;
};

// Lengthens the paths by one step. A position per element of [directions, batch, width].
struct CtcStep : CtcLattice {
  static constexpr const char* kName = "CTC step";

  std::int64_t done;
};

// A position per sample.
struct CtcLosses : CtcLattice {
  static constexpr const char* kName = "CTC losses";
};

// The first pass has a position per element of `out`, and takes every class to be on no path. The
// second has one per element of [batch, steps, width], and corrects those that are.
struct CtcGradient : CtcLattice {
  static constexpr const char* kName = "CTC gradient";

  const std::byte* gradient;  // [batch]
  std::byte* out;             // As log_probabilities.
  bool zeroes_infinity;
  bool is_second_pass;
};

}  // namespace acl_shim

namespace acl_shim::math {

TypeList<std::int64_t> types_of(const CtcSamples&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const CtcSamples& work, std::int64_t position) {
  work.out[position] = work.samples[position];
}

TypeList<std::int64_t> types_of(const CtcStates&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const CtcStates& work, std::int64_t position) {
  std::int64_t index = position;
  const std::int64_t state = split_index(index, work.width);
  const CtcSample sample = work.samples[index];
  if (state >= sample.states) {
    return;
  }
  const auto given = [&](std::int64_t at) {
    return at % 2 == 0 ? work.blank : index_at(work.indices, sample.first_label + at / 2);
  };
  const auto label = [&](std::int64_t at) {
    return is_in_range(work.indices, given(at)) ? static_cast<std::int32_t>(given(at)) : work.blank;
  };
  const std::int32_t own = label(state);
  if (own != given(state)) {
    report_fault(work.indices);
  }
  std::int64_t before = state - 1;
  while (before >= 0 && label(before) != own) {
    --before;
  }
  std::int64_t after = state + 1;
  while (after < sample.states && label(after) != own) {
    ++after;
  }
  work.states[position] = {own, after < sample.states ? static_cast<std::int32_t>(after) : -1,
                           before < 0};
}

// log(exp(a) + exp(b) + exp(c))
template <typename T>
ACL_SHIM_HOST_DEVICE T ctc_add(T a, T b, T c = -kInfinity<T>) {
  const T greatest = std::fmax(a, std::fmax(b, c));
  const T shift = greatest == -kInfinity<T> ? 0 : greatest;
  return std::log(std::exp(a - shift) + std::exp(b - shift) + std::exp(c - shift)) + shift;
}

template <typename T>
ACL_SHIM_HOST_DEVICE T* ctc_paths(const CtcLattice& work, bool is_backward, std::int64_t sample,
                                  std::int64_t step) {
  const std::int64_t plane = (is_backward ? work.batch : 0) + sample;
  return elements<T>(work.paths) + (plane * work.steps + step) * work.width;
}

TypeList<float, double> types_of(const CtcStep&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const CtcStep& work, std::int64_t position) {
  const std::int64_t passed = split_index(position, work.width);
  const std::int64_t index = split_index(position, work.batch);
  const bool is_backward = position > 0;
  const CtcSample sample = work.samples[index];
  if (work.done >= sample.steps || passed >= sample.states) {
    return;
  }
  const std::int64_t step = is_backward ? sample.steps - 1 - work.done : work.done;
  const std::int64_t state = is_backward ? sample.states - 1 - passed : passed;
  const int back = is_backward ? 1 : -1;
  const CtcState* states = work.states + index * work.width + state;
  T arriving = passed < 2 ? 0 : -kInfinity<T>;
  if (work.done > 0) {
    const T* last = ctc_paths<T>(work, is_backward, index, step + back) + state;
    const bool may_skip = passed >= 2 && states[2 * back].label != states->label;
    arriving = ctc_add(last[0], passed >= 1 ? last[back] : -kInfinity<T>,
                       may_skip ? last[2 * back] : -kInfinity<T>);
  } else if (passed >= 2) {
    ctc_paths<T>(work, is_backward, index, step)[state] = arriving;
    return;
  }
  const std::int64_t at = (step * work.batch + index) * work.classes + states->label;
  ctc_paths<T>(work, is_backward, index, step)[state] =
      arriving + elements<T>(work.log_probabilities)[at];
}

TypeList<float, double> types_of(const CtcLosses&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const CtcLosses& work, std::int64_t position) {
  const CtcSample sample = work.samples[position];
  T& loss = elements<T>(work.losses)[position];
  if (sample.steps == 0) {
    loss = sample.states == 1 ? 0 : kInfinity<T>;
    return;
  }
  const T* end = ctc_paths<T>(work, false, position, sample.steps - 1) + sample.states;
  loss = -ctc_add(end[-1], sample.states > 1 ? end[-2] : -kInfinity<T>);
}

TypeList<float, double> types_of(const CtcGradient&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const CtcGradient& work, std::int64_t position) {
  const bool is_second = work.is_second_pass;
  const std::int64_t inner = split_index(position, is_second ? work.width : work.classes);
  const std::int64_t middle = split_index(position, is_second ? work.steps : work.batch);
  const std::int64_t index = is_second ? position : middle;
  const std::int64_t step = is_second ? middle : position;
  const CtcSample sample = work.samples[index];
  const T loss = elements<T>(work.losses)[index];
  const bool is_zero = step >= sample.steps || (work.zeroes_infinity && loss == kInfinity<T>);
  std::int64_t label = inner;
  T through = -kInfinity<T>;
  if (is_second) {
    const CtcState* states = work.states + index * work.width;
    if (is_zero || inner >= sample.states || !states[inner].is_first) {
      return;
    }
    label = states[inner].label;
    const T* forward = ctc_paths<T>(work, false, index, step);
    const T* backward = ctc_paths<T>(work, true, index, step);
    for (std::int64_t state = inner; state >= 0; state = states[state].next) {
      through = ctc_add(through, forward[state] + backward[state]);
    }
  }
  const std::int64_t at = (step * work.batch + index) * work.classes + label;
  const T own = elements<T>(work.log_probabilities)[at];
  elements<T>(work.out)[at] = is_zero ? 0
                                      : (std::exp(own) - std::exp(through + loss - own)) *
                                            elements<T>(work.gradient)[index];
}

}  // namespace acl_shim::math

namespace acl_shim::ctc_family {
using Kinds = math::TypeList<CtcSamples, CtcStates, CtcStep, CtcLosses, CtcGradient>;
}  // namespace acl_shim::ctc_family
