// One kernel launch in progress.
#pragma once

#include <deque>
#include <memory>
#include <unordered_set>

#include "gpusim/ptx/block.h"

namespace gpusim::ptx {

struct BlockSelection {
  uint64_t first = UINT64_MAX;
  uint64_t last = 0;
};

class RunningBlock;

// Blocks run one at a time, in a random order. Once one seems to wait for another, as in CUB's
// scans, the rest start in ascending order and share the time, as they do on a GPU.
class Grid {
 public:
  Grid(const Launch& launch, BlockSelection selection, Environment environment);
  ~Grid();

  // Runs about `budget` warp instructions, and returns whether it has finished. Throws Fault.
  bool run(uint64_t budget);

 private:
  uint64_t shuffled(uint64_t turn) const;
  void start_block();
  void stop_shuffling();

  LaunchState state_;
  uint64_t leading_blocks_;
  uint64_t block_count_;
  uint64_t started_ = 0;
  uint64_t stride_ = 1;
  uint64_t first_ = 0;
  bool shuffling_ = true;
  uint64_t next_in_order_ = 0;
  std::unordered_set<uint64_t> started_early_;
  std::deque<std::unique_ptr<RunningBlock>> resident_;
  std::unique_ptr<RunningBlock> spare_;
};

}  // namespace gpusim::ptx
