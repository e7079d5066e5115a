#pragma once

#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include "acl_shim/ops/arguments.h"
#include "aclnn/aclnn_base.h"

namespace acl_shim {

// Copies of the arguments of an operator's first phase, from which it can be planned again and
// again. Filling it allocates nothing once it is warm.
class OperatorArguments {
 public:
  void clear();

  // Each appends an argument, or fails, naming the parameter, if it is unfit for any operator.
  void resolve(const aclTensor* tensor, const char* name);
  void resolve(const aclScalar* scalar, const char* name);
  void resolve(const aclIntArray* array, const char* name);
  void resolve(const aclFloatArray* array, const char* name);
  void resolve(const aclBoolArray* array, const char* name);
  void resolve(const aclTensorList* list, const char* name);
  void resolve(const aclScalarList* list, const char* name);
  void resolve(const char* text, const char* name);

  template <typename T>
  std::enable_if_t<!std::is_pointer_v<T>> resolve(T value, const char* name) {
    static_assert(sizeof value <= sizeof(Parameter::bits));
    std::memcpy(&parameters_.emplace_back(Parameter{name}).bits, &value, sizeof value);
  }

  template <typename Handle>
  void resolve_optional(const Handle* argument, const char* name) {
    if (argument != nullptr) {
      resolve(argument, name);
    } else {
      omit(name, std::is_same_v<Handle, aclTensor>);
    }
  }

  // The members of a list that may be null may be null too.
  void resolve_optional(const aclTensorList* list, const char* name);

  // The argument at `position`, as the type that its planner takes.
  template <typename T>
  decltype(auto) get(std::size_t position) const {
    return read(parameters_[position], std::type_identity<T>{});
  }

  // In the order of the parameters, with the members of lists. An omitted one is there, and empty.
  std::span<const ops::Tensor> tensors() const { return pool<ops::Tensor>(); }

  // Fails unless `tensor` is what tensors()[index] was copied from, or is a descriptor of the same
  // layout that phase one was not given.
  ops::Tensor& tensor_to_rebind(std::size_t index, const aclTensor* tensor);

  // What tensors()[index] was copied from, which the caller may have destroyed since.
  const aclTensor* handle_of(std::size_t index) const { return tensor_handles_[index]; }

 private:
  struct Parameter {
    const char* name;
    std::size_t first = 0;  // With `count`, its place in the pool of its type.
    std::size_t count = 0;
    bool given = true;
    std::uint64_t bits = 0;  // A plain value.
  };

  template <typename T>
  std::vector<T>& pool() {
    return std::get<std::vector<T>>(pools_);
  }
  template <typename T>
  const std::vector<T>& pool() const {
    return std::get<std::vector<T>>(pools_);
  }

  template <typename T>
  T read(const Parameter& parameter, std::type_identity<T> /*type*/) const {
    T value;
    std::memcpy(&value, &parameter.bits, sizeof value);
    return value;
  }
  const ops::Tensor& read(const Parameter& parameter, std::type_identity<ops::Tensor>) const {
    return pool<ops::Tensor>()[parameter.first];
  }
  const ops::Scalar& read(const Parameter& parameter, std::type_identity<ops::Scalar>) const {
    return pool<ops::Scalar>()[parameter.first];
  }
  template <typename T>
  ops::Sequence<T> read(const Parameter& parameter, std::type_identity<ops::Sequence<T>>) const {
    return {{pool<T>().data() + parameter.first, parameter.count}, parameter.name};
  }
  ops::Text read(const Parameter& parameter, std::type_identity<ops::Text>) const {
    return {{pool<char>().data() + parameter.first, parameter.count}, parameter.name};
  }
  template <typename T>
  const T* read(const Parameter& parameter, std::type_identity<const T*>) const {
    return parameter.given ? &read(parameter, std::type_identity<T>{}) : nullptr;
  }
  template <typename T>
  std::optional<T> read(const Parameter& parameter, std::type_identity<std::optional<T>>) const {
    return parameter.given ? std::optional(read(parameter, std::type_identity<T>{})) : std::nullopt;
  }

  template <typename T>
  void append_values(std::span<const T> values, const char* name);
  template <typename T, typename Handle>
  void append_members(const std::vector<Handle>& members, const char* name);
  void copy(const aclTensor* tensor, const char* name);
  void copy(const aclScalar* scalar, const char* name);
  void omit(const char* name, bool is_tensor);
  void append_omitted_tensor(const char* name);
  const char* member_name(const char* list_name, std::size_t index);

  std::vector<Parameter> parameters_;
  std::tuple<std::vector<ops::Tensor>, std::vector<ops::Scalar>, std::vector<std::int64_t>,
             std::vector<float>, std::vector<std::uint8_t>, std::vector<char>>
      pools_;
  std::vector<const aclTensor*> tensor_handles_;  // Null for one that is omitted.
  // Arguments point at these, so they must not move. The first member_count_ are in use.
  std::vector<std::unique_ptr<std::string>> member_names_;
  std::size_t member_count_ = 0;
};

}  // namespace acl_shim
