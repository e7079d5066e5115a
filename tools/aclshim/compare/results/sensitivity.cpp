#include "tools/aclshim/compare/results/sensitivity.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>
#include <random>

namespace aclshim {
namespace {

// Far above float32's rounding, so that a step in the function cannot pass for a steep slope.
constexpr double kNoise = 0x1p-12;

void add_noise(std::span<std::byte> doubles, std::mt19937_64& random) {
  for (size_t at = 0; at < doubles.size(); at += sizeof(double)) {
    const double from_minus_one_to_one = static_cast<double>(random() >> 11) * 0x1p-52 - 1;
    double value = 0;
    std::memcpy(&value, &doubles[at], sizeof value);
    value *= 1 + kNoise * std::numbers::sqrt3 * from_minus_one_to_one;
    std::memcpy(&doubles[at], &value, sizeof value);
  }
}

}  // namespace

Sensitivity::Sensitivity(const Side& side, size_t index, std::vector<double> exact,
                         Reference& reference, Progress& progress)
    : side_(side),
      index_(index),
      reference_(reference),
      progress_(progress),
      exact_(std::move(exact)),
      norms_(exact_.size()) {}

bool Sensitivity::refine() {
  for (const int wanted = std::max(2, 2 * runs_); runs_ < wanted; ++runs_) {
    std::mt19937_64 random(runs_);
    const ReferenceRun run =
        reference_.run_unrounded(side_.recording, side_.call, Precision::kFloat64,
                                 [&](std::span<std::byte> input) { add_noise(input, random); });
    if (run.outputs.empty() || run.outputs[index_].count() != exact_.size()) {
      return false;
    }
    const std::vector<double> moved = values_of(run.outputs[index_], progress_);
    for (size_t i = 0; i < exact_.size(); ++i) {
      if (const double move = moved[i] - exact_[i]; std::isfinite(move)) {
        norms_[i] = std::hypot(norms_[i], move);
      }
    }
  }
  return true;
}

double Sensitivity::at(size_t element) const {
  return runs_ == 0 ? 0 : norms_[element] / (kNoise * std::sqrt(runs_));
}

}  // namespace aclshim
