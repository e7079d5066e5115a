#pragma once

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
// own tolerance gets the widest that an earlier, inexact output had, and an output gets at least
// the tolerance of each input that is inexact.
class CallJudge {
 public:
  CallJudge(const Recording& a, const Recording& b, const Comparison& comparison)
      : a_(a), b_(b), comparison_(comparison) {}

  void judge(const RecordedCall& a, const RecordedCall& b, Entry& entry);

  // How many inputs and copies have agreed only within a carried tolerance.
  uint64_t passes_by_carrying() const { return passes_by_carrying_; }

 private:
  struct CallState {
    Producer producer;
    bool draws = false;  // random numbers
    bool inputs_identical = true;
    Tolerance of_inputs;
  };

  void judge_inputs(const RecordedCall& a, const RecordedCall& b, CallState& call, Entry& entry);
  void judge_outputs(const RecordedCall& a, const RecordedCall& b, CallState& call, Entry& entry);
  TensorResult judge_tensor(const RecordedTensor& a, const RecordedTensor& b, bool is_input,
                            const CallState& call);
  void judge_values(const ArrayPair& pair, const CallState& call, TensorResult& result);
  void carry(Tolerance tolerance, const RecordedCall& from);

  const Recording& a_;
  const Recording& b_;
  const Comparison& comparison_;
  Tolerance carried_;
  uint64_t passes_by_carrying_ = 0;
  // Files that were found identical. Weights come back in call after call.
  std::set<std::pair<std::string, std::string>> identical_files_;
};

// Why the call has no data to compare by design, if that is so.
std::optional<std::string> why_no_data(const RecordedCall& call);

}  // namespace aclshim
