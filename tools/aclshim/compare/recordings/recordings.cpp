#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/compare/calls/recorded_tensors.h"
#include "tools/aclshim/compare/common/align.h"
#include "tools/aclshim/compare/common/comparison.h"
#include "tools/aclshim/compare/recordings/call_judge.h"

namespace aclshim {
namespace {

// Such as "64 bytes of self", or empty.
std::string wrong_bytes(const Side& side, const char* member) {
  const auto found = side.call.fields->find(member);
  if (found == side.call.fields->end() || !found->is_object()) {
    return {};
  }
  std::vector<std::string> parts;
  for (const auto& item : found->items()) {
    parts.push_back(fmt::format("{} bytes of {}", item.value().dump(), item.key()));
  }
  return fmt::format("{:.300}", fmt::format("{}", fmt::join(parts, ", ")));
}

// Judges what the recorder found by checking memory against the writes that it saw.
// `sides` are those that make the call. `is_replayed` says that one of the two runs is a replay.
void judge_stray_writes(const std::vector<Side>& sides, bool is_replayed, Entry& entry) {
  const auto clobbers = [](const Side& side) { return !wrong_bytes(side, "clobbered").empty(); };
  const bool both_clobber = std::ranges::count_if(sides, clobbers) == 2;
  for (const Side& side : sides) {
    if (clobbers(side)) {
      entry.remark(both_clobber ? Status::kMissing : Status::kDiffer,
                   fmt::format("in {}, it changed {}, which it should only read", side.label,
                               wrong_bytes(side, "clobbered")));
    }
    // Two runs of the program show such data to each other. A replay takes it on trust.
    const std::string unexpected = wrong_bytes(side, "unexpected");
    if (!unexpected.empty() && (is_replayed || is_failure(entry.status))) {
      entry.remark(
          Status::kMissing,
          fmt::format("in {}, {} are not what the last recorded write left there. A copy is "
                      "faulty, a call wrote outside its output, or the recorder does not see the "
                      "writer{}",
                      side.label, unexpected,
                      is_replayed ? ". Record the program on both sides to tell which" : ""));
    }
  }
}

// Whether each byte of a read-back was what the last recorded write left there.
bool was_checked(const RecordedCall& readback) {
  return readback.fields->value("checked", nlohmann::json()) == true;
}

}  // namespace

static const std::string& alignment_key(const RecordedCall& call) { return call.name; }
static size_t held_size(const RecordedCall& call) { return call.line_size; }

namespace {

nlohmann::json filters_of(const Recording& recording) {
  nlohmann::json filters = recording.header().value("filters", nlohmann::json());
  return filters.is_null() ? nlohmann::json::object() : filters;
}

// The recordings of one process.
class RecordingPair {
 public:
  RecordingPair(const std::string& process, Reference& reference, const Comparison& comparison)
      : process_(process),
        comparison_(comparison),
        a_(process.empty() ? comparison.options.a : comparison.options.a / process),
        b_(process.empty() ? comparison.options.b : comparison.options.b / process),
        calls_a_([this] { return a_.next(); }),
        calls_b_([this] { return b_.next(); }),
        judge_(a_, b_, reference, comparison) {
    if (process.empty()) {
      comparison.report.devices = {device_of(a_), device_of(b_)};
    }
    if (!filters_of(a_).empty() || !filters_of(b_).empty()) {
      judge_.note_unseen_work("a call that the filters leave out");
    }
  }

  bool has_one_replay() const { return a_.is_replay() != b_.is_replay(); }

  void compare() {
    const auto visit = [this](const RecordedCall* a, const RecordedCall* b) { add_entry(a, b); };
    // A replay and a filter both keep the numbers of the calls that they leave.
    if (a_.is_replay() || b_.is_replay() || filters_of(a_) != filters_of(b_)) {
      align_by_number(visit);
    } else {
      align(calls_a_, calls_b_, visit);
    }
    judge_.conclude();
    comparison_.report.has_only_replays |= a_.is_replay() && b_.is_replay();
    add_remarks(a_);
    add_remarks(b_);
    for (const std::string& gap : judge_.gaps()) {
      comparison_.report.gaps.push_back(process_.empty() ? gap : process_ + ": " + gap);
    }
  }

 private:
  template <typename Visit>
  void align_by_number(Visit visit) {
    while (calls_a_.front() != nullptr || calls_b_.front() != nullptr) {
      const RecordedCall* a = calls_a_.front();
      const RecordedCall* b = calls_b_.front();
      Take which = Take::kBoth;
      if (b == nullptr || (a != nullptr && a->number < b->number)) {
        which = Take::kOnlyA;
      } else if (a == nullptr || b->number < a->number) {
        which = Take::kOnlyB;
      }
      take(which, calls_a_, calls_b_, visit);
    }
  }

