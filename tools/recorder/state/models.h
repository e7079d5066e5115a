// Which streams record instead of running, and what each model does when it is executed.
#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "acl/acl.h"
#include "tools/recorder/state/operation.h"

namespace aclshim::recorder {

// A model as it is now, with its branches, task groups and inner models.
// NOLINTNEXTLINE(bugprone-exception-escape): Json's destructor may allocate.
struct Execution {
  struct Task {
    Step step;
    Json::json_pointer place;  // In the description.
    // The tasks of one path run in order, and all of them or none. Those of path 0 run once.
    int path;
  };

  int number = 0;
  std::set<int> inner_numbers;
  std::vector<Task> tasks;
  Json description;  // Its steps have no tensors yet.
  int paths = 1;
  std::string missing;
};

class Models {
 public:
  // The model that takes the stream's work, if it is not run at once.
  std::optional<aclmdlRI> recording_on(aclrtStream stream) const;

  void note_capture() { has_captured_ = true; }
  void begin(aclmdlRI model);
  void bind(aclrtStream stream, aclmdlRI model, std::uint32_t flag);
  void unbind(aclrtStream stream);
  void begin_group(aclrtStream stream, aclmdlRI model);
  void end_group(aclrtStream stream, aclmdlRI model, aclrtTaskGrp group);
  void begin_update(aclrtStream stream, aclrtTaskGrp group);
  void end_update(aclrtStream stream, bool succeeded);
  // Gives the number of the model, or of the one that it is a part of.
  int add(aclmdlRI model, aclrtStream stream, Step step);
  void create_condition(aclmdlRI model, aclmdlRICondHandle condition, const void* word,
                        std::optional<std::uint64_t> assigned);
  void add_condition(aclmdlRI model, aclrtStream stream, const aclmdlRICondTaskParams& task);
  void destroy(aclmdlRI model);

  void create_event(aclrtEvent event, bool is_external);
  bool is_external(aclrtEvent event) const;

  Execution execution_of(aclmdlRI model) const;

 private:
  struct Model {
    int number = 0;
    aclmdlRI root = nullptr;  // Of a branch or a task group.
    std::vector<Step> steps;
    std::vector<Step> defaults;   // Of its conditions, at any depth.
    std::vector<aclmdlRI> parts;  // Its branches and task groups.
    std::vector<std::pair<aclrtStream, std::uint32_t>>
        streams;                                           // Of a built one, with their flags.
    std::map<aclrtStream, std::vector<Step>> open_groups;  // Or, of a task group, open updates.
    std::map<aclmdlRICondHandle, const void*> words;
  };
  class Collector;

  Model& find_or_begin(aclmdlRI model);
  Model& root_of(aclmdlRI model);
  Model& add_part(aclmdlRI parent, aclmdlRI part);
  void erase(aclmdlRI model);

  std::atomic<bool> has_captured_ = false;
  mutable std::mutex mutex_;
  int begun_ = 0;
  std::map<aclmdlRI, Model> models_;
  std::map<aclrtStream, aclmdlRI> bound_;
  std::map<aclrtStream, aclmdlRI> updating_;
  std::set<aclrtEvent> external_events_;
};

}  // namespace aclshim::recorder
