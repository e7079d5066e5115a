#include "tools/aclshim/replay/operator.h"

#include <algorithm>
#include <cstring>
#include <functional>
#include <nlohmann/json.hpp>

#include "tools/aclshim/base/failure.h"
#include "tools/recorder/format/constants.h"
#include "tools/recorder/format/operator_table.h"
#include "tools/recorder/format/random_task.h"

namespace aclshim {
namespace {

// Makes a first phase's arguments from their spelling in a manifest. They last as long as `owned`.
class ArgumentMaker {
 public:
  ArgumentMaker(const ReplayDevice& device, const format::Json& arguments,
                const NamedViews& tensors, Precision precision,
                std::vector<std::shared_ptr<void>>& owned)
      : device_(device),
        arguments_(arguments),
        tensors_(tensors),
        widens_(precision == Precision::kFloat64),
        owned_(owned) {}

  format::Argument make(const format::Parameter& parameter) {
    using enum format::ParameterKind;
    const std::string name = parameter.name;
    // A tensor is not among the arguments.
    const format::Json value = parameter.kind == kTensor ? format::Json() : arguments_.at(name);
    if (parameter.kind != kTensor && parameter.is_pointer() && value.is_null()) {
      return {};
    }
    switch (parameter.kind) {
      case kTensor: return own(tensor(name), ACL_SHIM_LOADED(device_, aclDestroyTensor));
      case kTensorList: return tensor_list(name, value.get<std::size_t>());
      case kScalar: return own(scalar(value), ACL_SHIM_LOADED(device_, aclDestroyScalar));
      case kScalarList:
        return sequence(value, ACL_SHIM_LOADED(device_, aclCreateScalarList),
                        ACL_SHIM_LOADED(device_, aclDestroyScalarList),
                        [&](auto& each) { return each.is_null() ? nullptr : scalar(each); });
      case kIntArray:
        return sequence(value, ACL_SHIM_LOADED(device_, aclCreateIntArray),
                        ACL_SHIM_LOADED(device_, aclDestroyIntArray), std::identity());
      case kFloatArray:
        return sequence(value, ACL_SHIM_LOADED(device_, aclCreateFloatArray),
                        ACL_SHIM_LOADED(device_, aclDestroyFloatArray), format::real_from_json);
      case kBoolArray:
        return sequence(value, ACL_SHIM_LOADED(device_, aclCreateBoolArray),
                        ACL_SHIM_LOADED(device_, aclDestroyBoolArray), std::identity());
      case kText: return text(value);
      case kDataType: return data_type(value);
      case kBool: return value.get<bool>();
      case kInt8: return widens_ && name == "cubeMathType" ? int8_t{0} : value.get<int8_t>();
      case kInt32: return value.get<int32_t>();
      case kInt64: return value.get<int64_t>();
      case kUint64: return value.get<uint64_t>();
      case kFloat: return static_cast<float>(format::real_from_json(value));
      case kDouble: break;
    }
    return format::real_from_json(value);
  }

  std::map<std::string, const aclTensor*> handles;

 private:
  template <typename Handle>
  Handle* made(Handle* handle) const {
    device_.require_prepared(handle != nullptr);
    return handle;
  }

  template <typename Handle>
  Handle* own(Handle* handle, int (*destroy)(const Handle*)) {
    if (handle != nullptr) {
      owned_.emplace_back(handle, destroy);
    }
    return handle;
  }

  aclTensor* tensor(const std::string& name) {
    const auto found = tensors_.find(name);
    if (found == tensors_.end()) {
      return nullptr;
    }
    const format::View* view = &found->second;
    aclTensor* handle = made(ACL_SHIM_LOADED(device_, aclCreateTensor)(
        view->shape.data(), view->shape.size(), view->type->id, view->strides.data(), view->offset,
        static_cast<aclFormat>(view->format), view->storage_shape.data(),
        view->storage_shape.size(), format::pointer_to(view->address)));
    handles[name] = handle;
    return handle;
  }

  aclScalar* scalar(const format::Json& value) const {
    format::Scalar read = format::scalar_from_json(value);
    read = widens_ ? widened(read) : read;
    return made(ACL_SHIM_LOADED(device_, aclCreateScalar)(read.bytes.data(), read.type->id));
  }

