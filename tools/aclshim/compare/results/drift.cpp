#include "tools/aclshim/compare/results/drift.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace aclshim {
namespace {

const RecordedTensor* updated_input(const RecordedCall& call, size_t index, bool adds) {
  const RecordedTensor& output = call.outputs[index];
  auto found = std::ranges::find(call.inputs, output.name, &RecordedTensor::name);
  if (found == call.inputs.end() && adds && index < call.inputs.size()) {
    found = call.inputs.begin() + static_cast<std::ptrdiff_t>(index);
  }
  const bool fits = found != call.inputs.end() && !found->file.empty() &&
                    found->dtype == output.dtype && found->shape == output.shape;
  return fits ? &*found : nullptr;
}

}  // namespace

std::optional<std::string> find_bias(const ArrayPair& pair, OperatorClass operator_class) {
  constexpr double kLeastCount = 32;
  constexpr double kStandardErrors = 6;
  const bool is_reduced =
      operator_class == OperatorClass::kRoundedMatmul && pair.dtype() == Dtype::kFloat32;
  const DtypeInfo& type = info(is_reduced ? Dtype::kFloat16 : pair.dtype());
  if (type.width != 2) {
    return std::nullopt;
  }
  // A factor that all elements share may be rounded, and some devices round towards zero.
  const double allowed = 2 * type.epsilon;
  const double least_normal = info(pair.dtype()).least_normal;
  double count = 0;
  double sum = 0;
  double squares = 0;
  pair.walk("", [&](uint64_t, std::span<const double> a, std::span<const double> b) {
    for (size_t i = 0; i < a.size(); ++i) {
      if (std::abs(a[i]) >= least_normal && std::isfinite(a[i] - b[i])) {
        // Where terms cancel, a relative error can have any size.
        const double error = std::clamp(b[i] / a[i] - 1, -4 * allowed, 4 * allowed);
        count += 1;
        sum += error;
        squares += error * error;
      }
    }
  });
  if (count < kLeastCount) {
    return std::nullopt;
  }
  const double mean = sum / count;
  const double standard_error = std::sqrt(std::max(0.0, squares / count - mean * mean) / count);
  if (std::abs(mean) <= allowed + kStandardErrors * standard_error) {
    return std::nullopt;
  }
  return fmt::format("its values are {:.2g}% too {} on average, and rounding explains {:.2g}%",
                     100 * std::abs(mean), mean > 0 ? "large" : "small", 100 * allowed);
}

std::optional<std::string> find_lost_update(const Side& side, size_t index,
                                            const ArrayFile& expected, Progress& progress) {
  constexpr uint64_t kLeastLost = 8;
  const bool adds = adds_to_first_input(side.call);
  const RecordedTensor* input = updated_input(side.call, index, adds);
  if (input == nullptr || expected.shape() != input->shape) {
    return std::nullopt;
  }
  const ArrayFile output = side.output(index);
  const std::vector<double> before = values_of(side.recording.open(*input));
  // A sum is rounded to the nearest value. Other results may take either neighbour.
  const double least_ulps = adds ? 0.6 : 1.05;
  const DtypeInfo& type = info(output.dtype());
  uint64_t due = 0;
  uint64_t lost = 0;
  ArrayPair(expected, output, progress)
      .walk("", [&](uint64_t first, std::span<const double> right, std::span<const double> found) {
        for (size_t i = 0; i < right.size(); ++i) {
          const double old = before[first + i];
          const double change = std::abs(right[i] - old);
          if (std::isfinite(change) &&
              change > least_ulps * type.ulp(std::max(std::abs(old), std::abs(right[i])))) {
            ++due;
            lost += std::abs(found[i] - right[i]) >= 0.9 * change ? 1 : 0;
          }
        }
      });
  const bool fails = adds ? lost >= std::min(due, kLeastLost) && lost > due / 8
                          : lost >= kLeastLost && lost == due;
  if (!fails) {
    return std::nullopt;
  }
  return fmt::format("the update is lost: {} elements must change, and {} of them get no closer",
                     due, lost);
}

}  // namespace aclshim
