// Records each execution of an offline model.

#include <algorithm>
#include <optional>
#include <utility>

#include "tools/recorder/wrappers/launch.h"
#include "tools/recorder/wrappers/model_ports.h"
#include "tools/recorder/wrappers/wrapper.h"

namespace aclshim::recorder {
namespace {

// Of all the pictures that dynamic AIPP reads. Nothing for a format whose layout is not known.
std::optional<std::size_t> picture_bytes(const Json& aipp, const Json& arguments) {
  if (!aipp.contains("InputFormat") || !aipp.contains("SrcImageSize")) {
    return std::nullopt;
  }
  const Json& size = aipp["SrcImageSize"];
  // The parameters may have been made for a larger gear.
  const std::size_t pictures =
      std::min(aipp.value("batch", std::size_t{1}), arguments.value("batch", SIZE_MAX));
  const std::size_t pixels = pictures * size[0].get<std::size_t>() * size[1].get<std::size_t>();
  switch (aipp["InputFormat"][0].get<int>()) {
    case ACL_YUV400_U8: return pixels;
    case ACL_YUV420SP_U8: return pixels * 3 / 2;
    case ACL_RGB888_U8: return pixels * 3;
    case ACL_XRGB8888_U8: return pixels * 4;
    default: return std::nullopt;
  }
}

// Made just before the execution, and finished just after.
class OfflineRecord {
 public:
  OfflineRecord(Process& process, const char* function, std::uint32_t model_id,
                const aclmdlDataset* input, const aclmdlDataset* output, aclrtStream stream)
      : process_(process),
        model_id_(model_id),
        output_(output),
        stream_(stream),
        inputs_(memory_in(input)),
        outputs_(memory_in(output)) {
    Operation operation{.numeric_class = "matmul"};
    try {
      describe(process.offline.input_shapes.find(input).value_or(GivenShapes()), operation);
    } catch (const Unreadable& error) {
      operation = {.missing = error.what()};
      ports_.reset();
    }
    launch_.emplace(process, "offline", function, std::move(operation), stream);
    launch_->line()["class"] = "matmul";
    launch_->line()["om"] = process.offline.files.find(model_id).value_or(Json::object());
    launch_->line()["om"]["id"] = model_id;
  }

  void finish(aclError status) {
    for (const Range memory : outputs_) {
      process_.shadow.forget(memory);
    }
    // A blocking execution returns the failure of its work, which is no refusal.
    constexpr aclError kFirstInternalError = 500000;
    if (status >= kFirstInternalError) {
      launch_->line()["failure"] = status;
    }
    GivenShapes shapes;
    if (status == ACL_SUCCESS && ports_ && !launch_->is_captured()) {
      try {
        for (std::size_t i = 0; i < outputs_.size(); ++i) {
          const format::View view = output_view(i);
          shapes[i] = view.shape;
          launch_->reshape(name_at("output", i), view);
        }
      } catch (const Unreadable& error) {
        launch_->give_up(error.what());
      }
    }
    // The dataset now has these shapes, and may be the next model's input.
    if (status == ACL_SUCCESS) {
      process_.offline.input_shapes.put(output_, std::move(shapes));
    }
    launch_->finish(status);
  }

 private:
  using GivenShapes = std::map<std::size_t, Extents>;

  void describe(const GivenShapes& given, Operation& operation) {
    const std::vector<Port>& inputs = ports_.emplace(model_id_).inputs;
    if (inputs_.size() != inputs.size() || outputs_.size() != ports_->outputs.size()) {
      throw Unreadable("its datasets do not have a buffer for each input and output");
    }
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (inputs[i].role == Port::Role::kGear) {
        gear_ = setting_in(i, "gear");
        operation.arguments.update(gear_->arguments);
      } else if (inputs[i].role == Port::Role::kAippParameters &&
                 std::ranges::count(inputs, i, &Port::parameters) == 0) {
        throw Unreadable("aclmdlGetAippType does not say which input has dynamic AIPP");
      }
    }
    std::size_t earlier_dims = 0;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      const Port& port = inputs[i];
      if (port.role == Port::Role::kGear || port.role == Port::Role::kAippParameters) {
        continue;
      }
      const Extents shape = gear_ ? shape_at_gear(port.shape, earlier_dims)
                            : is_fixed(port.shape) || !given.contains(i) ? port.shape
                                                                         : given.at(i);
      earlier_dims += port.shape.size();
      has_ranges_ = has_ranges_ || (!gear_ && !is_fixed(port.shape));
      const std::optional<format::View> view = port.role == Port::Role::kPicture
                                                   ? picture_view(i, operation.arguments)
                                                   : view_within(inputs_[i], port.type, shape);
      if (!view) {
        throw Unreadable("its input " + port.name +
                         " has no known type and shape, or a buffer that is too short");
      }
      operation.operands.push_back({.name = name_at("input", i),
                                    .use = format::Use::kRead,
                                    .view = view,
                                    .label = port.name});
    }
    for (std::size_t i = 0; i < outputs_.size(); ++i) {
      const Port& port = ports_->outputs[i];
      const Extents& shape = gear_ ? gear_->output_shapes.at(i) : port.shape;
      operation.operands.push_back(
          {.name = name_at("output", i),
           .use = format::Use::kWritten,
           .view = view_within(outputs_[i], port.type, shape)
                       .value_or(format::View::filling(outputs_[i], format::byte_type())),
           .label = port.name});
    }
  }

