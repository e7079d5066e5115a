#include "gpusim/ptx/warp.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "gpusim/fault.h"
#include "gpusim/text.h"

namespace gpusim::ptx {
namespace {

constexpr uint32_t kTurnInstructions = 4096;
constexpr uint32_t kPollsOfASpinLoop = 16;
constexpr uint32_t kCallStackBytes = 16 << 10;
constexpr uint32_t kFrameAlignment = 64;

uint32_t frame_bytes(const Function& function) {
  return (function.local_bytes + kFrameAlignment - 1) / kFrameAlignment * kFrameAlignment;
}

std::string to_text(const Extent& position) {
  return concat("(", position[0], ",", position[1], ",", position[2], ")");
}

}  // namespace

Warp::Frame::Frame(const Function& code, std::shared_ptr<Frame> parent, const Instruction* site)
    : function(code),
      registers(code.register_words * sizeof(uint64_t)),
      caller(std::move(parent)),
      call_site(site),
      depth(caller ? caller->depth + 1 : 0),
      local_begin(caller ? caller->local_begin + frame_bytes(caller->function) : 0),
      local_end(local_begin + code.local_bytes) {}

void Warp::reset() {
  begun_ = false;
  spinning_ = false;
  pending_copies_.clear();
  live_ = static_cast<Mask>(low_bits(volume(launch().block) - first_thread_));
}

// Storage is taken as late as this, so that warps which never wait all reuse the same.
void Warp::begin() {
  const Function& kernel = launch().program->kernel();
  begun_ = true;
  stack_bytes_ = frame_bytes(kernel) + kCallStackBytes + kFrameAlignment;
  stack_.emplace(size_t{stack_bytes_} * kWarpSize);
  if (kernel.local_bytes > 0) {
    for_each_lane(live_, [&](int lane) { std::memset(local(lane), kPoison, kernel.local_bytes); });
  }
  park({kernel.code.data(), live_, std::make_shared<Frame>(kernel, nullptr, nullptr)});
}

void Warp::park(Path path) {
  const auto at_barrier = [](const Path& p) { return p.wait < kGathering; };
  for (Path& other : parked_) {
    if (other.next == path.next && other.frame == path.frame &&
        (other.wait == path.wait || (!at_barrier(other) && !at_barrier(path)))) {
      other.lanes |= path.lanes;
      other.wait = at_barrier(path) ? path.wait : kRunnable;
      return;
    }
  }
  parked_.push_back(std::move(path));
}

void Warp::divert(Path path) {
  current_.lanes &= ~path.lanes;
  park(std::move(path));
}

// Lanes may meet at different bar.warp.sync instructions.
bool Warp::release_warp_barriers() {
  const auto at_warp_barrier = [](const Path& path) {
    return path.wait == kGathering && path.next->run == synchronise_warp;
  };
  Mask present = ~live_;
  for (const Path& path : parked_) {
    present |= at_warp_barrier(path) ? path.lanes : 0;
  }
  bool released = false;
  for (Path& path : parked_) {
    if (at_warp_barrier(path)) {
      registers_ = reinterpret_cast<uint64_t*>(path.frame->registers.data());
      constants_ = path.frame->function.constants.data();
      const auto members = static_cast<Mask>(read(path.next->in[0])[std::countr_zero(path.lanes)]);
      if ((members & ~present) == 0) {
        ++path.next;
        path.wait = kRunnable;
        released = true;
      }
    }
  }
  return released;
}

bool Warp::resume(bool at_random) {
  if (at_random) {
    std::shuffle(parked_.begin(), parked_.end(), environment().random);
  }
  const auto urgency = [&](const Path& path) {
    return at_random ? 0 : uint64_t{~path.frame->depth} << 32 | path.next->rank;
  };
  auto best = parked_.end();
  for (auto path = parked_.begin(); path != parked_.end(); ++path) {
    if (path->wait == kRunnable && (best == parked_.end() || urgency(*path) < urgency(*best))) {
      best = path;
    }
  }
  if (best == parked_.end()) {
    return release_warp_barriers() && resume(false);
  }
  current_ = std::move(*best);
  parked_.erase(best);
  registers_ = reinterpret_cast<uint64_t*>(current_.frame->registers.data());
  constants_ = current_.frame->function.constants.data();
  return true;
}

void Warp::run_path(uint32_t& executed) {
  const Instruction* instruction = nullptr;
  try {
    do {
      instruction = current_.next++;
      ++executed;
      const Mask lanes = instruction->guarded ? current_.lanes & read_predicate(instruction->guard)
                                              : current_.lanes;
      if (lanes != 0) {
        instruction->run(*this, *instruction, lanes);
      }
    } while (!instruction->ends_block ||
             (parked_.empty() && current_.lanes != 0 && executed < turn_limit_));
  } catch (Fault& fault) {
    fault.message +=
        ", " + describe(*instruction, faulting_lane_.value_or(std::countr_zero(current_.lanes)));
    throw;
  }
  Path stopped = std::exchange(current_, {});
  if (stopped.lanes != 0) {
    park(std::move(stopped));
  }
}

Warp::Turn Warp::take_turn() {
  if (!begun_) {
    begin();
  }
  polls_ = 0;
  turn_limit_ = kTurnInstructions;
  uint32_t executed = 0;
  // A spinning path must not starve the one that it waits for.
  while (executed < turn_limit_ && resume(executed == 0 && spinning_)) {
    run_path(executed);
  }
  environment().counters.instructions += executed;
  if (live_ == 0) {
    stack_.reset();
  }
  const bool polled = executed >= kTurnInstructions && polls_ >= kPollsOfASpinLoop;
  spinning_ = polled || turn_limit_ == 0;
  if (polled) {
    return Turn::kPolled;
  }
  return executed == 0 ? Turn::kIdle : Turn::kRan;
}

void Warp::jump(Mask lanes, uint32_t target) {
  const Instruction* next = &current_.frame->function.code[target];
  if (lanes == current_.lanes) {
    current_.next = next;
  } else {
    divert({next, lanes, current_.frame});
  }
}

void Warp::call(Mask lanes, const Function& callee, const Call& call) {
  auto frame = std::make_shared<Frame>(callee, current_.frame, current_.next - 1);
  if (frame->local_end > stack_bytes_ || frame->depth > kCallStackBytes / sizeof(void*)) {
    throw Fault{Fault::kOutOfBounds, "the call stack overflows"};
  }
  if (call.arguments.size() != callee.parameters.size() ||
      call.results.size() != callee.results.size()) {
    throw Fault{Fault::kTrap, "the call does not match the function's parameters"};
  }
  for_each_lane(lanes, [&](int lane) {
    for (size_t index = 0; index < call.arguments.size(); ++index) {
      std::memcpy(local(lane) + frame->local_begin + callee.parameters[index].offset,
                  frame_memory(lane) + call.arguments[index].offset, callee.parameters[index].size);
    }
  });
  divert({callee.code.data(), lanes, std::move(frame)});
}

void Warp::return_to_caller(Mask lanes) {
  const Frame& frame = *current_.frame;
  if (frame.caller == nullptr) {
    exit(lanes);
    return;
  }
  const std::vector<Slot>& results = frame.call_site->call->results;
  for_each_lane(lanes, [&](int lane) {
    for (size_t index = 0; index < results.size(); ++index) {
      std::memcpy(local(lane) + frame.caller->local_begin + results[index].offset,
                  frame_memory(lane) + frame.function.results[index].offset, results[index].size);
    }
  });
  divert({frame.call_site + 1, lanes, frame.caller});
}

void Warp::exit(Mask lanes) {
  current_.lanes &= ~lanes;
  live_ &= ~lanes;
  block_.retire(std::popcount(lanes));
  for (Path& path : parked_) {
    if (path.wait == kGathering) {
      path.wait = kRunnable;
    }
  }
}

void Warp::wait_at_barrier(Mask lanes, uint32_t id) {
  divert({current_.next, lanes, current_.frame, id});
}

void Warp::pass_barrier(uint32_t id, const Block::Barrier& barrier) {
  for (Path& path : parked_) {
    if (path.wait == id) {
      path.wait = kRunnable;
      registers_ = reinterpret_cast<uint64_t*>(path.frame->registers.data());
      write_barrier_result(*this, path.next[-1], path.lanes, barrier);
    }
  }
}

bool Warp::gather(Mask members) {
  if ((members & live_ & ~current_.lanes) == 0) {
    return true;
  }
  divert({current_.next - 1, current_.lanes, current_.frame, kGathering});
  return false;
}

std::string Warp::describe(const Instruction& instruction, int lane) const {
  return concat("at '", instruction.text, "' in thread ",
                to_text(block_.grid().thread_positions[thread(lane % kWarpSize)]), " of block ",
                to_text(block_.position()));
}

std::string Warp::describe_wait() const {
  const Path& path = parked_.front();
  return describe(path.next[path.wait == kGathering ? 0 : -1], std::countr_zero(path.lanes));
}

}  // namespace gpusim::ptx
