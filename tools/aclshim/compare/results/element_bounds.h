#pragma once

#include <span>
#include <vector>

#include "tools/aclshim/compare/calls/recorded_tensors.h"
#include "tools/aclshim/compare/calls/reference.h"

// An atol for each element of an operator's output, from the size of that element's own terms.
// One atol for a whole tensor is too wide for its small rows, and too narrow for its large ones.
namespace aclshim {

// How far each element of an output moves, per unit of relative noise on the call's inputs. For a
// sum that is the root of its terms' squares, however far they cancel.
class Sensitivity {
 public:
  // `exact` is the output in float64, with no noise.
  Sensitivity(const Side& side, size_t index, std::vector<double> exact, Reference& reference)
      : side_(side),
        index_(index),
        reference_(reference),
        exact_(std::move(exact)),
        norms_(exact_.size()) {}

  // Doubles the number of runs. Returns false if the call cannot run with noise.
  bool refine();

  int runs() const { return runs_; }
  std::span<const double> exact() const { return exact_; }
  double at(size_t element) const;

 private:
  const Side& side_;
  size_t index_;
  Reference& reference_;
  std::vector<double> exact_;
  std::vector<double> norms_;  // of each element's moves, over the runs
  int runs_ = 0;
};

// Whether the result is of an operator's real floats, under the default tolerance.
bool has_element_bounds(const RecordedCall& call, const TensorResult& result);

// Whether A and B, which agree as whole tensors, are so close that no reference is needed.
bool is_clearly_close(const Sides& sides, size_t index, const TensorResult& direct,
                      Progress& progress);

// Judges again what `result` has judged as a whole: the side's output against `expected`.
// `sensitivity` is null if the call cannot run in float64.
void judge_by_element(const Side& side, size_t index, const ArrayFile& expected,
                      Sensitivity* sensitivity, Progress& progress, TensorResult& result);

}  // namespace aclshim