  template <typename T, typename Handle, typename Read>
  Handle* sequence(const format::Json& values, Handle* (*create_sequence)(const T*, uint64_t),
                   int (*destroy)(const Handle*), Read read) {
    const auto members = std::make_unique<T[]>(values.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
      members[i] = static_cast<T>(read(values.at(i)));
    }
    return own(made(create_sequence(members.get(), values.size())), destroy);
  }

  char* text(const format::Json& value) {
    const auto kept = std::make_shared<std::string>(value.get<std::string>());
    owned_.push_back(kept);
    return kept->data();
  }

  aclDataType data_type(const format::Json& value) const {
    const auto id = value.get<aclDataType>();
    const format::ElementType* type = format::find_element_type(id);
    return widens_ && type != nullptr ? widened(*type).id : id;
  }

  aclTensorList* tensor_list(const std::string& name, std::size_t length) {
    if (length > format::kLongestList) {
      fail("{} has {} tensors; expected at most {}", name, length, format::kLongestList);
    }
    std::vector<const aclTensor*> members(length);
    for (std::size_t i = 0; i < length; ++i) {
      members[i] = tensor(fmt::format("{}[{}]", name, i));
    }
    return own(made(ACL_SHIM_LOADED(device_, aclCreateTensorList)(members.data(), length)),
               ACL_SHIM_LOADED(device_, aclDestroyTensorList));
  }

  const ReplayDevice& device_;
  const format::Json& arguments_;
  const NamedViews& tensors_;
  bool widens_;
  std::vector<std::shared_ptr<void>>& owned_;
};

// Operators with the same parameter types share one of these.
template <typename Signature>
struct FirstPhase;

template <typename... Types>
struct FirstPhase<void(Types...)> {
  static aclnnStatus call(void* function, const format::Argument* arguments,
                          uint64_t* workspace_size, aclOpExecutor** executor) {
    auto* typed = reinterpret_cast<aclnnStatus (*)(Types..., uint64_t*, aclOpExecutor**)>(function);
    return [&]<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
      return typed(arguments[kIndex].template as<Types>()..., workspace_size, executor);
    }
    (std::index_sequence_for<Types...>());
  }
};

// For each of format::kOperators.
constexpr decltype(&FirstPhase<void(int)>::call) kFirstPhases[] = {
// NOLINTBEGIN(bugprone-macro-parentheses): the list arrives with its own parentheses.
#define ACL_SHIM_OPERATOR_ROW(name, header, numeric_class, parameters, arguments, descriptions) \
  FirstPhase<void parameters>::call,
// NOLINTEND(bugprone-macro-parentheses)
#include "generated/tools/operators.def"
#undef ACL_SHIM_OPERATOR_ROW
};

aclrtRandomParaInfo immediate_parameter(const void* value, std::size_t size) {
  aclrtRandomParaInfo parameter{};
  parameter.size = static_cast<std::uint8_t>(std::min(size, sizeof parameter.valueOrAddr));
  std::memcpy(parameter.valueOrAddr, value, parameter.size);
  return parameter;
}

aclrtRandomParaInfo immediate_word(std::uint64_t word) {
  return immediate_parameter(&word, sizeof word);
}

aclrtRandomParaInfo parameter_at(const format::View& view) {
  aclrtRandomParaInfo parameter = immediate_word(view.range().begin);
  parameter.isAddr = 1;
  return parameter;
}

}  // namespace

ReplayOperator::ReplayOperator(const ReplayDevice& device, const std::string& name,
                               const format::Json& arguments, const NamedViews& tensors,
                               Precision precision)
    : device_(device), name_(name) {
  const format::Operator* op = format::find_operator(name);
  if (op == nullptr) {
    throw ReplayRefusal("this version of acl-shim lacks the operator");
  }
  ArgumentMaker maker(device, arguments, tensors, precision, arguments_);
  std::vector<format::Argument> values;
  for (const format::Parameter& parameter : op->parameters) {
    values.push_back(maker.make(parameter));
  }
  handles_ = std::move(maker.handles);
  device.require_accepted(kFirstPhases[op - format::kOperators](
      device.function<void>(op->first_phase), values.data(), &workspace_size_, &executor_));
}

