// 32 threads that run each instruction together, and part and meet again at branches.
#pragma once

#include <array>
#include <bit>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gpusim/ptx/block.h"
#include "gpusim/ptx/buffer.h"
#include "gpusim/ptx/program.h"

namespace gpusim::ptx {

template <class Body>
[[gnu::always_inline]] inline void for_each_lane(Mask lanes, Body body) {
  for (; lanes != 0; lanes &= lanes - 1) {
    body(std::countr_zero(lanes));
  }
}

template <class Test>
Mask lanes_where(Mask lanes, Test test) {
  Mask found = 0;
  for_each_lane(lanes, [&](int lane) { found |= Mask{test(lane)} << lane; });
  return found;
}

constexpr bool has_lane(Mask lanes, int lane) { return (lanes >> lane & 1) != 0; }

class Warp {
 public:
  enum class Turn { kIdle, kRan, kPolled };
  enum Access { kLoad = 1, kStore = 2, kUpdate = kLoad | kStore };
  using Pointers = std::array<std::byte*, kWarpSize>;

  // A cp.async that its thread has not waited for.
  struct PendingCopy {
    int lane = 0;
    uint32_t bytes = 0;
    std::byte* to = nullptr;
    std::array<std::byte, 16> data{};
    int commits = 0;  // since it started
  };

  Warp(Block& block, uint32_t first_thread) : block_(block), first_thread_(first_thread) {}

  void reset();
  // Runs until every lane waits or has exited, or for a bounded number of instructions.
  Turn take_turn();
  void pass_barrier(uint32_t id, const Block::Barrier& barrier);
  std::string describe_wait() const;

  // The rest is for instructions.
  Block& block() const { return block_; }
  const Launch& launch() const { return block_.grid().launch; }
  const Environment& environment() const { return block_.grid().environment; }
  uint32_t thread(int lane) const { return first_thread_ + lane; }
  Mask live_lanes() const { return live_; }

  const uint64_t* read(Operand operand) const {
    return (operand.constant ? constants_ : registers_) + operand.offset;
  }
  uint64_t* write(Operand operand) const { return registers_ + operand.offset; }
  Mask read_predicate(Operand operand) const {
    return static_cast<Mask>(*read(operand)) ^ (operand.negated ? kAllLanes : 0);
  }
  void write_predicate(Operand operand, Mask lanes, Mask value) const {
    *write(operand) = (*write(operand) & ~lanes) | (value & lanes);
  }
  Mask& carry() { return carry_; }
  std::vector<PendingCopy>& pending_copies() { return pending_copies_; }

  void jump(Mask lanes, uint32_t target);
  void call(Mask lanes, const Function& callee, const Call& call);
  void return_to_caller(Mask lanes);
  void exit(Mask lanes);
  void wait_at_barrier(Mask lanes, uint32_t id);
  // Whether each live lane of `members` is here. If not, the instruction runs again when it is.
  bool gather(Mask members);
  // Marks a read that may be part of a spin loop.
  void note_poll() { ++polls_; }
  // Ends the turn, as this path waits for something that another warp or path will do.
  void yield() { turn_limit_ = 0; }

  uint32_t frame_address() const { return current_.frame->local_begin; }
  std::byte* frame_memory(int lane) const { return local(lane) + frame_address(); }
  // Checks one thread's access, and returns where its bytes are.
  std::byte* locate(int lane, Space space, uint64_t address, uint32_t bytes, Access access);
  // The same for an instruction whose address is in[0]. Counts the traffic.
  void locate_all(const Instruction& instruction, Mask lanes, uint32_t bytes, Access access,
                  Pointers& pointers);

 private:
  struct Frame {
    Frame(const Function& code, std::shared_ptr<Frame> parent, const Instruction* site);

    const Function& function;
    Buffer registers;
    std::shared_ptr<Frame> caller;
    const Instruction* call_site;
    uint32_t depth;
    uint32_t local_begin;
    uint32_t local_end;
  };

  static constexpr uint32_t kRunnable = UINT32_MAX;
  static constexpr uint32_t kGathering = UINT32_MAX - 1;

  // Lanes that are at the same place.
  struct Path {
    const Instruction* next = nullptr;
    Mask lanes = 0;
    std::shared_ptr<Frame> frame;
    uint32_t wait = kRunnable;  // or the number of a barrier
  };

  // Addresses that one check covers.
  struct Span {
    uint64_t begin = 0;
    uint64_t size = 0;
    std::byte* data = nullptr;
    uint64_t lane_stride = 0;
    bool global = false;

    std::byte* at(uint64_t address, int lane) const {
      return data + (address - begin) + lane_stride * lane;
    }
  };

  Span span_around(int lane, Space space, uint64_t address, uint32_t bytes, Access access);
  void begin();
  void park(Path path);
  void divert(Path path);
  bool resume(bool at_random);
  bool release_warp_barriers();
  void run_path(uint32_t& executed);
  std::byte* local(int lane) const { return stack_->data() + size_t{stack_bytes_} * lane; }
  std::string describe(const Instruction& instruction, int lane) const;

  Block& block_;
  uint32_t first_thread_;
  bool begun_ = false;
  Mask live_ = 0;
  Mask carry_ = 0;
  Path current_;
  std::vector<Path> parked_;
  uint64_t* registers_ = nullptr;
  const uint64_t* constants_ = nullptr;
  std::optional<Buffer> stack_;
  uint32_t stack_bytes_ = 0;
  uint32_t polls_ = 0;
  uint32_t turn_limit_ = 0;
  bool spinning_ = false;
  std::vector<PendingCopy> pending_copies_;
  std::optional<int> faulting_lane_;
};

// Writes what bar.red returns.
void write_barrier_result(Warp& warp, const Instruction& instruction, Mask lanes,
                          const Block::Barrier& barrier);
void synchronise_warp(Warp& warp, const Instruction& instruction, Mask lanes);

}  // namespace gpusim::ptx
