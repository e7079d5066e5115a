#include "tools/aclshim/compare/report/report.h"

#include <algorithm>
#include <limits>

namespace aclshim {

std::optional<double> error_ratio(const TensorResult& tensor) {
  constexpr double kUnbounded = std::numeric_limits<double>::infinity();
  if (const std::optional<Errors>& errors = tensor.errors) {
    if (errors->nan_mismatches.count + errors->infinity_mismatches.count > 0) {
      return kUnbounded;
    }
    return errors->worst_ratio ? errors->worst_ratio->error : 0;
  }
  if (const DistributionTest* test = tensor.distribution.get();
      test != nullptr && tensor.values > 0) {
    return test->has_stray_values() || tensor.is_right
               ? kUnbounded
               : std::max(test->distance / test->distance_limit,
                          test->mean_shift / kMeanShiftLimit);
  }
  return std::nullopt;
}

std::string_view name_of(Status status) {
  constexpr std::array kNames{"agree", "skipped", "missing", "differ", "unreadable"};
  return kNames.at(static_cast<size_t>(status));
}

std::string_view name_of(Verdict verdict) {
  constexpr std::array kNames{"agree", "incomplete", "differ", "error"};
  return kNames.at(static_cast<size_t>(verdict));
}

std::string_view name_of(InputKind kind) {
  constexpr std::array kNames{"arrays", "folders", "recordings", "logs", "results"};
  return kNames.at(static_cast<size_t>(kind));
}

void Judged::remark(Status implied, std::string note) {
  status = std::max(status, implied);
  notes.push_back(std::move(note));
}

Tolerance TensorResult::applied_tolerance() const {
  Tolerance applied = tolerance;
  if (scaled_atol > applied.atol) {
    applied.atol = scaled_atol;
    applied.source += "; atol scaled to " + std::string(labels[0]);
  }
  return applied;
}

void Entry::add(TensorResult tensor) {
  status = std::max(status, tensor.status);
  error_ratio = std::max(error_ratio, aclshim::error_ratio(tensor));
  tensors.push_back(std::move(tensor));
}

std::optional<RightSides> Entry::right_sides() const {
  std::optional<RightSides> all;
  for (const TensorResult& tensor : tensors) {
    if (const std::optional<RightSides>& each = tensor.is_right) {
      const RightSides before = all.value_or(*each);
      all = {before[0] && (*each)[0], before[1] && (*each)[1]};
    }
  }
  return all;
}

bool Entry::inputs_differ() const {
  return std::ranges::any_of(tensors, [](const TensorResult& each) {
    return each.is_input && each.status == Status::kDiffer;
  });
}

void Report::add(Entry entry) {
  count_unlisted(entry.status);
  for (const TensorResult& tensor : entry.tensors) {
    values += tensor.values;
  }
  entries.push_back(std::move(entry));
}

Verdict Report::verdict() const {
  if (!errors.empty() || count(Status::kUnreadable) > 0) {
    return Verdict::kError;
  }
  if (count(Status::kDiffer) > 0) {
    return Verdict::kDiffer;
  }
  return !gaps.empty() || count(Status::kMissing) > 0 ? Verdict::kIncomplete : Verdict::kAgree;
}

const Entry* Report::first_divergence() const {
  const auto found = std::ranges::find(entries, Status::kDiffer, &Entry::status);
  return found == entries.end() ? nullptr : &*found;
}

std::vector<std::string> Report::problems() const {
  std::vector<std::string> all = errors;
  all.insert(all.end(), gaps.begin(), gaps.end());
  return all;
}

}  // namespace aclshim
