#pragma once

#include <list>
#include <map>
#include <memory>

#include "acl/acl_mdl.h"
#include "acl_shim/graph/execution_order.h"
#include "acl_shim/offline/model_memory.h"

namespace acl_shim::offline {

// Work memory at which executions take turns.
class WorkMemory {
 public:
  explicit WorkMemory(std::unique_ptr<ModelMemory> memory = {}) : memory_(std::move(memory)) {}

  // It moves if it is smaller than that.
  MemoryAccess access(const Context& context, std::size_t size);

  // False if a turn on another stream may be waiting for the program, and so for this one.
  bool is_open_to(const Stream& stream) const;
  void begin_turn(Stream& stream) { order_.follow_earlier(stream); }
  void end_turn(Stream& stream);

 private:
  std::unique_ptr<ModelMemory> memory_;
  model::ExecutionOrder order_;
  std::int32_t latest_stream_ = -1;
  std::shared_ptr<Milestone> end_behind_kernel_;  // Of the latest turn, if such a kernel may spin.
};

// A model has one, and more only for captures and for streams that are held up.
class WorkMemories {
 public:
  explicit WorkMemories(std::unique_ptr<ModelMemory> first) {
    live_.emplace_back(std::move(first));
  }

  WorkMemory& for_stream(const Stream& stream);

 private:
  std::list<WorkMemory> live_;
  // A captured model keeps what it was given, so only that of the latest is needed here.
  aclmdlRI capture_ = nullptr;
  std::map<std::int32_t, WorkMemory> captured_;  // By stream.
};

}  // namespace acl_shim::offline
