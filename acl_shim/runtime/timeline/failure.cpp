#include "acl_shim/runtime/timeline/failure.h"

#include <mutex>

#include "acl_shim/base/process.h"
#include "acl_shim/runtime/timeline/custom_kernels.h"
#include "core/tasks/gate.h"

namespace acl_shim {
namespace {

// CUDA refuses all work for the rest of the process, on every GPU.
struct Loss {
  std::mutex mutex;
  Failures failure;
};

constinit std::atomic<bool> has_lost_device = false;
constinit std::atomic<aclrtExceptionInfoCallback> exception_callback = nullptr;
constinit thread_local const ExceptionInfo* being_announced = nullptr;

}  // namespace

void set_exception_callback(aclrtExceptionInfoCallback callback) { exception_callback = callback; }

void announce(ExceptionInfo info) {
  const aclrtExceptionInfoCallback callback = exception_callback;
  // A callback that synchronises must not start itself again.
  if (callback == nullptr || being_announced != nullptr) {
    return;
  }
  const auto end_announcement = [](const ExceptionInfo*) { being_announced = nullptr; };
  const std::unique_ptr<const ExceptionInfo, decltype(end_announcement)> scope(&info);
  being_announced = &info;
  callback(reinterpret_cast<aclrtExceptionInfo*>(&info));
}

const ExceptionInfo& find_exception(const aclrtExceptionInfo* handle) {
  if (static_cast<const void*>(not_null(handle, "info")) != being_announced) {
    fail(ACL_ERROR_RT_INVALID_HANDLE, "info (", static_cast<const void*>(handle),
         ") is not what a running exception callback of this thread was given");
  }
  return *being_announced;
}

void report(const Failures& failures) {
  for (const auto& failure : failures) {
    if (!failure->is_reported.exchange(true)) {
      announce(failure->info);
    }
  }
  if (!failures.empty()) {
    throw FailedWork(failures.front()->error);
  }
}

void report_discarded(const Failures& failures) {
  const Failure* first = nullptr;
  std::size_t others = 0;
  for (const auto& failure : failures) {
    if (!failure->is_reported.exchange(true)) {
      others += first != nullptr ? 1 : 0;
      first = first != nullptr ? first : failure.get();
    }
  }
  if (first == nullptr) {
    return;
  }
  const std::uint32_t stream = first->info.stream_id;
  const std::string text =
      concat("work", stream != ExceptionInfo::kUnknown ? concat(" of stream ", stream) : "",
             " failed, and no wait has reported it: ", first->error.what(),
             others > 0 ? concat(" (and ", others, " more)") : "");
  notice(text);
  throw FailedWork(Error(first->error.code(), text));
}

Error describe_fault_word(std::uint64_t value, std::optional<std::uint32_t> model_id) {
  const aclError code = model_id ? ACL_ERROR_RT_MODEL_EXECUTE : ACL_ERROR_RT_VECTOR_CORE_EXCEPTION;
  if (value == kMissedEnd && model_id) {
    return {code, concat("an execution of model ", *model_id,
                         " ran out of work before its end task: no switch, activation or event "
                         "led to the stream of aclmdlRIEndTask")};
  }
  if (value != 1) {
    return {code, describe_kernel_fault(value)};
  }
  return {
      code,
      concat("an operator", model_id ? " in a model" : "",
             " met an index that is out of range; expected each from 0 to one less than the "
             "size of the indexed dimension. The cause may also be a mask, or the self of "
             "aclnnNonzero, whose count does not fit the other tensors, or repeats or offsets that "
             "do not. "
             "aclnnHistc fails so if the range of its data is not finite. aclnnMultinomial "
             "also fails so, on a row with a negative weight or a total that is 0, infinite "
             "or NaN. So does an offline model with dynamic AIPP, unless aclmdlSetInputAIPP has "
             "filled its input, for that gear and for pictures that fit in their buffer")};
}

bool is_device_lost(const Error& error) {
  return error.code() == ACL_ERROR_RT_VECTOR_CORE_EXCEPTION ||
         error.code() == ACL_ERROR_RT_MODEL_EXECUTE;
}

bool note_if_device_lost(const Error& error) {
  if (!is_device_lost(error)) {
    return false;
  }
  const Locked<Loss> loss;
  if (loss->failure.empty()) {
    const Error unblamed(ACL_ERROR_RT_VECTOR_CORE_EXCEPTION, error.what());
    loss->failure = {std::make_shared<Failure>(unblamed, ExceptionInfo{})};
    has_lost_device = true;
  }
  return true;
}

void note_returned(const Error& error) {
  if (note_if_device_lost(error)) {
    device_loss().front()->is_reported = true;
  }
}

Failures device_loss() {
  if (!has_lost_device) {
    return {};
  }
  const Locked<Loss> loss;
  return loss->failure;
}

}  // namespace acl_shim
