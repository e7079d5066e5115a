#pragma once

#include <span>
#include <vector>

#include "tools/aclshim/compare/calls/reference.h"

namespace aclshim {

// How far each element of an output moves, per unit of relative noise on the call's inputs. For a
// sum that is the root of its terms' squares, however far they cancel.
class Sensitivity {
 public:
  // `exact` is the output in float64, with no noise.
  Sensitivity(const Side& side, size_t index, std::vector<double> exact, Reference& reference,
              Progress& progress);

  // Doubles the number of runs. Returns false if the call cannot run with noise.
  bool refine();

  int runs() const { return runs_; }
  std::span<const double> exact() const { return exact_; }
  double at(size_t element) const;

 private:
  const Side& side_;
  size_t index_;
  Reference& reference_;
  Progress& progress_;
  std::vector<double> exact_;
  std::vector<double> norms_;  // of each element's moves, over the runs
  int runs_ = 0;
};

}  // namespace aclshim
