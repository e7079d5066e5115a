#include <algorithm>
#include <deque>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/compare/calls/recorded_tensors.h"
#include "tools/aclshim/compare/common/comparison.h"
#include "tools/aclshim/compare/files/items.h"
#include "tools/aclshim/compare/golden/attribution.h"

namespace aclshim {
namespace {

class GoldenComparison {
 public:
  GoldenComparison(const std::filesystem::path& golden, const std::filesystem::path& recording,
                   const Comparison& comparison)
      : comparison_(comparison), report_(comparison.report), index_(recording, report_) {
    list(golden);
    name_calls();
    report_.devices[1] = device_of(Recording(recording));
  }

  void run() {
    double done = 0;
    for (Job& job : jobs_) {
      comparison_.progress.begin_step(done, done + 1 / static_cast<double>(jobs_.size()));
      done += 1 / static_cast<double>(jobs_.size());
      attempt(job, [&] { search(job); });
    }
    for (Job& job : jobs_) {
      if (job.found.kind == Attribution::Kind::kNone && job.named.call == nullptr) {
        attempt(job, [&] {
          job.found = nearest(*job.golden, job.golden->candidates(index_), checked_);
          keep_matches(job);
        });
      }
    }
    for (Job& job : jobs_) {
      attempt(job, [&] { explain(job); });
    }
    describe_failing_calls();
    for (Job& job : jobs_) {
      report_.add(std::move(job.entry));
    }
    if (report_.count(Status::kDiffer) + report_.count(Status::kUnreadable) == 0) {
      require_final_results();
    }
    note_unchecked_read_backs();
  }

 private:
  struct Job {
    Item item;
    Entry entry;
    NamedCall named;
    std::optional<GoldenArray> golden;
    Attribution found;
  };

  void list(const std::filesystem::path& golden) {
    const CompareOptions& options = comparison_.options;
    uint64_t excluded = 0;
    uint64_t texts = 0;
    const auto excludes = [&](const std::string& name) {
      const bool found = std::ranges::any_of(
          options.excluded, [&](const std::string& each) { return matches_name(each, name); });
      excluded += found ? 1 : 0;
      return found;
    };
    for (Item& item : list_items(golden, excludes)) {
      texts += item.kind == Item::Kind::kText ? 1 : 0;
      if (item.kind == Item::Kind::kText || (!item.member.empty() && excludes(item.name()))) {
        continue;
      }
      Job& job = jobs_.emplace_back();
      job.entry.name = item.name().empty() ? golden.filename().string() : item.name();
      if (item.kind == Item::Kind::kUnreadable) {
        job.entry.remark(Status::kUnreadable, item.text);
      } else if (item.kind == Item::Kind::kOtherFile) {
        item.kind = Item::Kind::kRaw;
        if (is_log_name(item.path) ||
            find_by_name(options.dtypes_by_name, item.name()) == nullptr) {
          job.entry.remark(Status::kMissing,
                           "not compared, as it is no known kind of array. Leave it out with "
                           "--exclude, or if it is raw, give --dtype NAME=TYPE");
        }
      }
      job.item = std::move(item);
    }
    if (std::ranges::all_of(jobs_, [](Job& job) { return job.entry.status == Status::kMissing; })) {
      fail("{}: holds no {}, and no array{}", golden.string(), kManifestName,
           excluded > 0 ? " that is not excluded" : "");
    }
    if (excluded > 0) {
      report_.notes.push_back(fmt::format("Left out by --exclude: {}.", excluded));
    }
    if (texts > 0) {
      report_.notes.push_back(fmt::format("Not compared, as they are strings: {}.", texts));
    }
  }

  void name_calls() {
    for (const std::string& text : comparison_.options.named_calls) {
      const std::pair<std::string, NamedCall> named = parse_named_call(text, index_);
      const auto job = std::ranges::find_if(jobs_, [&](const Job& each) {
        return named.first.empty() ? jobs_.size() == 1 : each.entry.name == named.first;
      });
      if (job == jobs_.end()) {
        fail("--call {}: expected the name of a golden array before the =, such as {}", text,
             jobs_.front().entry.name);
      }
      if (job->named.call != nullptr) {
        fail("--call names {} twice", job->entry.name);
      }
      job->named = named.second;
    }
  }

  // One bad file does not stop the others being compared.
  template <typename Step>
  static void attempt(Job& job, Step step) {
    try {
      if (!is_failure(job.entry.status)) {
        step();
      }
    } catch (const Failure& failure) {
      job.entry.remark(Status::kUnreadable, failure.what());
    }
  }

