#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "tools/aclshim/compare/calls/recorded_tensors.h"
#include "tools/aclshim/compare/draws/draw_checks.h"

namespace aclshim {

// Draws that are too small to test alone are tested together, for each operator and side.
class DrawPools {
 public:
  explicit DrawPools(Report& report) : report_(report) {}

  // Those that agree must be added too: the others alone are not a fair sample.
  void add(const Sides& sides, const std::array<DrawCheck, 2>& checks);
  // The call that is being judged passes only if its pool does.
  void await_verdict(const RecordedCall& call);
  // Fails the first such call of each pool that does not pass.
  void conclude();

 private:
  struct Sample {
    std::vector<double> shares;
    double total_slack = 0;
    std::set<std::string> generator_states;
  };
  struct Pool {
    std::array<Sample, 2> sides;
    std::optional<size_t> entry;  // in the report
  };

  Report& report_;
  std::map<std::string, Pool> pools_;
};

}  // namespace aclshim
