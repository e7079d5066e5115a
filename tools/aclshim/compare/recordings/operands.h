#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>

#include "tools/aclshim/compare/calls/recorded_tensors.h"
#include "tools/aclshim/compare/recordings/provenance.h"

namespace aclshim {

// Judges the data that a call is given, and the data that a program reads back. No call computes
// it, so it must agree by element, or be traced to results that have been judged.
class OperandJudge {
 public:
  OperandJudge(const Recording& a, const Recording& b, const Comparison& comparison)
      : comparison_(comparison), provenance_(a, b) {}

  // Adds the inputs that fail to the entry. Returns whether all are identical.
  bool judge_inputs(const Sides& sides, Entry& entry, size_t first = 0);
  // For a call that only overwrites part of its first input: whether that input differs, though no
  // result accounts for it. It may be fresh memory, so it fails only where it is used.
  bool has_unexplained_target(const Sides& sides);
  // Of such a call. Only the elements that it changed are results.
  void add_overwrite(const Sides& sides);
  TensorResult judge_readback(const Sides& sides, size_t index);
  void add_result(const Sides& sides, size_t index);
  // From now on, data that cannot be traced may be the work of what the recordings do not show.
  void note_unseen_work(const std::string& what) {
    if (unseen_work_.empty()) {
      unseen_work_ = what;
    }
  }

 private:
  void trace(const Sides& sides, const TensorPair& tensor, const Producer& producer,
             TensorResult& result);
  bool has_no_effect(const Sides& sides, const TensorPair& input) const;
  bool may_be_unseen_work(const TensorPair& tensor, const TensorResult& result) const;

  const Comparison& comparison_;
  Provenance provenance_;
  // Weights come back in call after call.
  std::map<std::pair<std::string, std::string>, bool> is_identical_;  // of files that agree
  std::set<std::pair<std::string, std::string>> partly_written_;      // the files of those calls
  std::string unseen_work_;
  bool host_saw_differences_ = false;
};

}  // namespace aclshim
