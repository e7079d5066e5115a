#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_set>
#include <variant>
#include <vector>

#include "acl/acl_rt.h"
#include "acl_shim/graph/task_group.h"
#include "acl_shim/runtime/streams/host_task.h"
#include "core/tasks/task.h"

// What a program put into a model, as plain data. Once the model has ended, only the contents of
// its task groups change.
namespace acl_shim::model {

struct Definition;

inline constexpr int kMaxNesting = 64;
inline constexpr std::size_t kMaxTasks = std::size_t{1} << 22;

// Events are resolved as they are added. A join ties the records that a wait binds to, to the waits
// that bind to them.
struct RecordStep {
  std::uint32_t join;
  // It joined after a record and a wait had already met, so the wait may well come before it.
  bool is_late = false;
};

struct WaitStep {
  std::uint32_t join;
  // Its stream resets the event afterwards, so that stream's next wait needs another record.
  bool consumes = false;
};

struct ConditionalStep {
  aclmdlRICondTaskType type;
  const std::uint64_t* word;
  std::vector<std::shared_ptr<const Definition>> branches;
};

// Another model, executed while this one took work.
struct CallStep {
  std::shared_ptr<const Definition> callee;
};

struct GroupStep {
  std::shared_ptr<const TaskGroup> group;
};

struct SwitchStep {
  const void* left;
  const void* right;
  aclrtCondition comparison;
  std::uint8_t width;
  std::uint32_t target_lane;
};

struct ActivateStep {
  std::uint32_t target_lane;
};

struct EndStep {};

using Step = std::variant<Task, HostTask, GroupStep, ConditionalStep, CallStep, WaitStep,
                          RecordStep, SwitchStep, ActivateStep, EndStep>;

// Work, as opposed to the steps that only order it.
inline bool is_work(const Step& step) {
  return std::holds_alternative<Task>(step) || std::holds_alternative<HostTask>(step) ||
         std::holds_alternative<GroupStep>(step) || std::holds_alternative<ConditionalStep>(step) ||
         std::holds_alternative<CallStep>(step);
}

// The lane that a switch or an activation starts.
inline std::optional<std::uint32_t> target_lane(const Step& step) {
  if (const auto* activate = std::get_if<ActivateStep>(&step)) {
    return activate->target_lane;
  }
  const auto* jump = std::get_if<SwitchStep>(&step);
  return jump != nullptr ? std::optional(jump->target_lane) : std::nullopt;
}

// One stream's share of a model. Every lane of a captured model is a head.
struct Lane {
  std::int32_t stream_id;
  bool is_head;
  std::vector<Step> steps;
};

struct WordDefault {
  const std::uint64_t* word;
  std::uint64_t value;
};

struct Definition {
  std::vector<Lane> lanes;
  std::uint32_t join_count = 0;
  std::vector<WordDefault> defaults;  // Written at the start of each execution.
  // What the steps touch, kept alive although the program may free it.
  std::unordered_set<std::shared_ptr<Allocation>> memory;
  std::unordered_set<std::shared_ptr<ExternalEvent>> external_records;
};

// The definition, and those of its branches and inner models, each once.
std::vector<const Definition*> with_inner_definitions(const Definition& definition);

}  // namespace acl_shim::model
