#pragma once

#include <map>
#include <string>

#include "tools/aclshim/compare/draws/draw_pools.h"

namespace aclshim {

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
