#include "tools/aclshim/replay/offline_model.h"

#include <algorithm>
#include <utility>

#include "tools/aclshim/base/failure.h"
#include "tools/recorder/format/aipp_setters.h"

namespace aclshim {
namespace {

using format::Json;
using Sizes = std::vector<std::int64_t>;

template <typename T>
auto aipp_argument(const Json& value) {
  if constexpr (std::is_floating_point_v<T>) {
    return static_cast<T>(format::real_from_json(value));
  } else if constexpr (std::is_enum_v<T>) {
    return static_cast<T>(value.get<std::uint16_t>());
  } else {
    return value.get<T>();
  }
}

template <typename... Parameters>
aclError call_aipp_setter(aclError (*set)(aclmdlAIPP*, Parameters...), aclmdlAIPP* aipp,
                          const Json& values) {
  return [&]<std::size_t... kAt>(std::index_sequence<kAt...> /*positions*/) {
    return set(aipp, aipp_argument<Parameters>(values.at(kAt))...);
  }
  (std::index_sequence_for<Parameters...>());
}

// An Ascend may report further dimensions of 1.
bool have_same_sizes(Sizes a, Sizes b) {
  std::erase(a, 1);
  std::erase(b, 1);
  return a == b;
}

class OfflineReplay {
 public:
  OfflineReplay(const ReplayDevice& device, const ModelFiles::Loaded& model,
                const RecordedCall& call, const ReplayTensors& tensors)
      : device_(device),
        model_(model),
        call_(call),
        arguments_(call.fields->at("arguments")),
        tensors_(tensors),
        views_(tensors.views()),
        desc_(own(ACL_SHIM_LOADED(device, aclmdlCreateDesc)(),
                  ACL_SHIM_LOADED(device, aclmdlDestroyDesc))),
        inputs_(new_dataset()),
        outputs_(new_dataset()) {}

  void run() {
    device_.require_prepared(ACL_SHIM_LOADED(device_, aclmdlGetDesc)(desc_, model_.id) ==
                             ACL_SUCCESS);
    add_inputs();
    add_outputs();
    set_gear();
    for (const std::size_t input : dynamic_pictures_) {
      set_aipp(input);
    }
    const aclError status = ACL_SHIM_LOADED(device_, aclmdlExecuteAsync)(
        model_.id, inputs_, outputs_, device_.stream());
    if (status == ACL_ERROR_MODEL_INPUT_NOT_MATCH || status == ACL_ERROR_MODEL_OUTPUT_NOT_MATCH) {
      mismatch(device_.recent_error());
    }
    device_.require_accepted(status);
    device_.synchronise();
    check_output_shapes();
  }

 private:
  template <typename T, typename Destroy>
  T* own(T* handle, Destroy destroy) {
    device_.require_prepared(handle != nullptr);
    owned_.emplace_back(handle, destroy);
    return handle;
  }

  aclmdlDataset* new_dataset() {
    return own(ACL_SHIM_LOADED(device_, aclmdlCreateDataset)(),
               ACL_SHIM_LOADED(device_, aclmdlDestroyDataset));
  }

  [[noreturn]] void mismatch(const std::string& how) const {
    throw ReplayRefusal(fmt::format(
        "{} does not match the recorded model: {}. Convert it with the same atc options",
        model_.path, how));
  }

  void require_match(aclError status) const {
    if (status != ACL_SUCCESS) {
      mismatch(device_.recent_error());
    }
  }

  void add_buffer(aclmdlDataset* dataset, void* data, std::size_t size) {
    aclDataBuffer* buffer = own(ACL_SHIM_LOADED(device_, aclCreateDataBuffer)(data, size),
                                ACL_SHIM_LOADED(device_, aclDestroyDataBuffer));
    device_.require_prepared(ACL_SHIM_LOADED(device_, aclmdlAddDatasetBuffer)(dataset, buffer) ==
                             ACL_SUCCESS);
  }

  // One of the model's own size, which starts with these bytes.
  void add_new_input(std::size_t index, std::span<const std::byte> start = {}) {
    std::vector<std::byte> bytes(start.begin(), start.end());
    bytes.resize(std::max({bytes.size(), std::size_t{1},
                           ACL_SHIM_LOADED(device_, aclmdlGetInputSizeByIndex)(desc_, index)}));
    void* memory = owned_.emplace_back(device_.allocate(bytes.size())).get();
    device_.upload(memory, bytes);
    add_buffer(inputs_, memory, bytes.size());
  }

