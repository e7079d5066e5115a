// Both phases of every operator in api/operators/.

#include <algorithm>
#include <initializer_list>
#include <optional>

#include "tools/recorder/state/symbols.h"
#include "tools/recorder/wrappers/launch.h"

namespace aclshim::recorder {
namespace {

using format::Argument;
using format::Operator;

// Adds one argument to a call's work.
struct ArgumentReader {
  Descriptors& descriptors;
  Operation& operation;
  const format::Parameter& parameter;

  void read(Argument argument) const {
    using enum format::ParameterKind;
    switch (parameter.kind) {
      case kTensor: return read_tensor(argument.as<const void*>());
      case kTensorList: return read_tensor_list(argument.as<const void*>());
      case kScalarList: return read_scalar_list(argument.as<const void*>());
      case kScalar:
      case kIntArray:
      case kFloatArray:
      case kBoolArray: return set(value_of(argument.as<const void*>()));
      case kText: return set(argument.as<char*>() != nullptr ? Json(argument.as<char*>()) : Json());
      case kBool: return set(argument.as<bool>());
      case kInt8: return set(argument.as<std::int8_t>());
      case kDataType:
      case kInt32: return set(argument.as<std::int32_t>());
      case kInt64: return set(argument.as<std::int64_t>());
      case kUint64: return set(argument.as<std::uint64_t>());
      case kFloat: return set(format::real_to_json(argument.as<float>()));
      case kDouble: return set(format::real_to_json(argument.as<double>()));
    }
  }

  void read_tensor(const void* tensor) const {
    if (tensor == nullptr) {
      set(nullptr);
    }
    add_tensor(parameter.name, tensor);
  }

  void read_tensor_list(const void* list) const {
    const auto members = find<Members>(list);
    set(members ? Json(members->size()) : Json());
    for (std::size_t i = 0; members && i < members->size(); ++i) {
      add_tensor(std::string(parameter.name) + '[' + std::to_string(i) + ']', (*members)[i]);
    }
  }

  void read_scalar_list(const void* list) const {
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

[[gnu::noinline]] void note_first_phase(const Entry& entry, const Operator& op,
                                        std::initializer_list<Argument> arguments,
                                        aclnnStatus status, const uint64_t* workspace_size,
                                        aclOpExecutor* const* executor) {
  entry.observe([&](Process& process) {
    Operation operation;
    const Argument* argument = arguments.begin();
    for (const format::Parameter& parameter : op.parameters) {
      ArgumentReader{process.descriptors, operation, parameter}.read(*argument++);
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

[[gnu::noinline]] aclnnStatus second_phase(void* workspace, uint64_t workspace_size,
                                           aclOpExecutor* executor, aclrtStream stream,
                                           const Operator& op) {
  const Entry entry;
  std::optional<Executor> planned;
  std::optional<Launch> launch;
  std::uint64_t given_size = 0;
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
    const Address start = format::address_of(workspace);
    operation.workspace = range_at(start, planned ? planned->workspace_size : 0);
    given_size = std::min<std::uint64_t>(workspace_size, process.tags.bytes_from(start));
    operation.given_workspace = range_at(start, given_size);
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
      if (given_size < planned->workspace_size) {
        launch->line()["workspace_short"] = true;
      }
      process.descriptors.remember(executor, std::move(*planned));
    }
    launch->finish(status);
  });
  return status;
}

// Operators with the same parameter types share one of these. The row comes last, so that a
// wrapper has little to do but jump here.
template <typename Signature>
struct FirstPhase;

template <typename... Types>
struct FirstPhase<void(Types...)> {
  [[gnu::noinline]] static aclnnStatus call(Types... arguments, uint64_t* workspace_size,
                                            aclOpExecutor** executor, const Operator& op) {
    const Entry entry;
    const Real<aclnnStatus(Types..., uint64_t*, aclOpExecutor**)> real{op.first_phase};
    const aclnnStatus status = real(arguments..., workspace_size, executor);
    note_first_phase(entry, op, {arguments...}, status, workspace_size, executor);
    return status;
  }
};

enum Row {
#define ACL_SHIM_OPERATOR_ROW(name, ...) kRowOf_##name,
#include "generated/tools/operators.def"
#undef ACL_SHIM_OPERATOR_ROW
};

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the lists arrive with their own parentheses.
#define ACL_SHIM_OPERATOR_ROW(name, header, numeric_class, parameters, arguments, descriptions)  \
  ACL_SHIM_INTERPOSE aclnnStatus name##GetWorkspaceSize(                                         \
      ACL_SHIM_UNPACK parameters, uint64_t* workspaceSize, aclOpExecutor** executor) {           \
    return FirstPhase<void parameters>::call(ACL_SHIM_UNPACK arguments, workspaceSize, executor, \
                                             format::kOperators[kRowOf_##name]);                 \
  }                                                                                              \
  ACL_SHIM_INTERPOSE aclnnStatus name(void* workspace, uint64_t size, aclOpExecutor* executor,   \
                                      aclrtStream stream) {                                      \
    return second_phase(workspace, size, executor, stream, format::kOperators[kRowOf_##name]);   \
  }
// NOLINTEND(bugprone-macro-parentheses)
#include "generated/tools/operators.def"
#undef ACL_SHIM_OPERATOR_ROW

}  // namespace aclshim::recorder