ReplayOperator::~ReplayOperator() {
  if (executor_ != nullptr) {
    ACL_SHIM_LOADED(device_, aclDestroyAclOpExecutor)(executor_);
  }
}

void ReplayOperator::launch(void* workspace, std::uint64_t size, aclrtStream stream) {
  const auto second_phase =
      device_.function<aclnnStatus(void*, uint64_t, aclOpExecutor*, aclrtStream)>(name_);
  device_.require_accepted(second_phase(workspace, size, executor_, stream));
  // A launch consumes the executor only if it succeeds.
  executor_ = nullptr;
}

std::vector<std::int64_t> ReplayOperator::shape_of(const std::string& tensor) const {
  const auto handle = handles_.find(tensor);
  if (handle == handles_.end()) {
    return {};
  }
  std::int64_t* extents = nullptr;
  std::uint64_t rank = 0;
  device_.require_prepared(
      ACL_SHIM_LOADED(device_, aclGetViewShape)(handle->second, &extents, &rank) == ACL_SUCCESS);
  const std::unique_ptr<std::int64_t[]> owned(extents);
  return {extents, extents + rank};
}

void launch_random(const ReplayDevice& device, const format::Json& arguments,
                   const format::Json& seed, const NamedViews& tensors, aclrtStream stream) {
  const auto tensor = [&](const char* name) -> const format::View& {
    if (!tensors.contains(name)) {
      fail("a random task has no tensor named {}", name);
    }
    return tensors.at(name);
  };
  const auto* distribution = find_distribution(&format::Distribution::name,
                                               arguments.at("distribution").get<std::string>());
  if (distribution == nullptr) {
    throw ReplayRefusal("this version of acl-shim lacks the distribution");
  }
  const format::ElementType* type =
      format::find_element_type(arguments.at("dtype").get<std::string>());
  if (type == nullptr) {
    fail("a random task's dtype is not known");
  }
  aclrtRandomNumTaskInfo task{};
  task.dataType = type->id;
  task.randomNumFuncParaInfo.funcType = distribution->id;
  for (std::size_t i = 0; i < 2 && distribution->parameters[i] != nullptr; ++i) {
    const char* name = distribution->parameters[i];
    aclrtRandomParaInfo& parameter = format::distribution_parameter(task, i);
    if (arguments.at(name).is_null()) {
      parameter = parameter_at(tensor(name));
    } else {
      const format::Scalar value = format::scalar_from_json(arguments.at(name));
      parameter = immediate_parameter(value.bytes.data(), value.type->stored_bytes());
    }
  }

  // A count that was in device memory may exceed what its allocation had room for.
  const format::View& result = tensor("result");
  const bool is_mask = distribution->id == ACL_RT_RANDOM_NUM_FUNC_TYPE_DROPOUT_BITMASK;
  const std::uint64_t room = static_cast<std::uint64_t>(result.element_count()) * (is_mask ? 8 : 1);
  const format::Json& count = arguments.at("count");
  task.randomNum = count.is_null() ? parameter_at(tensor("count"))
                                   : immediate_word(std::min(count.get<std::uint64_t>(), room));
  task.randomSeed = seed.is_null() ? parameter_at(tensor("seed")) : immediate_word(seed);
  task.randomCounterAddr = format::pointer_to(tensor("counter").address);
  task.randomResultAddr = format::pointer_to(result.address);
  device.require_accepted(ACL_SHIM_LOADED(device, aclrtRandomNumAsync)(&task, stream, nullptr));
}

void replay_random(const ReplayDevice& device, const format::Json& arguments,
                   const format::Json& generator, NamedViews tensors) {
  std::array<std::byte, format::kCounterBytes> count_so_far{};
  format::bytes_from_hex(generator.at("counter"), count_so_far);
  const DeviceMemory counter = device.allocate(count_so_far.size());
  device.upload(counter.get(), count_so_far);
  tensors["counter"].address = format::address_of(counter.get());
  launch_random(device, arguments, generator.at("seed"), tensors, device.stream());
  device.synchronise();
}

}  // namespace aclshim
