#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include "acl_shim/ops/checks.h"
#include "acl_shim/ops/operands.h"

namespace acl_shim::ops {

struct Parameter {
  enum Kind : std::uint8_t {
    kTensor,
    kTensorList,
    kScalar,
    kScalarList,
    kIntArray,
    kFloatArray,
    kBoolArray,
    kText,
    kInteger,
    kReal
  };

  const char* name;
  Kind kind;
  bool is_optional;
  Access access;
};

// Copies of an operator's arguments, from which it can be planned again and again. Filling it
// allocates nothing once it is warm.
class Arguments {
 public:
  void start(std::span<const Parameter> parameters);
  const Parameter& next() const { return parameters_[filled_]; }

  // Each of these gives the next parameter its value, which must be of its kind.
  void omit();
  void append(std::int64_t integer) { slots_[filled_++] = {.integer = integer}; }
  void append(double real) { slots_[filled_++] = {.real = real}; }
  template <typename T>
  void append(std::span<const T> values) {
    slots_[filled_++] = {.first = pool<T>().size(), .count = values.size()};
    pool<T>().insert(pool<T>().end(), values.begin(), values.end());
  }
  // A tensor or a scalar, or a list of them, is opened and then given its members.
  template <typename T>
  void open() {
    slots_[filled_++] = {.first = pool<T>().size()};
  }
  template <typename T>
  void add(const T& member, const char* name) {
    T& copy = pool<T>().emplace_back(member);
    copy.name = name;
    ++slots_[filled_ - 1].count;
    if constexpr (std::is_same_v<T, Tensor>) {
      copy.id = static_cast<int>(pool<T>().size() - 1);
      copy.access = parameters_[filled_ - 1].access;
    }
  }
  // For the next member of the open list, such as "tensors[2]".
  const char* member_name();

  // The argument at `position`, as the type that its planner takes.
  template <typename T>
  decltype(auto) get(std::size_t position) const {
    return read(slots_[position], parameters_[position].name, std::type_identity<T>{});
  }

  // By id: in the order of the parameters, with the members of lists. An omitted one is there, and
  // empty.
  std::span<Tensor> tensors() { return pool<Tensor>(); }

 private:
  struct Slot {
    std::size_t first = 0;  // With `count`, its place in the pool of its type.
    std::size_t count = 0;
    std::int64_t integer = 0;
    double real = 0;
    bool given = true;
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
  T read(const Slot& slot, const char* name, std::type_identity<T> /*type*/) const {
    if constexpr (std::is_floating_point_v<T>) {
      return static_cast<T>(slot.real);
    } else {
      const auto value = static_cast<T>(slot.integer);
      if (!std::is_same_v<T, bool> && static_cast<std::int64_t>(value) != slot.integer) {
        refuse(name, " is ", slot.integer, "; expected a value that its C type holds");
      }
      return value;
    }
  }
  const Tensor& read(const Slot& slot, const char* /*name*/, std::type_identity<Tensor>) const {
    return pool<Tensor>()[slot.first];
  }
  const Scalar& read(const Slot& slot, const char* /*name*/, std::type_identity<Scalar>) const {
    return pool<Scalar>()[slot.first];
  }
  template <typename T>
  Sequence<T> read(const Slot& slot, const char* name, std::type_identity<Sequence<T>>) const {
    return {{pool<T>().data() + slot.first, slot.count}, name};
  }
  Text read(const Slot& slot, const char* name, std::type_identity<Text>) const {
    return {{pool<char>().data() + slot.first, slot.count}, name};
  }
  template <typename T>
  const T* read(const Slot& slot, const char* name, std::type_identity<const T*>) const {
    return slot.given ? &read(slot, name, std::type_identity<T>{}) : nullptr;
  }
  template <typename T>
  std::optional<T> read(const Slot& slot, const char* name,
                        std::type_identity<std::optional<T>>) const {
    return slot.given ? std::optional(read(slot, name, std::type_identity<T>{})) : std::nullopt;
  }

  std::span<const Parameter> parameters_;
  std::vector<Slot> slots_;
  std::size_t filled_ = 0;
  std::tuple<std::vector<Tensor>, std::vector<Scalar>, std::vector<std::int64_t>,
             std::vector<float>, std::vector<std::uint8_t>, std::vector<char>>
      pools_;
  // Operands point at these, so they must not move. The first member_count_ are in use.
  std::vector<std::unique_ptr<std::string>> member_names_;
  std::size_t member_count_ = 0;
};

}  // namespace acl_shim::ops
