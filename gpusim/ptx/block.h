// A kernel's launch, and what the warps of one of its blocks share.
#pragma once

#include <array>
#include <functional>
#include <memory>
#include <random>
#include <vector>

#include "gpusim/control.h"
#include "gpusim/fault.h"
#include "gpusim/memory.h"
#include "gpusim/ptx/buffer.h"
#include "gpusim/ptx/program.h"
#include "gpusim/text.h"

namespace gpusim::ptx {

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

// What a kernel reaches outside itself.
struct Environment {
  Memory& memory;
  Counters& counters;
  std::minstd_rand& random;
  // `thread` is unique within the launch.
  std::function<void(uint64_t handle, uint32_t value, uint64_t thread)> set_condition;
  std::function<void(std::string text)> print;
};

// What all its blocks share.
struct LaunchState {
  const Launch& launch;
  Environment environment;
  std::vector<Extent> thread_positions{};
};

class Block {
 public:
  struct Barrier {
    uint32_t arrived = 0;
    uint32_t expected = 0;  // 0 stands for every thread that has not exited
    uint32_t votes = 0;
  };

  explicit Block(const LaunchState& grid)
      : grid_(grid), shared_(kDynamicSharedBase + grid.launch.dynamic_shared_bytes) {}

  const LaunchState& grid() const { return grid_; }
  uint64_t index() const { return index_; }
  const Extent& position() const { return position_; }
  std::byte* shared() const { return shared_.data(); }
  void retire(uint32_t threads) { live_threads_ -= threads; }

  void arrive(uint32_t barrier, uint32_t threads, uint32_t expected, uint32_t votes) {
    if (barrier >= barriers_.size()) {
      throw Fault{Fault::kDivergence, concat("there is no barrier ", barrier)};
    }
    barriers_[barrier].arrived += threads;
    barriers_[barrier].expected = expected;
    barriers_[barrier].votes += votes;
  }

 protected:
  const LaunchState& grid_;
  Buffer shared_;
  std::array<Barrier, 16> barriers_{};
  uint64_t index_ = 0;
  Extent position_{};
  uint32_t live_threads_ = 0;
};

}  // namespace gpusim::ptx
