#include "tools/aclshim/replay_operator.h"

#include <list>
#include <map>
#include <nlohmann/json.hpp>
#include <tuple>
#include <type_traits>
#include <utility>

#include "tools/aclshim/failure.h"
#include "tools/recorder/format/operator_table.h"

namespace aclshim {
namespace {

// Makes a first phase's arguments from their spelling in a manifest, and owns them.
class ArgumentMaker {
 public:
  ArgumentMaker(const ReplayDevice& device, const format::Json& arguments,
                const ReplayTensors& tensors)
      : device_(device), arguments_(arguments), tensors_(tensors) {}

  template <typename T>
  T make(const char* name) {
    using Pointee = std::remove_cv_t<std::remove_pointer_t<T>>;
    if constexpr (std::is_same_v<Pointee, aclTensor>) {
      return own(tensor(name), ACL_SHIM_LOADED(device_, aclDestroyTensor));
    } else if constexpr (std::is_pointer_v<T>) {
      const format::Json& value = arguments_.at(name);
      return value.is_null() ? nullptr : create(name, value, std::type_identity<Pointee>());
    } else if constexpr (std::is_floating_point_v<T>) {
      return static_cast<T>(format::real_from_json(arguments_.at(name)));
    } else {
      return arguments_.at(name).get<T>();
    }
  }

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

  aclTensor* tensor(const std::string& name) const {
    const format::View* view = tensors_.find(name);
    if (view == nullptr) {
      return nullptr;
    }
    return made(ACL_SHIM_LOADED(device_, aclCreateTensor)(
        view->shape.data(), view->shape.size(), view->type->id, view->strides.data(), view->offset,
        static_cast<aclFormat>(view->format), view->storage_shape.data(),
        view->storage_shape.size(), format::pointer_to(view->address)));
  }

  aclScalar* scalar(const format::Json& value) const {
    format::Scalar read = format::scalar_from_json(value);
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

  char* create(const char*, const format::Json& value, std::type_identity<char>) {
    return texts_.emplace_back(value.get<std::string>()).data();
  }
  aclScalar* create(const char*, const format::Json& value, std::type_identity<aclScalar>) {
    return own(scalar(value), ACL_SHIM_LOADED(device_, aclDestroyScalar));
  }
  aclIntArray* create(const char*, const format::Json& value, std::type_identity<aclIntArray>) {
    return sequence(value, ACL_SHIM_LOADED(device_, aclCreateIntArray),
                    ACL_SHIM_LOADED(device_, aclDestroyIntArray),
                    [](const format::Json& each) { return each.get<int64_t>(); });
  }
  aclFloatArray* create(const char*, const format::Json& value, std::type_identity<aclFloatArray>) {
    return sequence(value, ACL_SHIM_LOADED(device_, aclCreateFloatArray),
                    ACL_SHIM_LOADED(device_, aclDestroyFloatArray), format::real_from_json);
  }
  aclBoolArray* create(const char*, const format::Json& value, std::type_identity<aclBoolArray>) {
    return sequence(value, ACL_SHIM_LOADED(device_, aclCreateBoolArray),
                    ACL_SHIM_LOADED(device_, aclDestroyBoolArray),
                    [](const format::Json& each) { return each.get<bool>(); });
  }
  aclScalarList* create(const char*, const format::Json& value, std::type_identity<aclScalarList>) {
    return sequence(value, ACL_SHIM_LOADED(device_, aclCreateScalarList),
                    ACL_SHIM_LOADED(device_, aclDestroyScalarList), [&](const format::Json& each) {
                      return each.is_null() ? nullptr : scalar(each);
                    });
  }
  aclTensorList* create(const char* name, const format::Json& value,
                        std::type_identity<aclTensorList>) {
    constexpr std::size_t kLongestList = 1 << 16;
    const auto length = value.get<std::size_t>();
    if (length > kLongestList) {
      fail("{} has {} tensors; expected at most {}", name, length, kLongestList);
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
  const ReplayTensors& tensors_;
  std::vector<std::shared_ptr<void>> owned_;
  std::list<std::string> texts_;
};

struct ReplayPlan {
  uint64_t workspace_size = 0;
  aclOpExecutor* executor = nullptr;
};

// Operators with the same parameter types share one of these.
template <typename Signature>
struct FirstPhase;

template <typename... Types>
struct FirstPhase<void(Types...)> {
  static aclnnStatus call(void* function, const format::Parameter* parameter, ArgumentMaker& maker,
                          ReplayPlan& plan) {
    const auto next_name = [&] { return (parameter++)->name; };
    // Braces evaluate from left to right.
    const std::tuple<Types...> arguments{maker.make<Types>(next_name())...};
    auto* typed = reinterpret_cast<aclnnStatus (*)(Types..., uint64_t*, aclOpExecutor**)>(function);
    return std::apply(
        [&](Types... each) { return typed(each..., &plan.workspace_size, &plan.executor); },
        arguments);
  }
};

struct ReplayableOperator {
  std::vector<format::Parameter> parameters;
  decltype(&FirstPhase<void(int)>::call) first_phase;
};

const std::map<std::string, ReplayableOperator>& replayable_operators() {
  using format::Use;
  static const std::map<std::string, ReplayableOperator> table = {
// NOLINTBEGIN(bugprone-macro-parentheses): the lists arrive with their own parentheses.
#define ACL_SHIM_RECORDED(name, numeric_class, parameters, arguments, uses) \
  {#name, {{ACL_SHIM_UNPACK uses}, FirstPhase<void parameters>::call}},
// NOLINTEND(bugprone-macro-parentheses)
#include "tools/recorder/generated/operators.def"
#undef ACL_SHIM_RECORDED
  };
  return table;
}

}  // namespace

void replay_operator(const ReplayDevice& device, const std::string& name,
                     const format::Json& arguments, const ReplayTensors& tensors) {
  const auto found = replayable_operators().find(name);
  if (found == replayable_operators().end()) {
    throw ReplayRefusal("this version of acl-shim lacks the operator");
  }
  const auto& [parameters, first_phase] = found->second;
  ArgumentMaker maker(device, arguments, tensors);
  ReplayPlan plan;
  device.require_accepted(first_phase(device.function<void>(name + "GetWorkspaceSize"),
                                      parameters.data(), maker, plan));
  // A launch consumes the executor only if it succeeds.
  std::unique_ptr<aclOpExecutor, decltype(&aclDestroyAclOpExecutor)> executor(
      plan.executor, ACL_SHIM_LOADED(device, aclDestroyAclOpExecutor));
  const DeviceMemory workspace = allocate_on(device, plan.workspace_size);
  const auto second_phase =
      device.function<aclnnStatus(void*, uint64_t, aclOpExecutor*, aclrtStream)>(name);
  device.require_accepted(
      second_phase(workspace.get(), plan.workspace_size, executor.get(), device.stream()));
  std::ignore = executor.release();
  device.synchronise();
}

}  // namespace aclshim
