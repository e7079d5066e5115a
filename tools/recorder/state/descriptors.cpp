#include "tools/recorder/state/descriptors.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "tools/recorder/state/symbols.h"

namespace aclshim::recorder {

void Descriptors::remember(const void* handle, Descriptor descriptor) {
  const std::lock_guard lock(mutex_);
  by_handle_.insert_or_assign(handle, std::move(descriptor));
}

void Descriptors::forget(const void* handle) {
  const std::lock_guard lock(mutex_);
  const auto node = by_handle_.extract(handle);
  if (node && std::holds_alternative<Members>(node.mapped())) {
    for (const void* member : std::get<Members>(node.mapped())) {
      by_handle_.erase(member);
    }
  }
}

void Descriptors::check_address(const aclTensor* tensor) {
  const auto known = find<format::View>(tensor);
  const auto get_address = ACL_SHIM_REAL(aclGetRawTensorAddr);
  void* pointer = nullptr;
  if (!known || !get_address.exists() || get_address(tensor, &pointer) != ACL_SUCCESS) {
    return;
  }
  // No source says whether an Ascend's answer includes the offset.
  const Address address = format::address_of(pointer);
  if (address == known->address ||
      address == known->address + known->offset * known->type->bits / 8) {
    return;
  }
  update<format::View>(tensor, [&](format::View& view) { view.address = address; });
  // Which executors the move applied to is not known.
  const std::lock_guard lock(mutex_);
  for (auto& [handle, descriptor] : by_handle_) {
    if (auto* executor = std::get_if<Executor>(&descriptor)) {
      for (const Operand& operand : executor->operation.operands) {
        if (operand.handle == tensor) {
          executor->operation.missing =
              operand.name + " was moved by a call that the recorder did not see";
        }
      }
    }
  }
}

std::vector<format::View> Descriptors::tensors() {
  const std::lock_guard lock(mutex_);
  std::vector<format::View> views;
  for (const auto& [handle, descriptor] : by_handle_) {
    if (const auto* view = std::get_if<format::View>(&descriptor)) {
      views.push_back(*view);
    }
  }
  const auto key = [](const format::View& view) {
    return std::tuple(view.range().size(), view.range().begin, view.type->id);
  };
  std::sort(views.begin(), views.end(),
            [&](const auto& a, const auto& b) { return key(a) < key(b); });
  return views;
}

}  // namespace aclshim::recorder
