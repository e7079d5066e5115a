#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "acl_shim/graph/compile.h"
#include "acl_shim/graph/execution_order.h"
#include "acl_shim/graph/revocable_memory.h"

namespace acl_shim::model {

// ACL_SHIM_MODELS. Fails on a bad value.
std::string wanted_model_runner();

// An ended model, ready to run: as one device graph where it can, and by the scheduler otherwise.
class Executable : public std::enable_shared_from_this<Executable> {
 public:
  // Follows ACL_SHIM_MODELS. It may take the graph of `spare`, which must then never run again.
  Executable(std::shared_ptr<const Definition> definition, std::uint32_t model_id,
             const Context& context, Executable* spare = nullptr);

  // Never waits for the device. `memory` is what the tasks touch and the definition does not keep.
  void execute(Stream& stream, std::span<const MemoryAccess> memory = {});

  const Uses& uses() const { return *uses_; }

  // Empty if it is one.
  std::optional<std::string> why_not_a_graph();

 private:
  // The model with one version of each task group.
  struct Edition {
    GroupContents groups;
    JobTraits traits;
    RevocableMemory revocable;
    std::unique_ptr<DeviceGraph> graph;
    std::string why_not_a_graph;
  };

  class Execution;

  // `outdated`, if given, has no launch left to make.
  std::shared_ptr<Edition> make_edition(DeviceGraph* outdated) const;
  void lower(const TaskGraph& task_graph, DeviceGraph* outdated, Edition& edition) const;
  void follow_updates();
  DeviceGraph* reusable_graph() const;
  void expect_external_records(Stream& stream);

  const std::shared_ptr<const Definition> definition_;
  const std::uint32_t model_id_;
  const int device_id_;
  Device& device_;
  const std::string wanted_runner_;
  const std::shared_ptr<Uses> uses_ = std::make_shared<Uses>();
  CompiledModel compiled_;
  const bool loops_;
  std::shared_ptr<MemoryPool::Block> fault_word_;  // If it can fail.
  RevocableMemory revocable_;                      // Outside the task groups.
  std::vector<std::shared_ptr<ExternalEvent>> external_records_;

  std::mutex mutex_;
  std::shared_ptr<Edition> edition_;
  ExecutionOrder order_;  // Executions share flags, words and staging.
};

}  // namespace acl_shim::model
