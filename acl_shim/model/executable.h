#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "acl_shim/model/recording.h"
#include "acl_shim/model/task_group.h"
#include "acl_shim/runtime/brake.h"

namespace acl_shim::model {

// ACL_SHIM_MODELS. Fails on a bad value.
std::string wanted_way();

// An ended model, ready to run: as one device graph where it can, and by the scheduler otherwise.
class Executable : public std::enable_shared_from_this<Executable> {
 public:
  // Follows ACL_SHIM_MODELS.
  Executable(std::shared_ptr<const Recording> recording, std::uint32_t model_id,
             const Context& context);

  // Never waits for the device.
  void execute(Stream& stream);

  // Empty if it is one.
  std::optional<std::string> why_not_a_graph();

 private:
  // The model with one version of each task group.
  struct Edition {
    GroupContents groups;
    Hazards hazards = 0;
    Allocations lent_memory;
    std::unique_ptr<Graph> graph;
    std::string why_not_a_graph;
  };

  // `outdated`, if given, has no launch left to make.
  std::shared_ptr<const Edition> make_edition(Graph* outdated) const;
  void lower(const Plan& plan, Graph* outdated, Edition& edition) const;
  void follow_updates();
  void follow_earlier_executions(Stream& stream);

  const std::shared_ptr<const Recording> recording_;
  Device& device_;
  const std::string wanted_way_;
  std::optional<FailureWord> missed_end_;
  std::optional<FailureWord> task_fault_;
  Plan plan_;
  Allocations lent_memory_;       // Outside the task groups.
  std::shared_ptr<Brake> brake_;  // If it has a loop.

  std::mutex mutex_;
  std::shared_ptr<const Edition> edition_;
  // Executions share flags, words and staging, so each follows those before. An abort can break
  // that chain, so the latest end on each stream is kept.
  std::vector<std::shared_ptr<Milestone>> ends_;
};

}  // namespace acl_shim::model
