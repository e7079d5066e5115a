#include "tools/aclshim/replay/model.h"

#include <functional>
#include <map>

#include "tools/aclshim/replay/media/vpc.h"
#include "tools/aclshim/replay/operator.h"

// Makes an ACL call that the model needs.
#define ACL_SHIM_BUILD_WITH(name, ...) \
  device_.require_accepted(ACL_SHIM_LOADED(device_, name)(__VA_ARGS__))
// Makes one when the builder is destroyed, in the reverse order.
#define ACL_SHIM_UNDO_WITH(name, ...) \
  undo_.emplace_back(std::bind_front(ACL_SHIM_LOADED(device_, name), __VA_ARGS__))

namespace aclshim {
namespace {

using format::Json;

// Workspaces are allocated during a capture.
constexpr aclmdlRICaptureMode kCaptureMode = ACL_MODEL_RI_CAPTURE_MODE_RELAXED;

// Owns the models that it makes, and all that they need.
class ModelBuilder {
 public:
  ModelBuilder(const ReplayDevice& device, const ReplayTensors& tensors, Precision precision)
      : device_(device), tensors_(tensors), precision_(precision), media_(device) {}
  ModelBuilder(const ModelBuilder&) = delete;
  ModelBuilder& operator=(const ModelBuilder&) = delete;
  ~ModelBuilder() {
    for (; !undo_.empty(); undo_.pop_back()) {
      undo_.back()();
    }
  }

  aclmdlRI make(const Json& description) {
    make_inner_models(description);
    return description.contains("streams") ? build(description) : capture(description);
  }

 private:
  // A stream's operators run one after another, so they share a workspace.
  struct Lane {
    aclrtStream stream;
    void* workspace = nullptr;
    std::uint64_t workspace_size = 0;
  };
  struct Model {
    aclmdlRI handle = nullptr;
    std::vector<Lane> lanes;
    std::map<std::size_t, aclrtEvent> events;
  };

  // They come first, so that they outlive the model that executes them.
  void make_inner_models(const Json& description) {
    for (const Json& step : description.at("steps")) {
      if (step.at("step") == "execute") {
        inner_[&step] = make(step.at("model"));
      } else if (step.at("step") == "condition") {
        for (const Json& branch : step.at("branches")) {
          make_inner_models(branch);
        }
      }
    }
  }

  aclrtStream new_stream(std::uint32_t flag) {
    aclrtStream stream = nullptr;
    ACL_SHIM_BUILD_WITH(aclrtCreateStreamWithConfig, &stream, 0, flag);
    ACL_SHIM_UNDO_WITH(aclrtDestroyStream, stream);
    return stream;
  }

  // There is one stream for each depth of capture, however many branches there are.
  template <typename Begin, typename Add>
  void while_capturing(aclmdlRI& handle, Begin begin, Add add) {
    if (depth_ == capture_streams_.size()) {
      capture_streams_.push_back(new_stream(0));
    }
    aclrtStream stream = capture_streams_[depth_++];
    begin(stream);
    try {
      add(stream);
    } catch (const std::exception&) {
      ACL_SHIM_LOADED(device_, aclmdlRICaptureEnd)(stream, &handle);
      throw;
    }
    --depth_;
    ACL_SHIM_BUILD_WITH(aclmdlRICaptureEnd, stream, &handle);
  }

  aclmdlRI capture(const Json& description) {
    Model model;
    while_capturing(
        model.handle,
        [&](aclrtStream stream) {
          ACL_SHIM_BUILD_WITH(aclmdlRICaptureBegin, stream, kCaptureMode);
        },
        [&](aclrtStream stream) {
          aclmdlRICaptureStatus status{};
          ACL_SHIM_BUILD_WITH(aclmdlRICaptureGetInfo, stream, &status, &model.handle);
          ACL_SHIM_UNDO_WITH(aclmdlRIDestroy, model.handle);
          model.lanes = {{stream}};
          add_steps(description, model);
        });
    return model.handle;
  }

