// Both phases of every operator in api/operators.tsv.

#include <algorithm>
#include <cstring>
#include <initializer_list>
#include <optional>
#include <type_traits>
#include <variant>

#include "tools/recorder/state/symbols.h"
#include "tools/recorder/wrappers/launch.h"

namespace aclshim::recorder {
namespace {

using format::Operator;
using format::Parameter;
using format::Use;

using Argument = std::variant<bool, std::int64_t, std::uint64_t, double, const char*,
                              const aclTensor*, const aclTensorList*, const aclScalarList*,
                              const void*>;  // The last is a scalar or an array.

template <typename T>
Argument to_argument(T value) {
  if constexpr (std::is_enum_v<T>) {
    return static_cast<std::int64_t>(value);
  } else if constexpr (std::is_pointer_v<T>) {
    using Pointer = const std::remove_pointer_t<T>*;
    return Argument(static_cast<Pointer>(value));
  } else if constexpr (std::is_unsigned_v<T> && !std::is_same_v<T, bool>) {
    return std::uint64_t{value};
  } else {
    return value;
  }
}

// Adds one argument to a call's work.
struct ArgumentReader {
  Descriptors& descriptors;
  Operation& operation;
  const Parameter& parameter;

  template <typename Integer>
  void operator()(Integer value) const {
    set(value);
  }
  void operator()(double value) const { set(format::real_to_json(value)); }
  void operator()(const char* text) const { set(text != nullptr ? Json(text) : Json()); }
  void operator()(const void* handle) const { set(value_of(handle)); }

  void operator()(const aclTensor* tensor) const {
    if (tensor == nullptr) {
      set(nullptr);
    }
    add_tensor(parameter.name, tensor);
  }

  void operator()(const aclTensorList* list) const {
    const auto members = find<Members>(list);
    set(members ? Json(members->size()) : Json());
    for (std::size_t i = 0; members && i < members->size(); ++i) {
      add_tensor(std::string(parameter.name) + '[' + std::to_string(i) + ']', (*members)[i]);
    }
  }

  void operator()(const aclScalarList* list) const {
    const auto members = find<Members>(list);
    Json scalars = members ? Json::array() : Json();
    for (const void* member : members.value_or(Members())) {
      scalars.push_back(value_of(member));
    }
    set(std::move(scalars));
  }

  void set(Json value) const { operation.arguments[parameter.name] = std::move(value); }

  Json value_of(const void* handle) const {
    std::optional<Json> value = find<Json>(handle);
    return value ? std::move(*value) : Json();
  }

  void add_tensor(std::string name, const void* handle) const {
    descriptors.check_address(static_cast<const aclTensor*>(handle));
    operation.operands.push_back({std::move(name), parameter.use, find<format::View>(handle),
                                  static_cast<const aclTensor*>(handle)});
  }

