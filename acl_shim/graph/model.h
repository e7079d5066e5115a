#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <thread>
#include <unordered_map>
#include <vector>

#include "acl_shim/base/handle_table.h"
#include "acl_shim/graph/executable.h"
#include "acl_shim/runtime/streams/event.h"

// A model while a program defines, runs and destroys it, and the streams that feed it.
// One lock guards all of this: adding work is cheap, and a wait can tie any two streams together.
namespace acl_shim::model {

struct Model;

struct Condition {
  std::weak_ptr<Model> root;
  std::uint64_t* word = nullptr;
};

struct Model : std::enable_shared_from_this<Model> {
  enum class State {
    kAwaitingCapture,  // A branch that has not been captured.
    kCapturing,
    kBuilding,
    kEnding,  // It is being lowered, outside the lock.
    kEnded,
    kDestroyed,
  };

  // The records of one event that a built model's next wait binds to.
  struct OpenJoin {
    std::uint32_t join = 0;
    bool recorded = false;
    bool awaited = false;
    // A wait came before the first record, or was followed by a reset.
    bool expects_more = false;
    // The join before, if it expects more: it takes these records if no wait does.
    std::optional<std::uint32_t> fallback;
    std::unordered_map<std::uint32_t, std::size_t> latest_waits;  // A step's index, by lane.
  };

  bool is_branch() const { return root != this; }

  std::uint32_t id = 0;
  aclmdlRI handle = nullptr;
  std::shared_ptr<Context> context;
  State state = State::kAwaitingCapture;
  bool is_built = false;
  std::shared_ptr<Definition> definition = std::make_shared<Definition>();
  std::vector<std::shared_ptr<Stream>> streams;  // By lane; null once the stream has left.

  // Of a captured model.
  Model* root = this;
  int branch_depth = 0;
  aclmdlRICaptureMode mode = ACL_MODEL_RI_CAPTURE_MODE_GLOBAL;
  std::thread::id capturing_thread;

  // Of a built model.
  std::unordered_map<std::shared_ptr<Event>, OpenJoin> open_joins;
  bool has_end_task = false;
  bool lost_a_stream = false;  // After it ended.

  // Of a root, for itself and all its branches.
  std::vector<std::shared_ptr<Model>> branches;
  std::vector<std::pair<aclmdlRICondHandle, std::shared_ptr<Allocation>>> conditions;
  std::vector<aclrtTaskGrp> task_groups;
  std::size_t task_count = 0;
  int call_depth = 0;
  std::string spoiled_by;  // Empty while the capture is usable.
  std::shared_ptr<Executable> executable;
};

// A stream's place in a model.
struct Attachment {
  Model* model;
  std::uint32_t lane;
};

// The tasks that a stream has taken since a task group, or an update of one, began.
struct Collection {
  std::shared_ptr<Stream> stream;
  std::shared_ptr<TaskList> list = std::make_shared<TaskList>();
  aclrtTaskGrp updated = nullptr;  // Null for a new group.
};

using Lock = std::unique_lock<std::mutex>;
using Memory = std::span<const std::shared_ptr<Allocation>>;

Lock lock_models();
inline constinit HandleTable<std::shared_ptr<Model>> model_handles(HandleKind::kModel);
inline constinit HandleTable<Condition> condition_handles(HandleKind::kCondition);

// The functions that take a Lock need it held.

std::shared_ptr<Model> create_model(const Lock& lock, std::shared_ptr<Context> context);
// Fails unless the handle is live.
std::shared_ptr<Model> find_model(const Lock& lock, aclmdlRI handle);

// Null if the stream is live.
const Attachment* find_attachment(const Lock& lock, const Stream& stream);
Attachment attach(const Lock& lock, Model& model, std::shared_ptr<Stream> stream, bool is_head);
void detach(const Lock& lock, Model& model, std::uint32_t lane);
void detach_all(const Lock& lock, Model& model);

// Null unless the stream is collecting.
Collection* find_collection(const Lock& lock, const Stream& stream);
// `updated` is null for a new group.
void start_collecting(const Lock& lock, const std::shared_ptr<Stream>& stream,
                      aclrtTaskGrp updated);
// These drop what has been collected.
void stop_collecting(const Lock& lock, const Stream& stream);
void stop_all_collecting(const Lock& lock, DeviceFilter device);

void require_not_collecting(const Lock& lock, const Stream& stream);
// Fails if the stream belongs to a model, or is updating one.
void require_live(const Lock& lock, const Stream& stream);
// Fails unless the stream is capturing, outside any task group.
Attachment capturing_attachment(const Lock& lock, const Stream& stream);

// Fails unless the model can take `task_count` more tasks now.
void require_room(const Lock& lock, const Model& model, std::size_t task_count);
// `weight` is what the step counts towards the limit on tasks.
void append(const Lock& lock, Attachment at, Step step, Memory memory = {}, std::size_t weight = 1);

}  // namespace acl_shim::model
