// What the program's handles stand for, learnt from the calls that made them.
#pragma once

#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>
#include <unordered_map>
#include <variant>
#include <vector>

#include "aclnn/aclnn_base.h"
#include "tools/recorder/state/operation.h"

namespace aclshim::recorder {

struct Executor {
  const format::Operator* made_by;
  Operation operation;
  std::uint64_t workspace_size;
  bool repeatable = false;
};

// The handles in a list, which owns them.
using Members = std::vector<const void*>;

class Descriptors {
 public:
  // A scalar or an array is held as the manifest spells it.
  using Descriptor = std::variant<format::View, format::Json, Members, Executor>;

  void remember(const void* handle, Descriptor descriptor);
  void forget(const void* handle);

  // Asks ACL where the tensor is, in case a call that the recorder did not see has moved it.
  void check_address(const aclTensor* tensor);

  // Those that are not yet destroyed, in an order that does not depend on their handles.
  std::vector<format::View> tensors();

  template <typename T>
  std::optional<T> find(const void* handle) {
    std::optional<T> copy;
    update<T>(handle, [&](const T& found) { copy = found; });
    return copy;
  }

  // Does nothing unless the handle stands for a T.
  template <typename T, typename Change>
  void update(const void* handle, Change change) {
    const std::lock_guard lock(mutex_);
    const auto found = by_handle_.find(handle);
    if (found != by_handle_.end() && std::holds_alternative<T>(found->second)) {
      change(std::get<T>(found->second));
    }
  }

 private:
  std::mutex mutex_;
  std::unordered_map<const void*, Descriptor> by_handle_;
};

}  // namespace aclshim::recorder