  template <typename T>
  std::optional<T> find(const void* handle) const {
    std::optional<T> found = descriptors.find<T>(handle);
    if (!found && handle != nullptr) {
      operation.missing = std::string(parameter.name) + " has a type or a maker that is not known";
    }
    return found;
  }
};

void note_first_phase(const Entry& entry, const Operator& op,
                      std::initializer_list<Argument> arguments, aclnnStatus status,
                      const uint64_t* workspace_size, aclOpExecutor* const* executor) {
  entry.observe([&](Process& process) {
    Operation operation;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      std::visit(ArgumentReader{process.descriptors, operation, op.parameters[i]},
                 arguments.begin()[i]);
    }
    if (status == ACL_SUCCESS) {
      process.descriptors.remember(*executor, Executor{&op, std::move(operation), *workspace_size});
      return;
    }
    Call call(process.session, "operator", op.name);
    call.line()["class"] = op.numeric_class;
    call.line()["phase"] = 1;
    if (workspace_size == nullptr || executor == nullptr) {
      operation.missing = "workspaceSize or executor was null";
    }
    describe_refused(operation, call.line());
    call.finish(status);
  });
}

std::optional<Executor> current_plan(Descriptors& descriptors, aclOpExecutor* executor) {
  std::vector<const aclTensor*> tensors;
  descriptors.update<Executor>(executor, [&](const Executor& found) {
    for (const Operand& operand : found.operation.operands) {
      tensors.push_back(operand.handle);
    }
  });
  for (const aclTensor* tensor : tensors) {
    descriptors.check_address(tensor);
  }
  return descriptors.find<Executor>(executor);
}

aclnnStatus second_phase(const Operator& op, void* workspace, uint64_t workspace_size,
                         aclOpExecutor* executor, aclrtStream stream) {
  const Entry entry;
  std::optional<Executor> planned;
  std::optional<Launch> launch;
  entry.observe([&](Process& process) {
    planned = current_plan(process.descriptors, executor);
    Operation operation;
    if (planned && planned->made_by == &op) {
      operation = planned->operation;
    } else {
      operation.missing = "its first phase was not seen";
    }
    // Once the launch has consumed the executor, another thread may be given its address.
    if (planned && !planned->repeatable) {
      process.descriptors.forget(executor);
    }
    operation.numeric_class = op.numeric_class;
    if (planned && planned->workspace_size > 0) {
      const Address start = format::address_of(workspace);
      operation.workspace = {start, start + static_cast<Address>(planned->workspace_size)};
    }
    operation.given_workspace = {
        format::address_of(workspace),
        format::address_of(workspace) +
            static_cast<Address>(std::min<std::uint64_t>(
                workspace_size, process.tags.bytes_from(format::address_of(workspace))))};
    launch.emplace(process, "operator", op.name, std::move(operation), stream);
    launch->line()["class"] = op.numeric_class;
  });
  const Real<aclnnStatus(void*, uint64_t, aclOpExecutor*, aclrtStream)> real{op.name};
  const aclnnStatus status = real(workspace, workspace_size, executor, stream);
  entry.observe([&](Process& process) {
    if (status != ACL_SUCCESS) {
      launch->line()["phase"] = 2;
    }
    if (status != ACL_SUCCESS && planned) {
      const std::uint64_t needed = planned->workspace_size;
      if (std::min<std::uint64_t>(
              workspace_size, process.tags.bytes_from(format::address_of(workspace))) < needed) {
        launch->line()["workspace_short"] = true;
      }
      process.descriptors.remember(executor, std::move(*planned));
    }
    launch->finish(status);
  });
  return status;
}

template <typename Function, typename... Arguments>
aclnnStatus first_phase(Real<Function> real, const Operator& op, uint64_t* workspace_size,
                        aclOpExecutor** executor, Arguments... arguments) {
  const Entry entry;
  const aclnnStatus status = real(arguments..., workspace_size, executor);
  note_first_phase(entry, op, {to_argument(arguments)...}, status, workspace_size, executor);
  return status;
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the lists arrive with their own parentheses.
#define ACL_SHIM_RECORDED(name, numeric_class, parameters, arguments, uses)                        \
  static const Operator& row_of_##name() {                                                         \
    static const auto* const row = new Operator{#name, numeric_class, {ACL_SHIM_UNPACK uses}};     \
    return *row;                                                                                   \
  }                                                                                                \
  ACL_SHIM_INTERPOSE aclnnStatus name##GetWorkspaceSize(                                           \
      ACL_SHIM_UNPACK parameters, uint64_t* workspaceSize, aclOpExecutor** executor) {             \
    const Real<decltype(name##GetWorkspaceSize)> real{#name "GetWorkspaceSize"};                   \
    return first_phase(real, row_of_##name(), workspaceSize, executor, ACL_SHIM_UNPACK arguments); \
  }                                                                                                \
  ACL_SHIM_INTERPOSE aclnnStatus name(void* workspace, uint64_t workspaceSize,                     \
                                      aclOpExecutor* executor, aclrtStream stream) {               \
    return second_phase(row_of_##name(), workspace, workspaceSize, executor, stream);              \
  }
// NOLINTEND(bugprone-macro-parentheses)
#include "generated/recorder/operators.def"
#undef ACL_SHIM_RECORDED

}  // namespace aclshim::recorder
