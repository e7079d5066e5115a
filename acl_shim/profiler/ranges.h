#pragma once

#include <cstdint>
#include <optional>

#include "acl_shim/profiler/nvtx.h"

// The program's own ranges. NVTX checks nothing, so their pairing is checked here.
namespace acl_shim::profiler {

void push_range(const char* text);
void pop_range();

std::uint32_t start_range(const char* text);
void stop_range(std::uint32_t id);

// Numbered ranges that follow one another.
class Steps {
 public:
  void start();
  // Gives false if none is open.
  bool end();

 private:
  std::uint64_t started_ = 0;
  std::optional<nvtx::RangeId> open_;
};

}  // namespace acl_shim::profiler