  void search(Job& job) {
    GoldenArray& golden = job.golden.emplace(job.item, job.entry.name, comparison_, samples_);
    const std::vector<Candidate> candidates = golden.candidates(index_);
    job.found = job.named.call != nullptr
                    ? attribute_to(golden, candidates, *job.named.call, job.named.output)
                    : attribute(golden, candidates);
    keep_matches(job);
  }

  void keep_matches(const Job& job) {
    const std::vector<const Contents*>& matches = job.found.matches;
    explained_.insert(matches.begin(), matches.end());
    if (job.found.kind == Attribution::Kind::kResult) {
      checked_.insert(matches.begin(), matches.end());
    }
  }

  // A read-back that fits the array, and that no array matches: it may be the one that was meant.
  const TensorUse* rival_read_back(Job& job, bool only_final) {
    for (const Candidate& candidate : job.golden->candidates(index_)) {
      const Contents* contents = candidate.contents;
      const TensorUse* use = contents->first_use(Role::kReadBack);
      if (use != nullptr && !explained_.contains(contents) && !contents->is_given() &&
          (contents->is_final || !only_final)) {
        return use;
      }
    }
    return nullptr;
  }

  void explain(Job& job) {
    using enum Attribution::Kind;
    Entry& entry = job.entry;
    Attribution& found = job.found;
    if (found.use == nullptr) {
      entry.remark(Status::kDiffer,
                   fmt::format("{} has a size and a type that fit its {}",
                               job.named.call != nullptr
                                   ? fmt::format("no output of {},", job.named.call->title())
                                   : "no recorded result",
                               job.golden.value().description()));
      return;
    }
    const TensorUse& use = *found.use;
    const std::string option = option_for(entry.name, *use.call);
    TensorResult& tensor = found.result.value();
    tensor.name = use.name;
    tensor.is_input = use.role == Role::kInput;
    entry.process = use.call->process;
    entry.in_b = use.call->number;
    entry.notes.push_back(found.kind != kNone ? "matches " + describe(use)
                          : job.named.call != nullptr
                              ? "does not match " + describe(use)
                              : "matches nothing; the nearest is " + describe(use));
    if (found.kind == kNone) {
      explain_difference(job, tensor);
    } else if (found.kind == kResult) {
      add_read_back(found, entry);
    } else if (found.kind == kDoubtful) {
      entry.remark(
          Status::kMissing,
          fmt::format("it {}, so that may be chance. If that call is meant, add {}",
                      job.golden->is_blank(found.candidate) ? "has no finite value but 0"
                                                            : "has very few different values",
                      option));
    } else {
      explain_input(job, option);
    }
    if (found.kind != kNone && found.kind != kResult) {
      tensor.values = 0;
      tensor.errors.reset();
    }
    entry.add(std::move(tensor));
  }

  static void explain_difference(const Job& job, TensorResult& tensor) {
    const Contents& contents = *job.found.use->contents;
    if (contents.may_be_untyped && job.golden.value().is_raw()) {
      tensor.notes.emplace_back("neither side has a type, so bytes were compared; give --dtype");
    }
    const auto is_float = [](const TensorUse* use) {
      return use->role == Role::kInput && info(use->contents->dtype).is_float();
    };
    if (!info(contents.dtype).is_float() &&
        std::ranges::any_of(job.found.use->call->tensors, is_float)) {
      tensor.notes.emplace_back(
          "these integers are computed from floats, so rounding alone can change a few of them");
    }
    if (contents.tensor.random) {
      tensor.notes.emplace_back("it comes from random numbers that the device drew");
    }
  }

  // The index keeps no arguments, so this reads the manifests again.
  void describe_failing_calls() {
    std::map<const Recording*, std::multimap<int64_t, Entry*>> wanted;
    for (Job& job : jobs_) {
      if (const TensorUse* use = job.found.use;
          use != nullptr && job.entry.status == Status::kDiffer) {
        wanted[use->call->recording].emplace(use->call->number, &job.entry);
      }
    }
    for (const auto& [source, entries] : wanted) {
      Recording recording(source->directory());
      while (const std::optional<RecordedCall> call = recording.next()) {
        for (auto [each, end] = entries.equal_range(call->number); each != end; ++each) {
          each->second->context = std::make_unique<CallContext>(
              describe_call({{"B", recording, *call}}, *each->second));
        }
      }
    }
  }

  static void add_read_back(const Attribution& found, Entry& entry) {
    for (const Contents* contents : found.matches) {
      const TensorUse* copy = contents->first_use(Role::kReadBack);
      if (copy != nullptr && copy->call->order > found.use->call->order) {
        entry.notes.back() += fmt::format(", and is read back by call {}", copy->call->number);
        return;
      }
    }
  }

