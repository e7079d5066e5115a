#pragma once

#include <optional>
#include <string>

#include "tools/aclshim/compare/calls/models.h"
#include "tools/aclshim/compare/calls/reference.h"
#include "tools/aclshim/compare/draws/draws.h"
#include "tools/aclshim/compare/pictures/streams.h"
#include "tools/aclshim/compare/recordings/operands.h"

namespace aclshim {

// Judges the calls of two recordings, in the order in which they ran. Each is judged on its own
// recorded inputs, so no call inherits an error or a tolerance from an earlier one.
class CallJudge {
 public:
  CallJudge(const Recording& a, const Recording& b, Reference& reference,
            const Comparison& comparison)
      : a_(a),
        b_(b),
        reference_(reference),
        comparison_(comparison),
        operands_(a, b, comparison),
        draws_(comparison),
        streams_(reference, comparison) {}

  void judge(const RecordedCall& a, const RecordedCall& b, Entry& entry);
  // For calls that are not judged, as one side lacks them or makes another. `b` may be null.
  void pass_over(const RecordedCall& a, const RecordedCall* b);
  void note_unseen_work(const std::string& what) { operands_.note_unseen_work(what); }
  // For a call that the other side's recorder was too old to see.
  void note_unrecorded(const RecordedCall& call);

  // After the last call.
  void conclude() { draws_.conclude(); }
  std::vector<std::string> gaps() const { return models_.gaps(); }

 private:
  void follow_models(const RecordedCall& call);
  void judge_data(const Sides& sides, Entry& entry);
  void judge_model_with_pictures(const Sides& sides, bool is_one_call, Entry& entry);
  void add_output(const Sides& sides, size_t index, TensorResult result, Entry& entry);

  const Recording& a_;
  const Recording& b_;
  Reference& reference_;
  const Comparison& comparison_;
  OperandJudge operands_;
  DrawJudge draws_;
  StreamJudge streams_;
  CapturedModels models_;
  // A result has had another size on each side, as its data gave. So later shapes may differ too,
  // and inputs and copies are then judged by where they come from.
  bool sizes_vary_ = false;
  // One side has a call that the other's recorder could not see, so only it knows that result's
  // type.
  bool types_vary_ = false;
};

// What went wrong as it ran, if anything did.
std::optional<std::string> how_it_failed(const RecordedCall& call);

}  // namespace aclshim
