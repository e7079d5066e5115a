#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "tools/aclshim/compare/calls/call_facts.h"
#include "tools/aclshim/readers/recording/recording.h"

namespace aclshim {

// Follows the calls that go into models. They have no data, so only an execution shows their work.
class CapturedModels {
 public:
  void follow(const RecordedCall& call);
  // One for each model that holds calls whose results were never seen.
  std::vector<std::string> gaps() const;

 private:
  std::map<int64_t, int64_t> first_unseen_call_;  // by model
};

// Whether an execution runs no operator, as when its model only waits or copies.
bool computes_nothing(const RecordedCall& execution);
// Whether an output comes from numbers that this execution drew.
bool is_drawn_in_model(const RecordedCall& execution, size_t index);

// For each output of a model's execution, the widest class among the operators that feed it. If
// the model's steps cannot be followed, that is the class of the whole model.
std::vector<OperatorClass> classes_of_outputs(const Side& execution);

}  // namespace aclshim
