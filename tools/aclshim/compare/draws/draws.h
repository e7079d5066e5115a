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

// Judges what random tasks and random operators draw. Two devices need not draw the same values.
class DrawJudge {
 public:
  explicit DrawJudge(const Comparison& comparison)
      : comparison_(comparison), pools_(comparison.report) {}

  TensorResult judge(const Sides& sides, size_t index, bool inputs_are_identical);
  // After the last call.
  void conclude() { pools_.conclude(); }

 private:
  struct EarlierDraw {
    int64_t call;
    std::string file_of_other_side;
  };

  void find_stuck_generator(const Sides& sides, size_t index, TensorResult& result);

  const Comparison& comparison_;
  DrawPools pools_;
  std::array<std::map<std::string, EarlierDraw>, 2> by_file_;
};

}  // namespace aclshim