  aclmdlRI build(const Json& description) {
    Model model;
    for (std::size_t i = 0; i < description.at("streams").size(); ++i) {
      model.lanes.push_back({new_stream(ACL_STREAM_PERSISTENT)});
    }
    ACL_SHIM_BUILD_WITH(aclmdlRIBuildBegin, &model.handle, 0);
    ACL_SHIM_UNDO_WITH(aclmdlRIDestroy, model.handle);
    for (std::size_t i = 0; i < model.lanes.size(); ++i) {
      aclrtStream stream = model.lanes[i].stream;
      ACL_SHIM_BUILD_WITH(aclmdlRIBindStream, model.handle, stream,
                          description["streams"][i].get<std::uint32_t>());
      ACL_SHIM_UNDO_WITH(aclmdlRIUnbindStream, model.handle, stream);
    }
    add_steps(description, model);
    ACL_SHIM_BUILD_WITH(aclmdlRIBuildEnd, model.handle, nullptr);
    return model.handle;
  }

  void add_steps(const Json& description, Model& model) {
    const bool is_built = description.contains("streams");
    for (const Json& step : description.at("steps")) {
      Lane& lane = model.lanes.at(is_built ? step.at("stream").get<std::size_t>() : 0);
      const std::string kind = step.at("step");
      if (kind == "operator") {
        add_operator(step, lane);
      } else if (kind == "media") {
        launch_vpc(device_, media_, step.at("name"), step.at("arguments"), views_of(step),
                   lane.stream);
      } else if (kind == "random") {
        launch_random(device_, step.at("arguments"), step.at("seed"), views_of(step), lane.stream);
      } else if (kind == "copy") {
        add_copy(step, lane.stream);
      } else if (kind == "memset") {
        const std::size_t size = bytes_of(step, 0).size();
        ACL_SHIM_BUILD_WITH(aclrtMemsetAsync, start_of(step, 0), size,
                            step.at("value").get<std::int32_t>(), size, lane.stream);
      } else if (kind == "write") {
        ACL_SHIM_BUILD_WITH(aclrtValueWrite, start_of(step, 0),
                            step.at("value").get<std::uint64_t>(), 0, lane.stream);
      } else if (kind == "condition") {
        add_condition(step, model.handle, lane.stream);
      } else if (kind == "execute") {
        ACL_SHIM_BUILD_WITH(aclmdlRIExecuteAsync, inner_.at(&step), lane.stream);
      } else {
        add_stream_control(kind, step, model, lane.stream);
      }
    }
  }

  void add_operator(const Json& step, Lane& lane) {
    ReplayOperator op(device_, step.at("name"), step.at("arguments"), views_of(step), precision_);
    if (op.workspace_size() > lane.workspace_size) {
      lane.workspace_size = std::max(op.workspace_size(), 2 * lane.workspace_size);
      lane.workspace = workspaces_.emplace_back(device_.allocate(lane.workspace_size)).get();
    }
    op.launch(lane.workspace, op.workspace_size(), lane.stream);
  }

  void add_copy(const Json& step, aclrtStream stream) {
    const auto pitch_of = [&](std::size_t index) {
      const Json& tensor = step["tensors"][index];
      return tensors_.bytes_of(tensor, {0, tensor["strides"][0]}).size();
    };
    const Json& source = step["tensors"][0];
    const std::size_t height = source["shape"][0];
    const std::size_t width = tensors_.bytes_of(source, {0, source["shape"][1]}).size();
    if (height == 1) {
      copy(start_of(step, 1), start_of(step, 0), width, stream);
    } else {
      ACL_SHIM_BUILD_WITH(aclrtMemcpy2dAsync, start_of(step, 1), pitch_of(1), start_of(step, 0),
                          pitch_of(0), width, height, ACL_MEMCPY_DEVICE_TO_DEVICE, stream);
    }
  }