  void check_type(const RecordedTensor& recorded, aclDataType type) const {
    if (const format::ElementType* own_type = format::find_element_type(type);
        own_type != views_.at(recorded.name).type) {
      mismatch(fmt::format("the recording has {}, and the model {}", tensor_text(recorded),
                           own_type != nullptr ? own_type->name : "another type"));
    }
  }

  [[noreturn]] void mismatch_in_shape(const RecordedTensor& recorded, const Sizes& shape) const {
    mismatch(fmt::format("the recording has {}, and the model [{}]", tensor_text(recorded),
                         fmt::join(shape, ", ")));
  }

  void add_inputs() {
    std::size_t data_inputs = 0;
    for (std::size_t i = 0; i < ACL_SHIM_LOADED(device_, aclmdlGetNumInputs)(desc_); ++i) {
      aclmdlInputAippType aipp = ACL_DATA_WITHOUT_AIPP;
      std::size_t attached = 0;
      require_match(ACL_SHIM_LOADED(device_, aclmdlGetAippType)(model_.id, i, &aipp, &attached));
      if (ACL_SHIM_LOADED(device_, aclmdlGetInputNameByIndex)(desc_, i) ==
          std::string_view(ACL_DYNAMIC_TENSOR_NAME)) {
        gear_input_ = i;
      }
      if (gear_input_ == i || aipp == ACL_DYNAMIC_AIPP_NODE) {
        add_new_input(i);
      } else if (data_inputs++ < call_.inputs.size()) {
        add_data_input(i, call_.inputs[data_inputs - 1], aipp);
      }
    }
    if (data_inputs != call_.inputs.size()) {
      mismatch(fmt::format("the recording has {} inputs, and the model {}", call_.inputs.size(),
                           data_inputs));
    }
  }

  void add_data_input(std::size_t index, const RecordedTensor& recorded, aclmdlInputAippType aipp) {
    const format::View& view = views_.at(recorded.name);
    check_type(recorded, ACL_SHIM_LOADED(device_, aclmdlGetInputDataType)(desc_, index));
    const bool is_dynamic = aipp == ACL_DATA_WITH_DYNAMIC_AIPP;
    if (is_dynamic != arguments_.contains(recorded.name + ".aipp.batch")) {
      mismatch(fmt::format("{} has dynamic AIPP only in the {}", recorded.name,
                           is_dynamic ? "model" : "recording"));
    }
    if (is_dynamic) {
      dynamic_pictures_.push_back(index);
      add_new_input(index, tensors_.elements_of(recorded.name));
      return;
    }
    add_buffer(inputs_, format::pointer_to(view.address), view.range().size());
    if (aipp == ACL_DATA_WITH_STATIC_AIPP) {
      return;
    }
    aclmdlIODims dims{};
    require_match(ACL_SHIM_LOADED(device_, aclmdlGetInputDims)(desc_, index, &dims));
    const Sizes shape(dims.dims, dims.dims + dims.dimCount);
    const auto fits = [](std::int64_t own, std::int64_t given) { return own < 0 || own == given; };
    if (!have_same_sizes(shape, view.shape) && !std::ranges::equal(shape, view.shape, fits)) {
      mismatch_in_shape(recorded, shape);
    }
    aclTensorDesc* desc = own(
        ACL_SHIM_LOADED(device_, aclCreateTensorDesc)(
            view.type->id, static_cast<int>(view.shape.size()), view.shape.data(), ACL_FORMAT_ND),
        ACL_SHIM_LOADED(device_, aclDestroyTensorDesc));
    require_match(ACL_SHIM_LOADED(device_, aclmdlSetDatasetTensorDesc)(inputs_, desc, index));
  }

  void add_outputs() {
    const std::size_t count = ACL_SHIM_LOADED(device_, aclmdlGetNumOutputs)(desc_);
    if (count != call_.outputs.size()) {
      mismatch(fmt::format("the recording has {} outputs, and the model {}", call_.outputs.size(),
                           count));
    }
    for (std::size_t i = 0; i < count; ++i) {
      check_type(call_.outputs[i], ACL_SHIM_LOADED(device_, aclmdlGetOutputDataType)(desc_, i));
      const format::View& view = views_.at(call_.outputs[i].name);
      add_buffer(outputs_, format::pointer_to(view.address), view.range().size());
    }
  }

