#include "tools/aclshim/base/progress.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace aclshim {
namespace {

constexpr const char* kWipeLine = "\r\x1b[K";
constexpr std::chrono::milliseconds kQuietStart{500};
constexpr std::chrono::milliseconds kRedrawPeriod{100};

}  // namespace

Progress::Progress(std::string job)
    : job_(std::move(job)),
      on_terminal_(isatty(STDERR_FILENO) != 0),
      next_draw_(std::chrono::steady_clock::now() + kQuietStart) {}

Progress::~Progress() {
  if (drawn_) {
    std::fputs(kWipeLine, stderr);
  }
}

void Progress::begin_step(double from, double to) {
  from_ = from;
  to_ = to;
  show(0);
}

void Progress::show(double fraction, std::string_view detail) {
  if (!on_terminal_ || std::chrono::steady_clock::now() < next_draw_) {
    return;
  }
  next_draw_ = std::chrono::steady_clock::now() + kRedrawPeriod;
  drawn_ = true;
  constexpr int kBarWidth = 30;
  const double done = std::clamp(from_ + (to_ - from_) * fraction, 0.0, 1.0);
  const std::string bar(static_cast<size_t>(done * kBarWidth), '#');
  const std::string line =
      fmt::format("{}{} [{:<{}}] {:3.0f}% {}", kWipeLine, job_, bar, kBarWidth, done * 100, detail);
  std::fputs(line.c_str(), stderr);
}

}  // namespace aclshim
