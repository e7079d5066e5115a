#include "tools/aclshim/replay/operator.h"

#include <map>
#include <nlohmann/json.hpp>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include "tools/aclshim/base/failure.h"
#include "tools/aclshim/replay/float64.h"
#include "tools/recorder/format/operator_table.h"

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
    } else if constexpr (std::is_same_v<T, aclDataType>) {
      const auto id = arguments_.at(name).get<T>();
      const format::ElementType* type = format::find_element_type(id);
      return widens_ && type != nullptr ? widened(*type).id : id;
    } else {
      return widens_ && std::string_view(name) == "cubeMathType" ? T{}
                                                                 : arguments_.at(name).get<T>();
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
    const auto found = tensors_.find(name);
    if (found == tensors_.end()) {
      return nullptr;
    }
    const format::View* view = &found->second;
    return made(ACL_SHIM_LOADED(device_, aclCreateTensor)(
        view->shape.data(), view->shape.size(), view->type->id, view->strides.data(), view->offset,
        static_cast<aclFormat>(view->format), view->storage_shape.data(),
        view->storage_shape.size(), format::pointer_to(view->address)));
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

  char* create(const char*, const format::Json& value, std::type_identity<char>) {
    const auto text = std::make_shared<std::string>(value.get<std::string>());
    owned_.push_back(text);
    return text->data();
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
  const NamedViews& tensors_;
  bool widens_;
  std::vector<std::shared_ptr<void>>& owned_;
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
#include "generated/recorder/operators.def"
#undef ACL_SHIM_RECORDED
  };
  return table;
}

}  // namespace

ReplayOperator::ReplayOperator(const ReplayDevice& device, const std::string& name,
                               const format::Json& arguments, const NamedViews& tensors,
                               Precision precision)
    : device_(device), name_(name) {
  const auto found = replayable_operators().find(name);
  if (found == replayable_operators().end()) {
    throw ReplayRefusal("this version of acl-shim lacks the operator");
  }
  const auto& [parameters, first_phase] = found->second;
  ArgumentMaker maker(device, arguments, tensors, precision, arguments_);
  ReplayPlan plan;
  device.require_accepted(first_phase(device.function<void>(name + "GetWorkspaceSize"),
                                      parameters.data(), maker, plan));
  workspace_size_ = plan.workspace_size;
  executor_ = plan.executor;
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

}  // namespace aclshim
