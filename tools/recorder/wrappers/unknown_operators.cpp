#include "tools/recorder/wrappers/unknown_operators.h"

#include <array>
#include <atomic>
#include <optional>
#include <string>
#include <utility>

#include "tools/recorder/state/notice.h"
#include "tools/recorder/state/process.h"
#include "tools/recorder/state/symbols.h"

namespace aclshim::recorder {
namespace {

using SecondPhase = aclnnStatus(void* workspace, uint64_t workspace_size, aclOpExecutor* executor,
                                aclrtStream stream);

struct UnknownOperator {
  std::string name;
  void* function;
};

constexpr std::size_t kMaxUnknownOperators = 1024;

// Filled from the front, and never emptied.
std::array<std::atomic<const UnknownOperator*>, kMaxUnknownOperators> unknown_operators;

[[gnu::noinline]] aclnnStatus launch_unknown(void* workspace, uint64_t workspace_size,
                                             aclOpExecutor* executor, aclrtStream stream,
                                             std::size_t slot) {
  const UnknownOperator& unknown = *unknown_operators[slot];
  const Entry entry;
  const aclnnStatus status =
      reinterpret_cast<SecondPhase*>(unknown.function)(workspace, workspace_size, executor, stream);
  entry.observe([&](Process& process) {
    process.descriptors.forget(executor);
    // Any live tensor may be its output.
    for (const format::View& view : process.descriptors.tensors()) {
      process.tags.suggest_type(view.range(), *view.type);
    }
    Call call(process.session, "unknown", unknown.name.c_str());
    if (const auto model =
            status == ACL_SUCCESS ? process.models.recording_on(stream) : std::nullopt) {
      call.line()["captured"] = true;
      call.line()["model"] = process.models.add(
          *model, stream, Step::unrecordable("the unknown operator " + unknown.name));
    } else {
      process.shadow.unseen_work(stream);
    }
    call.finish(status);
  });
  return status;
}

// A function pointer carries no data, so each slot has a function of its own.
template <std::size_t kSlot>
aclnnStatus launch_slot(void* workspace, uint64_t size, aclOpExecutor* executor,
                        aclrtStream stream) {
  return launch_unknown(workspace, size, executor, stream, kSlot);
}

template <std::size_t... kSlots>
SecondPhase* launcher_of(std::size_t slot, std::index_sequence<kSlots...> /*slots*/) {
  static constexpr SecondPhase* kLaunchers[] = {launch_slot<kSlots>...};
  return kLaunchers[slot];
}

}  // namespace

void* wrap_unknown_operator(const char* name, void* function) {
  auto unknown = std::make_unique<UnknownOperator>(UnknownOperator{name, function});
  if (!unknown->name.starts_with("aclnn") ||
      find_from(function, (unknown->name + "GetWorkspaceSize").c_str()) == nullptr) {
    return function;
  }
  for (std::size_t slot = 0; slot < kMaxUnknownOperators; ++slot) {
    const UnknownOperator* holder = nullptr;
    if (unknown_operators[slot].compare_exchange_strong(holder, unknown.get())) {
      holder = unknown.release();
    }
    if (holder->function == function && holder->name == name) {
      return reinterpret_cast<void*>(
          launcher_of(slot, std::make_index_sequence<kMaxUnknownOperators>()));
    }
  }
  notice("there are too many unknown operators; calls of " + unknown->name + " are not recorded");
  return function;
}

}  // namespace aclshim::recorder