  InputSetting setting_in(std::size_t index, const std::string& what) const {
    std::optional<InputSetting> setting =
        process_.offline.settings.find(format::pointer_to(inputs_[index].begin));
    if (!setting || setting->model_id != model_id_ || !setting->arguments.is_object() ||
        setting->hash != hash_on_device(process_, inputs_[index])) {
      throw Unreadable("its " + what + " was not set in that buffer by one of ACL's calls");
    }
    return std::move(*setting);
  }

  // A gear of dims has the shapes of all the inputs, joined.
  Extents shape_at_gear(Extents shape, std::size_t earlier_dims) const {
    const std::string kind = gear_.value().arguments.begin().key();
    const Json& values = gear_.value().arguments.front();
    std::size_t varying = 0;
    for (std::size_t dim = 0; dim < shape.size(); ++dim) {
      if (shape[dim] < 0) {
        const std::size_t at = kind == "dims" ? earlier_dims + dim : varying++;
        shape[dim] = kind == "batch"      ? values.get<std::int64_t>()
                     : at < values.size() ? values[at].get<std::int64_t>()
                                          : -1;
      }
    }
    return shape;
  }

  // Only the bytes that AIPP reads. The rest of the buffer may never have been written.
  std::optional<format::View> picture_view(std::size_t index, Json& arguments) const {
    const Port& port = ports_.value().inputs[index];
    std::size_t size = port.size;
    if (port.parameters) {
      const Json aipp = setting_in(*port.parameters, "dynamic AIPP").arguments;
      for (const auto& call : aipp.items()) {
        arguments[name_at("input", index) + ".aipp." + call.key()] = call.value();
      }
      size = picture_bytes(aipp, arguments).value_or(size);
    } else if (gear_ && !is_fixed(port.shape) && !gear_->arguments.contains("dims")) {
      const Json& values = gear_->arguments.front();
      const std::uint64_t gear =
          values.is_array() ? values[0].get<std::uint64_t>() * values[1].get<std::uint64_t>()
                            : values.get<std::uint64_t>();
      size = size * gear / std::max({ports_->largest_gear(!values.is_array()), gear, 1UL});
    }
    size = std::min(size, inputs_[index].size());
    return size > 0 ? view_within(inputs_[index], &format::byte_type(),
                                  {static_cast<std::int64_t>(size)})
                    : std::nullopt;
  }

  format::View output_view(std::size_t index) const {
    const Port& port = ports_.value().outputs[index];
    Extents shape = gear_ ? gear_->output_shapes.at(index) : port.shape;
    Range memory = outputs_[index];
    if (has_ranges_ || !is_fixed(shape)) {
      process_.device.wait_for(stream_);
      if (const aclTensorDesc* desc = ACL_SHIM_REAL(aclmdlGetDatasetTensorDesc)(output_, index)) {
        shape = describe_tensor_desc(process_, desc).shape;
      }
      // Such a result may be longer than the program guessed.
      memory =
          range_at(memory.begin, std::max(memory.size(), process_.tags.bytes_from(memory.begin)));
    }
    if (const std::optional<format::View> view = view_within(memory, port.type, shape)) {
      return *view;
    }
    throw Unreadable("its output " + port.name +
                     " has no known type and shape, or a buffer that is too short");
  }

  Process& process_;
  std::uint32_t model_id_;
  const aclmdlDataset* output_;
  aclrtStream stream_;
  std::vector<Range> inputs_;
  std::vector<Range> outputs_;
  std::optional<ModelPorts> ports_;
  std::optional<InputSetting> gear_;
  bool has_ranges_ = false;
  std::optional<Launch> launch_;
};

// A blocking execution names no stream, so the default one is looked at.
aclrtStream stream_among() { return nullptr; }
aclrtStream stream_among(aclrtStream stream, const aclmdlExecConfigHandle* /*handle*/ = nullptr) {
  return stream;
}

template <typename Function, typename... Rest>
aclError forward_offline(Real<Function> real, std::uint32_t model_id, const aclmdlDataset* input,
                         aclmdlDataset* output, Rest... rest) {
  const Entry entry;
  std::optional<OfflineRecord> record;
  entry.observe([&](Process& process) {
    record.emplace(process, real.name, model_id, input, output, stream_among(rest...));
  });
  const aclError status = real(model_id, input, output, rest...);
  entry.observe([&](Process&) { record->finish(status); });
  return status;
}

}  // namespace

ACL_SHIM_WRAP(aclmdlExecute, forward_offline)
ACL_SHIM_WRAP(aclmdlExecuteAsync, forward_offline)
ACL_SHIM_WRAP(aclmdlExecuteV2, forward_offline)
ACL_SHIM_WRAP(aclmdlExecuteAsyncV2, forward_offline)

}  // namespace aclshim::recorder
