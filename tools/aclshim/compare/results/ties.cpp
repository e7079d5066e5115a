#include "tools/aclshim/compare/results/ties.h"

#include <algorithm>
#include <cmath>

namespace aclshim {
namespace {

bool same_value(double x, double y) { return x == y || (std::isnan(x) && std::isnan(y)); }
bool comes_before(double x, double y) { return x < y || (!std::isnan(x) && std::isnan(y)); }

// The lines of a tensor along one dimension.
struct Lines {
  uint64_t outer = 1;
  uint64_t inner = 1;

  std::vector<double> line(const std::vector<double>& values, uint64_t number) const {
    const uint64_t length = values.size() / outer / inner;
    std::vector<double> found(length);
    for (uint64_t i = 0; i < length; ++i) {
      found[i] = values[(number / inner * length + i) * inner + number % inner];
    }
    return found;
  }
};

// Nothing, if an index is out of range or comes twice.
std::optional<std::vector<double>> picked(const std::vector<double>& line,
                                          std::vector<double> indices) {
  std::vector<bool> taken(line.size());
  for (double& each : indices) {
    if (!(each >= 0 && each < static_cast<double>(line.size())) ||
        taken[static_cast<size_t>(each)]) {
      return std::nullopt;
    }
    taken[static_cast<size_t>(each)] = true;
    each = line[static_cast<size_t>(each)];
  }
  return indices;
}

}  // namespace

bool leaves_order_open(const RecordedCall& call) {
  return call.inputs.size() == 1 && !call.outputs.empty() &&
         (call.name == "aclnnTopk" || call.name == "aclnnArgsort" ||
          (call.name == "aclnnSort" && number_argument(call, "stable") == 0));
}

bool differs_only_in_ties(const Side& side, const std::vector<ArrayFile>& expected,
                          Progress& progress) {
  const RecordedCall& call = side.call;
  const Shape& shape = call.inputs[0].shape;
  const auto rank = static_cast<double>(shape.size());
  const double given = number_argument(call, "dim").value_or(NAN);
  const double dim = given < 0 ? given + rank : given;
  const auto read = [&](const RecordedTensor& tensor) {
    return values_of(side.recording.open(tensor), progress);
  };
  const std::vector<double> input = read(call.inputs[0]);
  const std::vector<double> indices = read(call.outputs.back());
  const std::vector<double> expected_indices = values_of(expected.back(), progress);
  const bool has_values = call.outputs.size() > 1;
  const std::vector<double> values = has_values ? read(call.outputs[0]) : indices;
  if (!(dim >= 0 && dim < rank) || input.empty() || values.size() != indices.size() ||
      expected_indices.size() != indices.size()) {
    return false;
  }
  Lines lines;
  for (size_t d = 0; d < shape.size(); ++d) {
    if (d != static_cast<size_t>(dim)) {
      (d < static_cast<size_t>(dim) ? lines.outer : lines.inner) *= shape[d];
    }
  }
  for (uint64_t number = 0; number < lines.outer * lines.inner; ++number) {
    const std::vector<double> line = lines.line(input, number);
    auto found = picked(line, lines.line(indices, number));
    auto wanted = picked(line, lines.line(expected_indices, number));
    if (!found || !wanted ||
        (has_values && !std::ranges::equal(*found, lines.line(values, number), same_value))) {
      return false;
    }
    if (number_argument(call, "sorted") == 0) {
      std::sort(found->begin(), found->end(), comes_before);
      std::sort(wanted->begin(), wanted->end(), comes_before);
    }
    if (!std::ranges::equal(*found, *wanted, same_value)) {
      return false;
    }
  }
  return indices.size() % (lines.outer * lines.inner) == 0;
}

}  // namespace aclshim
