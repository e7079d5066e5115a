#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "tools/aclshim/compare/comparison.h"
#include "tools/aclshim/compare/hints.h"
#include "tools/aclshim/recording.h"

namespace aclshim {

// Judges the calls that two recordings share, in the order in which they ran.
//
// A difference that one call is allowed flows into the next. So an input or a copy that fails its
// own tolerance gets that of the output that it came from, and an output gets at least the
// tolerance of each input that is inexact.
class CallJudge {
 public:
  CallJudge(const Recording& a, const Recording& b, const Comparison& comparison,
            bool sees_every_draw)
      : a_(a), b_(b), comparison_(comparison), sees_every_draw_(sees_every_draw) {}

  void judge(const RecordedCall& a, const RecordedCall& b, Entry& entry);

  // How many inputs and copies have agreed only within a carried tolerance.
  uint64_t passes_by_carrying() const { return passes_by_carrying_; }

 private:
  using FilePair = std::pair<std::string, std::string>;

  struct CallState {
    Producer producer;
    bool draws = false;               // random numbers
    std::optional<ValueRange> range;  // of what it draws
    bool inputs_correspond = true;    // element by element
    Tolerance of_inputs;
  };

  void judge_inputs(const RecordedCall& a, const RecordedCall& b, CallState& call, Entry& entry);
  void judge_outputs(const RecordedCall& a, const RecordedCall& b, CallState& call, Entry& entry);
  TensorResult judge_tensor(const RecordedTensor& a, const RecordedTensor& b, bool is_input,
                            const CallState& call);
  void judge_values(const ArrayPair& pair, const FilePair& files, const CallState& call,
                    TensorResult& result);
  void carry_through_model(const RecordedCall& call, const Producer& producer);
  Tolerance carry(Tolerance tolerance, Dtype dtype, const RecordedCall& from);

  const Recording& a_;
  const Recording& b_;
  const Comparison& comparison_;
  bool sees_every_draw_;  // A filter may hide some.
  // Whether all draws so far agree by element, so that all that follows from them must too
  std::optional<bool> draws_correspond_;
  // The tolerances of inexact outputs. A view or a part of one has another file, and then only its
  // type shows where it may have come from.
  std::map<FilePair, Tolerance> carried_by_files_;
  std::map<Dtype, Tolerance> carried_by_type_;
  uint64_t passes_by_carrying_ = 0;
  // Files that were found identical. Weights come back in call after call.
  std::set<FilePair> identical_files_;
};

OperatorClass class_of(const RecordedCall& call);

// Why the call has no data to compare by design, if that is so.
std::optional<std::string> why_no_data(const RecordedCall& call);

}  // namespace aclshim
