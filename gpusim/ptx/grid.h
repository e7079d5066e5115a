// One kernel launch in progress.
#pragma once

#include <array>
#include <deque>
#include <functional>
#include <memory>
#include <random>
#include <unordered_set>
#include <vector>

#include "gpusim/control.h"
#include "gpusim/memory.h"
#include "gpusim/ptx/buffer.h"
#include "gpusim/ptx/program.h"

namespace gpusim::ptx {

class Grid;
class Warp;

using Extent = std::array<uint32_t, 3>;

constexpr uint64_t volume(const Extent& extent) {
  return uint64_t{extent[0]} * extent[1] * extent[2];
}

constexpr Extent coordinates(uint64_t index, const Extent& extent) {
  return {static_cast<uint32_t>(index % extent[0]),
          static_cast<uint32_t>(index / extent[0] % extent[1]),
          static_cast<uint32_t>(index / extent[0] / extent[1])};
}

// A library's kernel, which has no PTX. Other work may run between its two steps.
class ModelledKernel {
 public:
  virtual ~ModelledKernel() = default;
  virtual const char* name() const = 0;
  // `run` tells apart the runs that are in progress.
  virtual void begin(Memory& memory, uint64_t run) const = 0;
  virtual void finish(Memory& memory, uint64_t run) const = 0;
};

struct Launch {
  std::string name() const { return modelled == nullptr ? program->name() : modelled->name(); }

  Program* program = nullptr;
  Extent grid{};
  Extent block{};
  uint32_t dynamic_shared_bytes = 0;
  int device = 0;
  std::vector<std::byte> arguments;
  std::shared_ptr<const ModelledKernel> modelled = nullptr;  // instead of a program
};

struct BlockSelection {
  uint64_t first = UINT64_MAX;
  uint64_t last = 0;
};

// What a kernel reaches outside itself.
struct Environment {
  Memory& memory;
  Counters& counters;
  std::minstd_rand& random;
  // `thread` is unique within the launch.
  std::function<void(uint64_t handle, uint32_t value, uint64_t thread)> set_condition;
  std::function<void(std::string text)> print;
};

class Block {
 public:
  enum class State { kRunning, kPolling, kFinished };

  struct Barrier {
    uint32_t arrived = 0;
    uint32_t expected = 0;  // 0 stands for every thread that has not exited
    uint32_t votes = 0;
  };

  explicit Block(Grid& grid);
  ~Block();
  Block(const Block&) = delete;
  Block& operator=(const Block&) = delete;

  void start(uint64_t index);
  // Gives each warp a turn, in a random order.
  State run_round();

  Grid& grid() const { return grid_; }
  uint64_t index() const { return index_; }
  const Extent& position() const { return position_; }
  std::byte* shared() const { return shared_.data(); }
  void arrive(uint32_t barrier, uint32_t threads, uint32_t expected, uint32_t votes);
  void retire(uint32_t threads) { live_threads_ -= threads; }

 private:
  bool release_barriers();

  Grid& grid_;
  Buffer shared_;
  std::vector<std::unique_ptr<Warp>> warps_;
  std::array<Barrier, 16> barriers_{};
  uint64_t index_ = 0;
  Extent position_{};
  uint32_t live_threads_ = 0;
};

// Blocks run one at a time, in a random order. Once one seems to wait for another, as in CUB's
// scans, the rest start in ascending order and share the time, as they do on a GPU.
class Grid {
 public:
  Grid(const Launch& launch, BlockSelection selection, Environment environment);

  // Runs about `budget` warp instructions, and returns whether it has finished. Throws Fault.
  bool run(uint64_t budget);

  const Launch& launch() const { return launch_; }
  const Environment& environment() const { return environment_; }
  const Extent& thread_position(uint32_t thread) const { return thread_positions_[thread]; }

 private:
  uint64_t shuffled(uint64_t turn) const;
  void start_block();
  void stop_shuffling();

  const Launch& launch_;
  Environment environment_;
  std::vector<Extent> thread_positions_;
  uint64_t leading_blocks_;
  uint64_t block_count_;
  uint64_t started_ = 0;
  uint64_t stride_ = 1;
  uint64_t first_ = 0;
  bool shuffling_ = true;
  uint64_t next_in_order_ = 0;
  std::unordered_set<uint64_t> started_early_;
  std::deque<std::unique_ptr<Block>> resident_;
  std::unique_ptr<Block> spare_;
};

}  // namespace gpusim::ptx