  void add_entry(const RecordedCall* a, const RecordedCall* b) {
    const double read = a_.fraction_read();
    comparison_.progress.begin_step(std::exchange(fraction_done_, read), read);
    const RecordedCall& call = a != nullptr ? *a : *b;
    Entry entry;
    entry.name = call.name;
    entry.process = process_;
    entry.in_a = a != nullptr ? std::optional(a->number) : std::nullopt;
    entry.in_b = b != nullptr ? std::optional(b->number) : std::nullopt;
    if (a == nullptr || b == nullptr) {
      judge_lone_call(call, a != nullptr, entry);
      judge_.pass_over(call, nullptr);
    } else if (a->name != b->name) {
      entry.remark(Status::kDiffer,
                   fmt::format("the call sequences differ: B calls {} instead", b->name));
      judge_.pass_over(*a, b);
    } else {
      judge_.judge(*a, *b, entry);
    }
    std::vector<Side> sides;
    if (a != nullptr) {
      sides.push_back({"A", a_, *a});
    }
    if (b != nullptr) {
      sides.push_back({"B", b_, *b});
    }
    judge_stray_writes(sides, a_.is_replay() || b_.is_replay(), entry);
    if (is_failure(entry.status)) {
      entry.context = std::make_unique<CallContext>(describe_call(sides, entry));
    }
    comparison_.report.add(std::move(entry));
  }

  void judge_lone_call(const RecordedCall& call, bool is_in_a, Entry& entry) {
    const Recording& own = is_in_a ? a_ : b_;
    const Recording& other = is_in_a ? b_ : a_;
    const char* other_side = is_in_a ? "B" : "A";
    const bool other_has_ended = (is_in_a ? calls_b_ : calls_a_).front() == nullptr;
    const bool only_other_is_replay = other.is_replay() && !own.is_replay();
    const bool only_other_is_older =
        other.version() < own.version() &&
        (call.kind == CallKind::kModel || call.kind == CallKind::kKernel ||
         (call.kind == CallKind::kCopy && call.status != 0));
    if (const std::optional<std::string> failure = how_it_failed(call)) {
      entry.remark(Status::kMissing, fmt::format("in {}, {}", is_in_a ? "A" : "B", *failure));
    }
    if (only_other_is_replay) {
      judge_unreplayed_call(call, entry);
    } else if (!other.sees(call)) {
      entry.remark(
          Status::kMissing,
          fmt::format("the recorder of {} did not see such calls. Record it again", other_side));
      judge_.note_unrecorded(call);
    } else if (other_has_ended && other.cut_short()) {
      entry.remark(Status::kMissing, fmt::format("{} is cut short before this call", other_side));
    } else if (only_other_is_older || filters_of(a_) != filters_of(b_)) {
      entry.remark(Status::kMissing, fmt::format("{} does not hold this call", other_side));
    } else if (call.kind == CallKind::kWait) {
      entry.remark(other.version() == 1 ? Status::kMissing : Status::kDiffer,
                   fmt::format("{} shows no such failure", other_side));
    } else {
      entry.remark(
          Status::kDiffer,
          fmt::format("the call sequences differ: {} does not make this call", other_side));
    }
  }

  void judge_unreplayed_call(const RecordedCall& call, Entry& entry) {
    if (call.kind == CallKind::kWait) {
      return;
    }
    if (call.status != 0) {
      entry.remark(
          Status::kMissing,
          fmt::format("it was refused with {}, and the replay did not try it", call.status));
    } else if (call.captured) {
      entry.remark(Status::kSkipped, "not replayed by itself: part of a model");
    } else if (call.kind == CallKind::kCopy) {
      entry.remark(Status::kSkipped, "not replayed: a copy");
      comparison_.report.unchecked_readbacks += was_checked(call) ? 0 : 1;
    } else if (call.kind == CallKind::kKernel || call.kind == CallKind::kUnknown) {
      entry.remark(Status::kMissing,
                   call.kind == CallKind::kKernel
                       ? "a replay cannot run a kernel. Record the program here too"
                       : "the recorder does not know it, so its results were not seen");
    } else {
      entry.remark(Status::kMissing, "the replay does not hold this call");
    }
  }

  void add_remarks(const Recording& recording) {
    const std::string name = recording.directory().string();
    if (const std::optional<std::string>& reason = recording.cut_short()) {
      comparison_.report.gaps.push_back(fmt::format("{} is cut short: {}", name, *reason));
    }
    if (const nlohmann::json filters = filters_of(recording); !filters.empty()) {
      comparison_.report.notes.push_back(
          fmt::format("{} was recorded with filters: {:.300}", name, filters.dump()));
    }
  }

  std::string process_;
  const Comparison& comparison_;
  Recording a_;
  Recording b_;
  Lookahead<RecordedCall> calls_a_;
  Lookahead<RecordedCall> calls_b_;
  CallJudge judge_;
  double fraction_done_ = 0;
};

// The program's other processes leave recordings of their own within the first one's.
std::set<std::string> other_processes(const CompareOptions& options) {
  std::set<std::string> names;
  for (const std::filesystem::path& side : {options.a, options.b}) {
    for (const std::filesystem::path& folder : other_recordings(side)) {
      names.insert(folder.filename().string());
    }
  }
  return names;
}

}  // namespace

void compare_recordings(const Comparison& comparison) {
  const CompareOptions& options = comparison.options;
  Report& report = comparison.report;
  Reference reference;
  RecordingPair first("", reference, comparison);
  first.compare();
  for (const std::string& process : other_processes(options)) {
    const bool in_a = exists(options.a / process);
    if (in_a && exists(options.b / process)) {
      RecordingPair(process, reference, comparison).compare();
    } else {
      report.gaps.push_back(fmt::format("only {} holds the recording {}{}", in_a ? "A" : "B",
                                        process,
                                        first.has_one_replay() ? "; replay that one too" : ""));
    }
  }
  if (report.values == 0 && report.verdict() == Verdict::kAgree) {
    fail("nothing to compare: the recordings share no call that has data");
  }
}

}  // namespace aclshim
