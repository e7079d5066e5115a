#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace aclshim {

// A line on stderr that says how far a job is. It appears only on a terminal, once the job has
// proved long, and is wiped at the end.
class Progress {
 public:
  explicit Progress(std::string job);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  // The share of the whole job that later fractions are of. At first that is all of it.
  void begin_step(double from, double to);
  void show(double fraction, std::string_view detail = "");

 private:
  std::string job_;
  bool on_terminal_;
  bool drawn_ = false;
  double from_ = 0;
  double to_ = 1;
  std::chrono::steady_clock::time_point next_draw_;
};

}  // namespace aclshim
