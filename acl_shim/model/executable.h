#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "acl_shim/model/recording.h"
#include "acl_shim/runtime/context.h"

namespace acl_shim::model {

// An ended model, ready to run: as one device graph where it can, and by the scheduler otherwise.
class Executable : public std::enable_shared_from_this<Executable> {
 public:
  // Follows ACL_SHIM_MODELS.
  Executable(std::shared_ptr<const Recording> recording, std::uint32_t model_id,
             const Context& context);

  // Never waits for the device.
  void execute(Stream& stream);

  bool is_graph() const { return graph_ != nullptr; }
  const std::string& why_not_a_graph() const { return why_not_a_graph_; }

 private:
  void lower(Device& device);

  const std::shared_ptr<const Recording> recording_;
  std::optional<FailureWord> missed_end_;
  Plan plan_;
  Hazards hazards_ = 0;
  std::unique_ptr<Graph> graph_;
  std::string why_not_a_graph_;

  // Executions share flags, words and staging, so each follows the one before.
  std::mutex mutex_;
  std::shared_ptr<Milestone> previous_end_;
  std::int32_t previous_stream_id_ = -1;
};

}  // namespace acl_shim::model
