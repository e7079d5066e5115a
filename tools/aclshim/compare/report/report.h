#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "tools/aclshim/compare/measure/distribution.h"
#include "tools/aclshim/compare/measure/errors.h"
#include "tools/aclshim/compare/measure/image.h"
#include "tools/aclshim/readers/recording/recording.h"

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

// How a tensor was judged.
enum class Method {
  kDirect,        // A against B, by element
  kReference,     // each side against a run of the call on its own inputs
  kProvenance,    // It holds earlier results, which were judged.
  kDistribution,  // It is a draw.
  kDecoded,       // It is a JPEG or video, and was decoded.
};

// How each side compares with a run of the call on the CPU device.
struct ReferenceCheck {
  struct OfSide {
    bool agrees = false;
    uint64_t mismatches = 0;
    double worst_absolute = 0;
  };

  bool in_float64 = false;  // or else in the recorded types
  std::array<OfSide, 2> sides;
};

// For A and for B
using RightSides = std::array<bool, 2>;

struct TensorResult : Judged {
  std::string name;
  bool is_input = false;
  std::optional<Dtype> dtype;  // the less precise of the two
  Shape shape;                 // with a last dimension of 2 if it is complex
  uint64_t values = 0;         // that were compared
  Tolerance tolerance;
  double scaled_atol = 0;        // what the tolerance's atol_share came to, if that was needed
  bool is_like_float16 = false;  // It agrees only by --float16-models.
  Method method = Method::kDirect;
  std::array<const char*, 2> labels{"A", "B"};  // of what `errors` compares
  std::optional<Errors> errors;
  std::unique_ptr<ReferenceCheck> reference;
  std::optional<RightSides> is_right;  // if it differs, and that is known
  std::unique_ptr<DistributionTest> distribution;
  std::unique_ptr<ErrorCharts> charts;
  std::unique_ptr<PicturePreview> preview;
  std::vector<Hint> hints;

  bool identical() const {
    return method == Method::kDirect && errors && errors->identical;
  }  // in A and B
  Tolerance applied_tolerance() const;
};

// The worst error, as a multiple of what is allowed
std::optional<double> error_ratio(const TensorResult& tensor);

// What a reader needs to know of a call that fails.
struct CallContext {
  std::vector<std::pair<std::string, std::string>> arguments;  // names and values
  std::vector<RecordedTensor> inputs;
  std::array<std::string, 2> callers;  // in A and in B; empty if not known
  std::string export_command;          // empty if it cannot be exported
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

  std::unique_ptr<CallContext> context;

  void add(TensorResult tensor);
  // A side is right if it is so in each output that differs.
  std::optional<RightSides> right_sides() const;
  bool inputs_differ() const;
};

struct Report {
  static constexpr uint64_t kMostPreviews = 10;

  InputKind kind = InputKind::kArrays;
  std::string a;
  std::string b;
  std::array<std::string, 2> devices;  // of A and of B; empty if not known
  std::vector<Entry> entries;
  std::array<uint64_t, kStatuses.size()> counts{};  // of entries, listed or not
  uint64_t values = 0;
  // A replay makes no copies. These are the read-backs that the recorder could not check either.
  uint64_t unchecked_readbacks = 0;
  uint64_t previews = 0;  // The pictures that differ, of which the page shows the first.
  bool has_only_replays = false;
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
