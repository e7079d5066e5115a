// Which streams record instead of running, and what each model does when it is executed.
#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <variant>
#include <vector>

#include "acl/acl.h"
#include "tools/recorder/contents.h"
#include "tools/recorder/copies.h"

namespace aclshim::recorder {

// What a task does to the contents of memory.
using Effect = std::function<void(Certainty)>;

class Models {
 public:
  // The last is a model that this one runs, or one of its parts.
  using Step = std::variant<Effect, Readback, aclmdlRI>;

  struct Execution {
    std::vector<Effect> effects;
    std::vector<Readback> readbacks;
    bool is_straight = true;  // Each effect happens once, in this order.
  };

  // The model that takes the stream's work, if it is not run at once.
  std::optional<aclmdlRI> recording_on(aclrtStream stream) const;

  void note_capture() { has_captured_ = true; }
  void bind(aclrtStream stream, aclmdlRI model);
  void unbind(aclrtStream stream);
  void begin_group(aclrtStream stream, aclmdlRI model);
  void end_group(aclrtStream stream, aclmdlRI model, aclrtTaskGrp group);
  void begin_update(aclrtStream stream, aclrtTaskGrp group);
  void end_update(aclrtStream stream);
  void add(aclmdlRI model, Step step);
  void add_branch(aclmdlRI model, aclmdlRI branch);
  void destroy(aclmdlRI model);

  Execution execution_of(aclmdlRI model) const;

 private:
  struct Model {
    std::vector<Step> steps;
    std::vector<aclmdlRI> parts;  // Its branches and task groups.
    bool is_straight = true;
  };

  void collect(aclmdlRI model, Execution& execution, std::set<aclmdlRI>& callers) const;
  void erase(aclmdlRI model);

  std::atomic<bool> has_captured_ = false;
  mutable std::mutex mutex_;
  std::map<aclmdlRI, Model> models_;
  std::map<aclrtStream, aclmdlRI> bound_;
  std::map<aclrtStream, aclmdlRI> updating_;
  std::map<aclrtStream, std::size_t> open_groups_;  // The first step of each.
};

}  // namespace aclshim::recorder