  void explain_input(Job& job, const std::string& option) {
    Entry& entry = job.entry;
    const TensorUse* rival =
        job.golden.value().says_little(job.found.candidate) ? rival_read_back(job, false) : nullptr;
    if (rival != nullptr) {
      entry.remark(Status::kMissing,
                   fmt::format("it has very few different values, so that may be chance, and it "
                               "does not match {}. Leave it out if it is an input, or add {}",
                               describe(*rival), option_for(entry.name, *rival->call)));
    } else if (job.found.kind == Attribution::Kind::kUpload) {
      entry.notes.push_back(fmt::format(
          "no call is seen to write that, so it may be an upload. If it is a result, add {}",
          option));
      entry.remark(Status::kSkipped, "taken for an input, which checks no result");
    } else {
      entry.remark(Status::kSkipped, "an input, which checks no result");
    }
  }

  // Each array takes a read-back of its own, as three steps of a loop need three.
  bool take_read_back(const Job& job) {
    return std::ranges::any_of(job.found.matches, [&](const Contents* contents) {
      return std::ranges::any_of(contents->uses, [&](const TensorUse* use) {
        return use->role == Role::kReadBack && taken_.insert(use).second;
      });
    });
  }

  // The result is right on the device, but the program may have received something else.
  std::optional<std::string> why_not_received(Job& job) {
    GoldenArray& golden = job.golden.value();
    for (const Candidate& candidate : golden.candidates(index_)) {
      const TensorUse* other = candidate.contents->first_use(Role::kReadBack);
      if (other != nullptr && !checked_.contains(candidate.contents)) {
        return fmt::format("{} has no read-back of its own, and it fits but does not match {}",
                           golden.name(), describe(*other));
      }
    }
    for (const Contents* contents : job.found.matches) {
      for (const TensorUse* output : contents->uses) {
        if (const uint64_t bytes = bytes_read_back(*output);
            bytes > 0 && bytes < contents->bytes()) {
          return fmt::format("only {} of the {} bytes that {} matches are read back", bytes,
                             contents->bytes(), golden.name());
        }
      }
    }
    return std::nullopt;
  }

  // A part that has an array of its own is meant to be a part.
  uint64_t bytes_read_back(const TensorUse& output) const {
    uint64_t bytes = 0;
    for (const TensorUse* copy : output.call->read_backs) {
      if (output.role == Role::kOutput && !checked_.contains(copy->contents) &&
          shows_part_of(*copy->contents, output)) {
        bytes += copy->contents->bytes();
      }
    }
    return bytes;
  }

  // An array may match an early result while the one that it was made for is wrong.
  void require_final_results() {
    if (checked_.empty()) {
      report_.gaps.emplace_back("no golden array checks a result");
      return;
    }
    const Job* guessed = nullptr;
    std::optional<std::string> reason;
    for (Job& job : jobs_) {
      if (job.found.kind == Attribution::Kind::kResult && job.named.call == nullptr && !reason) {
        guessed = &job;
        if (const TensorUse* rival = rival_read_back(job, true)) {
          reason = fmt::format("{} also fits {}, which no golden array matches",
                               job.golden.value().name(), describe(*rival));
        } else if (!take_read_back(job)) {
          reason = why_not_received(job);
        }
      }
    }
    if (guessed == nullptr) {
      return;
    }
    for (const ProcessEnd& end : index_.ends()) {
      reason = reason ? reason : why_end_is_unchecked(end, checked_);
    }
    if (reason) {
      report_.gaps.push_back(
          fmt::format("{}. To check only other results, name the call for each, as in {}", *reason,
                      option_for(guessed->golden.value().name(), *guessed->found.use->call)));
    }
  }

  void note_unchecked_read_backs() {
    const auto count = std::ranges::count_if(index_.contents(), [&](const Contents& each) {
      return each.uses.front()->role != Role::kInput && !explained_.contains(&each) &&
             each.first_use(Role::kReadBack) != nullptr;
    });
    const bool any_named = !comparison_.options.named_calls.empty();
    if (count > 0 && !any_named && report_.verdict() == Verdict::kAgree) {
      report_.notes.push_back(fmt::format("Read-backs that have no golden array: {}.", count));
    }
  }

  const Comparison& comparison_;
  Report& report_;
  RunIndex index_;
  SampleCache samples_;
  std::deque<Job> jobs_;
  ContentsSet checked_;    // what matches an array that counts
  ContentsSet explained_;  // what matches any array
  std::set<const TensorUse*> taken_;
};

}  // namespace

void compare_with_golden(const Comparison& comparison, bool recording_is_first) {
  const CompareOptions& options = comparison.options;
  if (recording_is_first) {
    std::swap(comparison.report.a, comparison.report.b);
  }
  GoldenComparison(recording_is_first ? options.b : options.a,
                   recording_is_first ? options.a : options.b, comparison)
      .run();
}

}  // namespace aclshim