  // ACL owns the word that a condition reads. So the steps work on one in our buffers, which is
  // copied there before each test.
  void add_condition(const Json& step, aclmdlRI model, aclrtStream stream) {
    aclmdlRICondHandle condition = nullptr;
    std::uint64_t* word = nullptr;
    ACL_SHIM_BUILD_WITH(aclmdlRICondHandleCreate, model, 0, aclmdlRICondHandleFlag{}, &condition);
    ACL_SHIM_BUILD_WITH(aclmdlRICondHandleGetCondPtr, condition, &word);
    copy(word, start_of(step, 0), sizeof *word, stream);

    const auto type = step.at("type").get<aclmdlRICondTaskType>();
    std::vector<aclmdlRI> branches(step.at("branches").size());
    const aclmdlRICondTaskParams task{condition, type, static_cast<std::uint32_t>(branches.size()),
                                      branches.data()};
    ACL_SHIM_BUILD_WITH(aclmdlRIAddCondTask, task, stream, 0);
    for (std::size_t i = 0; i < branches.size(); ++i) {
      while_capturing(
          branches[i],
          [&](aclrtStream inner) {
            ACL_SHIM_BUILD_WITH(aclmdlRICaptureToModelRIBegin, inner, branches[i], kCaptureMode);
          },
          [&](aclrtStream inner) {
            Model branch{branches[i], {{inner}}, {}};
            add_steps(step["branches"][i], branch);
            if (type == ACL_MODEL_RI_COND_TYPE_WHILE) {
              copy(word, start_of(step, 0), sizeof *word, inner);
            }
          });
    }
  }

  void add_stream_control(const std::string& kind, const Json& step, Model& model,
                          aclrtStream stream) {
    const auto target = [&] { return model.lanes.at(step.at("target")).stream; };
    if (kind == "switch") {
      const bool is_wide = format::view_from_json(step["tensors"][0]).type->bits >= 64;
      ACL_SHIM_BUILD_WITH(aclrtSwitchStream, start_of(step, 0),
                          step.at("condition").get<aclrtCondition>(), start_of(step, 1),
                          is_wide ? ACL_RT_SWITCH_INT64 : ACL_RT_SWITCH_INT32, target(), nullptr,
                          stream);
    } else if (kind == "activate") {
      ACL_SHIM_BUILD_WITH(aclrtActiveStream, target(), stream);
    } else if (kind == "record") {
      ACL_SHIM_BUILD_WITH(aclrtRecordEvent, event_of(step, model), stream);
    } else if (kind == "wait") {
      ACL_SHIM_BUILD_WITH(aclrtStreamWaitEvent, stream, event_of(step, model));
    } else if (kind == "reset") {
      ACL_SHIM_BUILD_WITH(aclrtResetEvent, event_of(step, model), stream);
    } else {
      ACL_SHIM_BUILD_WITH(aclmdlRIEndTask, model.handle, stream);
    }
  }

  aclrtEvent event_of(const Json& step, Model& model) {
    aclrtEvent& event = model.events[step.at("event")];
    if (event == nullptr) {
      ACL_SHIM_BUILD_WITH(aclrtCreateEventWithFlag, &event, ACL_EVENT_SYNC);
      ACL_SHIM_UNDO_WITH(aclrtDestroyEvent, event);
    }
    return event;
  }

  void copy(void* to, const void* from, std::size_t size, aclrtStream stream) const {
    ACL_SHIM_BUILD_WITH(aclrtMemcpyAsync, to, size, from, size, ACL_MEMCPY_DEVICE_TO_DEVICE,
                        stream);
  }

  NamedViews views_of(const Json& step) const {
    NamedViews views;
    for (const Json& tensor : step.at("tensors")) {
      views.emplace(tensor.at("name"), tensors_.view_of(tensor));
    }
    return views;
  }

  format::Range bytes_of(const Json& step, std::size_t index) const {
    const Json& tensor = step["tensors"][index];
    return tensors_.bytes_of(tensor, format::view_from_json(tensor).range());
  }

  void* start_of(const Json& step, std::size_t index) const {
    return format::pointer_to(bytes_of(step, index).begin);
  }

  const ReplayDevice& device_;
  const ReplayTensors& tensors_;
  Precision precision_;
  MediaHandles media_;
  std::vector<DeviceMemory> workspaces_;
  std::vector<std::function<void()>> undo_;
  std::map<const Json*, aclmdlRI> inner_;
  std::vector<aclrtStream> capture_streams_;
  std::size_t depth_ = 0;
};

}  // namespace

void replay_model(const ReplayDevice& device, const ModelDescription& description,
                  const ReplayTensors& tensors, Precision precision) {
  ModelBuilder builder(device, tensors, precision);
  aclmdlRI model = builder.make(description.model());
  device.require_accepted(ACL_SHIM_LOADED(device, aclmdlRIExecuteAsync)(model, device.stream()));
  if (description.may_loop()) {
    device.synchronise_loops();
  } else {
    device.synchronise();
  }
}

}  // namespace aclshim
