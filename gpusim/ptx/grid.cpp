#include "gpusim/ptx/grid.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>

#include "gpusim/fault.h"
#include "gpusim/ptx/warp.h"

namespace gpusim::ptx {

constexpr size_t kMaxResidentBlocks = 512;

class RunningBlock : public Block {
 public:
  enum class State { kRunning, kPolling, kFinished };

  explicit RunningBlock(const LaunchState& grid) : Block(grid) {
    for (uint32_t first = 0; first < volume(grid.launch.block); first += kWarpSize) {
      warps_.push_back(std::make_unique<Warp>(*this, first));
    }
  }

  void start(uint64_t index) {
    const Launch& launch = grid_.launch;
    index_ = index;
    position_ = coordinates(index, launch.grid);
    live_threads_ = static_cast<uint32_t>(volume(launch.block));
    barriers_ = {};
    std::memset(shared_.data() + kStaticSharedBase, kPoison, launch.program->static_shared_bytes());
    std::memset(shared_.data() + kDynamicSharedBase, kPoison, launch.dynamic_shared_bytes);
    for (const auto& warp : warps_) {
      warp->reset();
    }
  }

  // Gives each warp a turn, in a random order.
  State run_round() {
    std::shuffle(warps_.begin(), warps_.end(), grid_.environment.random);
    bool progressed = false;
    bool polling = false;
    for (const auto& warp : warps_) {
      const Warp::Turn turn = warp->take_turn();
      progressed |= turn != Warp::Turn::kIdle;
      polling |= turn == Warp::Turn::kPolled;
      // Named barriers serve a few warps at a time, so each must open before the next warp comes.
      if (turn != Warp::Turn::kIdle && live_threads_ > 0) {
        release_barriers();
      }
    }
    if (live_threads_ == 0) {
      return State::kFinished;
    }
    if (!progressed) {
      const auto stuck = std::find_if(warps_.begin(), warps_.end(),
                                      [](const auto& warp) { return warp->live_lanes() != 0; });
      throw Fault{Fault::kDivergence,
                  "threads wait for others that never arrive, " + (*stuck)->describe_wait()};
    }
    return polling ? State::kPolling : State::kRunning;
  }

 private:
  void release_barriers() {
    for (uint32_t id = 0; id < barriers_.size(); ++id) {
      const Barrier& barrier = barriers_[id];
      if (barrier.arrived > 0 && (barrier.arrived >= live_threads_ ||
                                  (barrier.expected > 0 && barrier.arrived >= barrier.expected))) {
        for (const auto& warp : warps_) {
          warp->pass_barrier(id, barrier);
        }
        barriers_[id] = {};
      }
    }
  }

  std::vector<std::unique_ptr<Warp>> warps_;
};

Grid::Grid(const Launch& launch, BlockSelection selection, Environment environment)
    : state_{launch, std::move(environment)},
      leading_blocks_(std::min(selection.first, volume(launch.grid))),
      block_count_(leading_blocks_ +
                   std::min(selection.last, volume(launch.grid) - leading_blocks_)) {
  for (uint32_t thread = 0; thread < volume(launch.block); ++thread) {
    state_.thread_positions.push_back(coordinates(thread, launch.block));
  }
  if (block_count_ > 1) {
    std::uniform_int_distribution<uint64_t> pick(0, block_count_ - 1);
    first_ = pick(state_.environment.random);
    do {
      stride_ = pick(state_.environment.random);
    } while (std::gcd(stride_, block_count_) != 1);
  }
}

Grid::~Grid() = default;

uint64_t Grid::shuffled(uint64_t turn) const {
  return static_cast<uint64_t>((static_cast<__uint128_t>(turn) * stride_ + first_) % block_count_);
}

void Grid::stop_shuffling() {
  for (uint64_t turn = 0; shuffling_ && turn < started_; ++turn) {
    started_early_.insert(shuffled(turn));
  }
  shuffling_ = false;
}

void Grid::start_block() {
  uint64_t index = shuffled(started_++);
  if (!shuffling_) {
    do {
      index = next_in_order_++;
    } while (started_early_.contains(index));
  }
  if (index >= leading_blocks_) {
    index += volume(state_.launch.grid) - block_count_;
  }
  resident_.push_front(spare_ ? std::move(spare_) : std::make_unique<RunningBlock>(state_));
  resident_.front()->start(index);
}

bool Grid::run(uint64_t budget) {
  const uint64_t& executed = state_.environment.counters.instructions;
  for (const uint64_t limit = executed + budget; executed < limit;) {
    if (resident_.empty()) {
      if (started_ == block_count_) {
        return true;
      }
      start_block();
    }
    const RunningBlock::State state = resident_.front()->run_round();
    if (state == RunningBlock::State::kRunning) {
      continue;
    }
    spare_ = std::move(resident_.front());
    resident_.pop_front();
    if (state == RunningBlock::State::kPolling) {
      resident_.push_back(std::move(spare_));
      stop_shuffling();
      if (started_ < block_count_ && resident_.size() < kMaxResidentBlocks) {
        start_block();
      }
    }
  }
  return false;
}

}  // namespace gpusim::ptx
