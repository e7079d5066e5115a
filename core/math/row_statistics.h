// The parts of RowTask that both devices compute alike.
#pragma once

#include <cmath>
#include <cstring>

#include "core/tasks/rows.h"
#include "core/types/convert.h"

namespace acl_shim::math {

ACL_SHIM_HOST_DEVICE bool is_softmax(const RowTask& task) {
  return task.op == RowOp::kSoftmax || task.op == RowOp::kLogSoftmax;
}

// ggml's statistics may be misaligned.
template <typename C>
ACL_SHIM_HOST_DEVICE void write_statistic(std::byte* statistics, std::int64_t row, C value) {
  if (statistics == nullptr) {
    return;
  }
  if (reinterpret_cast<std::uintptr_t>(statistics) % sizeof(C) == 0) {
    elements<C>(statistics)[row] = value;
    return;
  }
  // Volatile, or the compiler would merge the bytes into the store above.
  volatile std::uint8_t* bytes = elements<std::uint8_t>(statistics) + row * sizeof(C);
  const auto bits =
      bit_cast<std::conditional_t<sizeof(C) == 4, std::uint32_t, std::uint64_t>>(value);
  for (std::size_t i = 0; i < sizeof(C); ++i) {
    bytes[i] = static_cast<std::uint8_t>(bits >> 8 * i);
  }
}

// Where a row's weights and biases start.
ACL_SHIM_HOST_DEVICE std::int64_t first_weight(const RowTask& task, std::int64_t row) {
  return row % task.weight_sets * (task.length / task.weight_run);
}

// What a batch norm does to the elements, of type T, of one channel.
template <typename T>
class ChannelScale {
 public:
  using C = ComputeType<T>;

  ACL_SHIM_HOST_DEVICE ChannelScale(const RowTask& task, std::int64_t channel) {
    const auto read = [&](const std::byte* data) {
      return kIsHalf<T> && task.parameter_type == task.type ? widen(elements<T>(data)[channel])
                                                            : elements<C>(data)[channel];
    };
    mean_ = read(task.given_mean);
    const C weight = task.weight != nullptr ? read(task.weight) : 1;
    const C spread = read(task.given_spread);
    factor_ = task.spread_is_rstd ? weight * spread
                                  : weight / std::sqrt(spread + static_cast<C>(task.epsilon));
    bias_ = task.bias != nullptr ? read(task.bias) : 0;
  }

  ACL_SHIM_HOST_DEVICE C operator()(C value) const { return (value - mean_) * factor_ + bias_; }

 private:
  C mean_;
  C factor_;
  C bias_;
};

}  // namespace acl_shim::math
