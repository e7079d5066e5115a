// One step of an LSTM, and its gradient. A position is an element of a state, [batch, hidden].
// Gates are [batch, 4, hidden], in the order input, forget, cell, output. Everything is dense.
#pragma once

#include <cmath>

#include "core/tasks/strided_shape.h"
#include "core/types/convert.h"

namespace acl_shim {

struct LstmCell {
  static constexpr const char* kName = "LSTM cell";

  std::int64_t hidden;
  const std::byte* terms[2];   // Of the gates. The second may be null.
  const std::byte* biases[2];  // [4, hidden], or null.
  const std::byte* c_before;
  std::byte* h;
  std::byte* c;
  std::byte* gates;  // After their activations. It may be the first term.
  // Unless null, a flag for each sequence. One that has no such step keeps its state.
  const std::uint8_t* is_active;
  const std::byte* h_before;  // For those.
};

// The gradient of an input may take the place of that of the output.
struct LstmCellGradient {
  static constexpr const char* kName = "LSTM cell gradient";

  std::int64_t hidden;
  const std::byte* grad_h[2];  // Terms. These and `grad_c` may be null.
  const std::byte* grad_c;
  const std::byte* c_before;
  const std::byte* c;
  const std::byte* gates;
  std::byte* grad_gates;  // Before their activations.
  std::byte* grad_c_before;
  const std::uint8_t* is_active;
  std::byte* grad_h_kept;  // With `is_active`: what passes to the step before, beside the gates.
};

}  // namespace acl_shim

namespace acl_shim::math {

template <typename T>
ACL_SHIM_HOST_DEVICE ComputeType<T> element_or_zero(const std::byte* data, std::int64_t index) {
  return data != nullptr ? widen(elements<T>(data)[index]) : 0;
}

FloatTypes types_of(const LstmCell&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const LstmCell& work, std::int64_t position) {
  using Real = ComputeType<T>;
  const std::int64_t sequence = position / work.hidden;
  const std::int64_t start = sequence * 4 * work.hidden;
  const bool is_active = work.is_active == nullptr || work.is_active[sequence] != 0;
  Real gates[4];
  for (int gate = 0; gate < 4; ++gate) {
    const std::int64_t column = position + (gate - sequence) * work.hidden;
    Real sum = 0;
    for (int term = 0; term < 2; ++term) {
      sum += element_or_zero<T>(work.terms[term], start + column) +
             element_or_zero<T>(work.biases[term], column);
    }
    gates[gate] = !is_active ? 0 : gate == 2 ? std::tanh(sum) : 1 / (1 + std::exp(-sum));
    elements<T>(work.gates)[start + column] = convert<T>(gates[gate]);
  }
  const T c_before = elements<T>(work.c_before)[position];
  const Real c = gates[1] * widen(c_before) + gates[0] * gates[2];
  elements<T>(work.c)[position] = is_active ? convert<T>(c) : c_before;
  elements<T>(work.h)[position] =
      is_active ? convert<T>(gates[3] * std::tanh(c)) : elements<T>(work.h_before)[position];
}

TypeList<float, double> types_of(const LstmCellGradient&);
template <typename T>
ACL_SHIM_HOST_DEVICE void compute(const LstmCellGradient& work, std::int64_t position) {
  const std::int64_t sequence = position / work.hidden;
  const std::int64_t start = position + sequence * 3 * work.hidden;
  const bool is_active = work.is_active == nullptr || work.is_active[sequence] != 0;
  const T* const gates = elements<T>(work.gates) + start;
  const T input = gates[0];
  const T forget = gates[work.hidden];
  const T cell = gates[2 * work.hidden];
  const T output = gates[3 * work.hidden];
  const T tanh_c = std::tanh(elements<T>(work.c)[position]);
  const T later_h = element_or_zero<T>(work.grad_h[0], position);
  const T later_c = element_or_zero<T>(work.grad_c, position);
  const T grad_h = later_h + element_or_zero<T>(work.grad_h[1], position);
  const T grad_c = later_c + grad_h * output * (1 - tanh_c * tanh_c);
  const T gradients[4] = {grad_c * cell * (input * (1 - input)),
                          grad_c * elements<T>(work.c_before)[position] * (forget * (1 - forget)),
                          grad_c * input * (1 - cell * cell),
                          grad_h * tanh_c * (output * (1 - output))};
  for (int gate = 0; gate < 4; ++gate) {
    elements<T>(work.grad_gates)[start + gate * work.hidden] = is_active ? gradients[gate] : 0;
  }
  elements<T>(work.grad_c_before)[position] = is_active ? grad_c * forget : later_c;
  if (work.is_active != nullptr) {
    elements<T>(work.grad_h_kept)[position] = is_active ? 0 : later_h;
  }
}

}  // namespace acl_shim::math

namespace acl_shim::recurrent_family {
using Kinds = math::TypeList<LstmCell, LstmCellGradient>;
}  // namespace acl_shim::recurrent_family
