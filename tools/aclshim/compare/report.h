#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/aclshim/compare/charts.h"
#include "tools/aclshim/compare/distribution.h"
#include "tools/aclshim/compare/errors.h"

// The result of a comparison. Its text is as it was read, and each writer makes it printable.
namespace aclshim {

// A whole has the greatest status of its parts.
enum class Status { kAgree, kSkipped, kMissing, kDiffer, kUnreadable };
constexpr std::array kStatuses{Status::kAgree, Status::kSkipped, Status::kMissing, Status::kDiffer,
                               Status::kUnreadable};

enum class Verdict { kAgree, kIncomplete, kDiffer, kError };
enum class InputKind { kArrays, kFolders, kRecordings, kLogs, kGolden };

std::string_view name_of(Status status);
std::string_view name_of(Verdict verdict);
std::string_view name_of(InputKind kind);

inline bool is_failure(Status status) { return status >= Status::kMissing; }

struct Hint {
  std::string cause;
  std::string text;
};

struct Judged {
  Status status = Status::kAgree;
  std::vector<std::string> notes;

  // Adds a note, and the status that it implies.
  void remark(Status implied, std::string note);
};

struct TensorResult : Judged {
  std::string name;
  bool is_input = false;
  std::optional<Dtype> dtype;  // the less precise of the two
  Shape shape;                 // with a last dimension of 2 if it is complex
  uint64_t values = 0;         // that were compared
  Tolerance tolerance;
  double scaled_atol = 0;  // what the tolerance's atol_share came to, if that was needed
  std::optional<Errors> errors;
  std::unique_ptr<DistributionTest> distribution;
  std::unique_ptr<ErrorCharts> charts;
  std::vector<Hint> hints;

  bool identical() const;
  Tolerance applied_tolerance() const;
};

// A call, a file, or a line of a log.
struct Entry : Judged {
  std::string name;
  std::string process;  // the folder of a recording that lies within the one compared
  // The number of the call or the line, on each side that has it
  std::optional<int64_t> in_a;
  std::optional<int64_t> in_b;
  std::vector<TensorResult> tensors;
  // The worst error, as a multiple of what is allowed
  std::optional<double> error_ratio;

  void add(TensorResult tensor);
  bool inputs_differ() const;
};

struct Report {
  InputKind kind = InputKind::kArrays;
  std::string a;
  std::string b;
  std::vector<Entry> entries;
  std::array<uint64_t, kStatuses.size()> counts{};  // of entries, listed or not
  uint64_t values = 0;
  std::vector<std::string> gaps;    // why the data is not whole
  std::vector<std::string> errors;  // why the comparison could not be made or finished
  std::vector<std::string> notes;

  void add(Entry entry);
  void count_unlisted(Status status) { ++counts.at(static_cast<size_t>(status)); }
  uint64_t count(Status status) const { return counts.at(static_cast<size_t>(status)); }

  Verdict verdict() const;
  const Entry* first_divergence() const;
  std::vector<std::string> problems() const;  // the errors and the gaps
};

}  // namespace aclshim
