// Decides which recorded tensor a golden array stands for.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "tools/aclshim/compare/golden/golden_array.h"
#include "tools/aclshim/compare/golden/run_index.h"

namespace aclshim {

using ContentsSet = std::set<const Contents*>;

struct Attribution {
  enum class Kind {
    kNone,      // it matches nothing
    kResult,    // it checks what a call computed
    kInput,     // it is what the program was given
    kUpload,    // it is read back, and no call is seen to write it
    kDoubtful,  // it matches a result, but would match by chance too
  };

  Kind kind = Kind::kNone;
  const TensorUse* use = nullptr;  // that it matches best, or is nearest to
  Candidate candidate{};
  std::optional<TensorResult> result{};
  std::vector<const Contents*> matches{};
};

// "output out of call 3, aclnnAdd"
std::string describe(const TensorUse& use);

Attribution attribute(GoldenArray& golden, const std::vector<Candidate>& candidates);
// For an array that matches nothing. Results that other arrays have `checked` come last.
Attribution nearest(GoldenArray& golden, const std::vector<Candidate>& candidates,
                    const ContentsSet& checked);
// The user has named the call, and perhaps its `output`.
Attribution attribute_to(GoldenArray& golden, const std::vector<Candidate>& candidates,
                         const IndexedCall& call, const std::string& output);

// Nothing, if what the process ends with is among the results that golden arrays have `matched`.
std::optional<std::string> why_end_is_unchecked(const ProcessEnd& end, const ContentsSet& matched);

// What the option --call says that a golden array is for.
struct NamedCall {
  const IndexedCall* call = nullptr;
  std::string output;
};

// Takes [NAME=][PROCESS/]NUMBER[:OUTPUT], and gives the name and the rest.
std::pair<std::string, NamedCall> parse_named_call(const std::string& text, const RunIndex& index);
std::string option_for(const std::string& name, const IndexedCall& call);

}  // namespace aclshim
