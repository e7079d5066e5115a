#include "tools/aclshim/compare/golden/attribution.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <tuple>

#include "tools/aclshim/base/failure.h"

namespace aclshim {
namespace {

using Kind = Attribution::Kind;

struct Match {
  Candidate candidate;
  const TensorUse* use;
  TensorResult result;

  size_t order() const { return use->call->order; }
  double error() const { return result.errors.value().norm_of_difference; }
};

// Where the contents first show as something that the program may have computed. A kernel or a
// model lists as an output all that it might have written.
const TensorUse* as_result(const Contents& contents) {
  const TensorUse* output = contents.first_use(Role::kOutput);
  if (output != nullptr && (!contents.is_given() || output->call->kind == CallKind::kOperator)) {
    return output;
  }
  return contents.is_given() ? nullptr : contents.first_use(Role::kReadBack);
}

// The final results come first, so that the limit never leaves those out.
std::vector<Match> matching_results(GoldenArray& golden, std::vector<Candidate> candidates) {
  constexpr size_t kMostMatches = 16;
  std::ranges::reverse(candidates);
  std::stable_partition(candidates.begin(), candidates.end(),
                        [](auto& each) { return each.contents->is_final; });
  std::vector<Match> matches;
  for (const Candidate& candidate : candidates) {
    if (matches.size() >= kMostMatches && !candidate.contents->is_final) {
      break;
    }
    if (const TensorUse* use = as_result(*candidate.contents)) {
      if (std::optional<TensorResult> result = golden.match(candidate, Closeness::kAsResult)) {
        matches.push_back({candidate, use, std::move(*result)});
      }
    }
  }
  return matches;
}

std::optional<Match> matching_input(GoldenArray& golden, const std::vector<Candidate>& candidates) {
  for (const Candidate& candidate : candidates) {
    if (candidate.contents->is_given()) {
      if (std::optional<TensorResult> result = golden.match(candidate, Closeness::kAsInput)) {
        return Match{candidate, candidate.contents->uses.front(), std::move(*result)};
      }
    }
  }
  return std::nullopt;
}

// Such as a result that several calls wrote piece by piece, or the start of a larger one.
bool shows_last_work(const Match& read_back) {
  const IndexedCall* work = read_back.use->call->last_work;
  return work != nullptr && std::ranges::any_of(work->tensors, [&](const TensorUse* output) {
           return shows_part_of(*read_back.candidate.contents, *output);
         });
}

bool could_be_chance(GoldenArray& golden, const Match& best, const std::vector<Match>& matches,
                     const std::vector<Candidate>& candidates) {
  if (golden.is_blank(best.candidate)) {
    return true;
  }
  const auto rivals = std::ranges::count_if(
      candidates, [](const Candidate& each) { return as_result(*each.contents) != nullptr; });
  return golden.says_little(best.candidate) && static_cast<size_t>(rivals) > matches.size() &&
         std::ranges::none_of(matches,
                              [](auto& each) { return each.candidate.contents->is_final; });
}

Attribution conclude(GoldenArray& golden, const std::vector<Candidate>& candidates,
                     std::vector<Match> matches) {
  Attribution found;
  const auto settle_on = [&](Kind kind, Match& match) {
    found.kind = kind;
    found.use = match.use;
    found.candidate = match.candidate;
    found.result = std::move(match.result);
    return std::move(found);
  };
  for (const Match& match : matches) {
    found.matches.push_back(match.candidate.contents);
  }
  // One call's output is better evidence than its read-back, whatever their errors.
  const auto best = std::ranges::min_element(matches, {}, [](const Match& each) {
    return std::tuple(each.use->role, each.error(), each.order());
  });
  const bool is_computed =
      !matches.empty() && (best->use->role == Role::kOutput || shows_last_work(*best));
  // An input that came first explains the array, unless a call then came closer to it.
  if (std::optional<Match> input = matching_input(golden, candidates)) {
    const bool was_made_before = std::ranges::any_of(matches, [&](const Match& each) {
      return each.use->role == Role::kOutput && each.order() < input->order();
    });
    if (!is_computed || (!was_made_before && input->error() <= best->error())) {
      found.matches.push_back(input->candidate.contents);
      return settle_on(Kind::kInput, *input);
    }
  }
  if (matches.empty()) {
    return found;
  }
  if (!is_computed) {
    return settle_on(Kind::kUpload, *best);
  }
  return settle_on(
      could_be_chance(golden, *best, matches, candidates) ? Kind::kDoubtful : Kind::kResult, *best);
}

}  // namespace

std::string describe(const TensorUse& use) {
  if (use.role == Role::kReadBack) {
    return fmt::format("the {} that is read back by {}", use.name, use.call->title());
  }
  return fmt::format("{} {} of {}", use.role == Role::kInput ? "input" : "output", use.name,
                     use.call->title());
}

Attribution attribute(GoldenArray& golden, const std::vector<Candidate>& candidates) {
  return conclude(golden, candidates, matching_results(golden, candidates));
}

Attribution nearest(GoldenArray& golden, const std::vector<Candidate>& candidates,
                    const ContentsSet& checked) {
  constexpr size_t kMostJudged = 4;
  constexpr double kUnrelated = 0.45;
  struct Ranked {
    Candidate candidate;
    const TensorUse* use;
    double distance;
  };
  std::vector<Ranked> ranked;
  for (const Candidate& candidate : candidates) {
    if (const TensorUse* use = as_result(*candidate.contents)) {
      ranked.push_back({candidate, use, std::min(golden.distance(candidate), kUnrelated)});
    }
  }
  // Among results that are all unrelated to it, the program's last is the likeliest to be meant.
  const size_t judged = std::min(kMostJudged, ranked.size());
  std::ranges::partial_sort(ranked, ranked.begin() + static_cast<ptrdiff_t>(judged), {},
                            [&](const Ranked& each) {
                              const Contents* contents = each.candidate.contents;
                              return std::tuple(checked.contains(contents), each.distance,
                                                each.distance == kUnrelated && !contents->is_final,
                                                each.use->role, SIZE_MAX - each.use->call->order);
                            });
  Attribution found;
  std::vector<Match> accepted;  // The sample knows nothing of the user's acceptance rules.
  for (size_t i = 0; i < judged; ++i) {
    TensorResult result = golden.judge(ranked[i].candidate, *ranked[i].use);
    if (result.status == Status::kAgree) {
      accepted.push_back({ranked[i].candidate, ranked[i].use, std::move(result)});
    } else if (i == 0) {
      found = {Kind::kNone, ranked[i].use, ranked[i].candidate, std::move(result)};
    }
  }
  return accepted.empty() ? std::move(found) : conclude(golden, candidates, std::move(accepted));
}

Attribution attribute_to(GoldenArray& golden, const std::vector<Candidate>& candidates,
                         const IndexedCall& call, const std::string& output) {
  Attribution found;
  for (const TensorUse* use : call.tensors) {
    const auto candidate = std::ranges::find(candidates, use->contents, &Candidate::contents);
    if (use->role == Role::kInput || candidate == candidates.end() ||
        (!output.empty() && use->name != output)) {
      continue;
    }
    // What a kernel left as it was is not its result, unless the user names that very output.
    if (output.empty() && call.kind != CallKind::kCopy && as_result(*use->contents) == nullptr) {
      continue;
    }
    TensorResult result = golden.judge(*candidate, *use);
    if (result.status == Status::kAgree) {
      return {Kind::kResult, use, *candidate, std::move(result), {use->contents}};
    }
    if (found.use == nullptr || golden.distance(*candidate) < golden.distance(found.candidate)) {
      found = {Kind::kNone, use, *candidate, std::move(result)};
    }
  }
  return found;
}

std::optional<std::string> why_end_is_unchecked(const ProcessEnd& end, const ContentsSet& matched) {
  if (end.is_filtered) {
    return "the recording has filters, so it may lack the program's last result";
  }
  if (end.last_work == nullptr) {
    return std::nullopt;
  }
  const auto is_checked = [&](const TensorUse* use) {
    return use->role != Role::kInput && matched.contains(use->contents);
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

}  // namespace aclshim
