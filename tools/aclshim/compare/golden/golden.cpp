#include "tools/aclshim/compare/golden/golden.h"

#include <algorithm>
#include <charconv>
#include <deque>

#include "tools/aclshim/compare/golden/attribution.h"
#include "tools/aclshim/failure.h"

namespace aclshim {
namespace {

struct NamedCall {
  const IndexedCall* call = nullptr;
  std::string output;
};

// [NAME=][PROCESS/]NUMBER[:OUTPUT]
std::pair<std::string, NamedCall> parse_named_call(const std::string& text, const RunIndex& index) {
  const size_t start = text.rfind('=') + 1;
  const std::string place = text.substr(start, text.find(':', start) - start);
  const size_t digits = place.find('/') + 1;
  int64_t number = 0;
  const char* end = place.data() + place.size();
  if (const auto parsed = std::from_chars(place.data() + digits, end, number);
      parsed.ec != std::errc() || parsed.ptr != end) {
    fail("--call is '{}'; expected a form such as y.npy=7, y.npy=7:out or y.npy=process-2/7", text);
  }
  const NamedCall named{index.find(place.substr(0, std::max<size_t>(digits, 1) - 1), number),
                        text.substr(std::min(text.size(), start + place.size() + 1))};
  if (named.call == nullptr) {
    fail("--call {}: the recording has no such call", text);
  }
  if (std::ranges::none_of(named.call->tensors, [&](const TensorUse* use) {
        return use->role != Role::kInput && (named.output.empty() || use->name == named.output);
      })) {
    fail("--call {}: the recording has no such output of {}", text, named.call->title());
  }
  return {text.substr(0, std::max<size_t>(start, 1) - 1), named};
}

std::string option_for(const std::string& name, const IndexedCall& call) {
  return fmt::format("--call {}={}{}{}", name, call.process, call.process.empty() ? "" : "/",
                     call.number);
}

class GoldenComparison {
 public:
  GoldenComparison(const std::filesystem::path& golden, const std::filesystem::path& recording,
                   const Comparison& comparison)
      : comparison_(comparison), report_(comparison.report), index_(recording, report_) {
    list(golden);
    name_calls();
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
    std::vector<std::string> others;
    for (Item& item : list_items(golden)) {
      const std::string name = item.name().empty() ? golden.filename().string() : item.name();
      if (item.kind == Item::Kind::kOtherFile || item.kind == Item::Kind::kText) {
        others.push_back(name);
        continue;
      }
      Job& job = jobs_.emplace_back();
      job.entry.name = name;
      if (item.kind == Item::Kind::kUnreadable) {
        job.entry.remark(Status::kUnreadable, item.text);
      }
      job.item = std::move(item);
    }
    if (jobs_.empty()) {
      fail("{} holds no array", golden.string());
    }
    if (!others.empty()) {
      report_.notes.push_back(fmt::format("Not compared, as they are not arrays: {:.300}.",
                                          fmt::format("{}", fmt::join(others, ", "))));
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
      if (job.entry.status != Status::kUnreadable) {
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
    if (contents.tensor.random) {
      tensor.notes.emplace_back("it comes from random numbers that the device drew");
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

  // Nothing, if a golden array checks what the process ends with.
  std::optional<std::string> why_end_is_unchecked(const ProcessEnd& end) const {
    if (end.is_filtered) {
      return "the recording has filters, so it may lack the program's last result";
    }
    if (end.last_work == nullptr) {
      return std::nullopt;
    }
    const auto is_checked = [&](const TensorUse* use) {
      return use->role != Role::kInput && checked_.contains(use->contents);
    };
    // Where the sizes differ, a match of one vouches for the part that they share.
    const auto vouches = [&](const TensorUse* checked, const TensorUse* other) {
      const bool is_copy = checked->role == Role::kReadBack;
      return is_checked(checked) && checked->contents->bytes() != other->contents->bytes() &&
             shows_part_of(*(is_copy ? checked : other)->contents, *(is_copy ? other : checked));
    };
    const auto any_checked = [&](const auto& uses, const auto& others) {
      return std::ranges::any_of(uses, is_checked) ||
             std::ranges::any_of(uses, [&](const TensorUse* use) {
               return std::ranges::any_of(others, [&](auto* other) { return vouches(other, use); });
             });
    };
    // A model's outputs include what it computes on the way.
    const std::vector<const TensorUse*>& written = end.last_work->tensors;
    if (end.last_work->kind == CallKind::kModel && end.read_backs.empty() && !written.empty() &&
        !is_checked(written.back())) {
      return "no golden array matches " + describe(*written.back());
    }
    if (!any_checked(written, end.read_backs)) {
      return fmt::format("no golden array matches a result of {}, the last that computes",
                         end.last_work->title());
    }
    if (!end.read_backs.empty() && !any_checked(end.read_backs, written)) {
      return "no golden array matches " + describe(*end.read_backs.back());
    }
    return std::nullopt;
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
        }
      }
    }
    if (guessed == nullptr) {
      return;
    }
    for (const ProcessEnd& end : index_.ends()) {
      reason = reason ? reason : why_end_is_unchecked(end);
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