  void set_gear() {
    const bool has_gear =
        arguments_.contains("batch") || arguments_.contains("image") || arguments_.contains("dims");
    if (has_gear != gear_input_.has_value()) {
      mismatch(fmt::format("only the {} has gears", has_gear ? "recording" : "model"));
    }
    if (!gear_input_) {
      return;
    }
    if (arguments_.contains("batch")) {
      require_match(ACL_SHIM_LOADED(device_, aclmdlSetDynamicBatchSize)(
          model_.id, inputs_, *gear_input_, arguments_["batch"]));
    } else if (arguments_.contains("image")) {
      require_match(ACL_SHIM_LOADED(device_, aclmdlSetDynamicHWSize)(
          model_.id, inputs_, *gear_input_, arguments_["image"].at(0), arguments_["image"].at(1)));
    } else {
      const Sizes sizes = arguments_["dims"];
      aclmdlIODims dims{};
      dims.dimCount = std::min(sizes.size(), std::size(dims.dims));
      std::copy_n(sizes.begin(), dims.dimCount, dims.dims);
      require_match(ACL_SHIM_LOADED(device_, aclmdlSetInputDynamicDims)(model_.id, inputs_,
                                                                        *gear_input_, &dims));
    }
  }

  void set_aipp(std::size_t input) {
    const std::string prefix = call_.inputs.at(input).name + ".aipp.";
    aclmdlAIPP* aipp = own(ACL_SHIM_LOADED(device_, aclmdlCreateAIPP)(arguments_[prefix + "batch"]),
                           ACL_SHIM_LOADED(device_, aclmdlDestroyAIPP));
    for (const auto& item : arguments_.items()) {
      const std::string& key = item.key();
      if (!key.starts_with(prefix) || key == prefix + "batch") {
        continue;
      }
      device_.require_accepted(
          call_setter(key.substr(prefix.size(), key.find('[', prefix.size()) - prefix.size()), aipp,
                      item.value()));
    }
    require_match(
        ACL_SHIM_LOADED(device_, aclmdlSetAIPPByInputIndex)(model_.id, inputs_, input, aipp));
  }

  aclError call_setter(const std::string& setter, aclmdlAIPP* aipp, const Json& values) const {
#define ACL_SHIM_CALL_IF_NAMED(name, is_for_one_picture)                                  \
  if (setter == #name) {                                                                  \
    return call_aipp_setter(ACL_SHIM_LOADED(device_, aclmdlSetAIPP##name), aipp, values); \
  }
    ACL_SHIM_AIPP_SETTERS(ACL_SHIM_CALL_IF_NAMED)
    throw ReplayRefusal("this version does not know aclmdlSetAIPP" + setter);
  }

  void check_output_shapes() const {
    for (std::size_t i = 0; i < call_.outputs.size(); ++i) {
      const aclTensorDesc* desc = ACL_SHIM_LOADED(device_, aclmdlGetDatasetTensorDesc)(outputs_, i);
      device_.require_prepared(desc != nullptr);
      Sizes shape(ACL_SHIM_LOADED(device_, aclGetTensorDescNumDims)(desc));
      for (std::size_t dim = 0; dim < shape.size(); ++dim) {
        ACL_SHIM_LOADED(device_, aclGetTensorDescDimV2)(desc, dim, &shape[dim]);
      }
      if (!have_same_sizes(shape, views_.at(call_.outputs[i].name).shape)) {
        mismatch_in_shape(call_.outputs[i], shape);
      }
    }
  }

  const ReplayDevice& device_;
  const ModelFiles::Loaded& model_;
  const RecordedCall& call_;
  const Json arguments_;
  const ReplayTensors& tensors_;
  const NamedViews views_;
  std::vector<std::shared_ptr<void>> owned_;
  aclmdlDesc* desc_;
  aclmdlDataset* inputs_;
  aclmdlDataset* outputs_;
  std::optional<std::size_t> gear_input_;
  std::vector<std::size_t> dynamic_pictures_;
};

}  // namespace

ReplayTensors replay_offline_model(const ReplayDevice& device, const ModelFiles::Loaded& model,
                                   const Recording& recording, const RecordedCall& call) {
  ReplayTensors tensors(device, recording, call, Precision::kAsRecorded);
  OfflineReplay(device, model, call, tensors).run();
  return tensors;
}

}  // namespace aclshim
