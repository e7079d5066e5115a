#include "acl_shim/runtime/private_words.h"

#include <algorithm>
#include <utility>

#include "acl_shim/runtime/custom_kernels.h"
#include "acl_shim/runtime/reclaim.h"

namespace acl_shim {

PrivateWords::PrivateWords(const Context& context, std::size_t count, MemoryKind kind)
    : memory_(std::make_shared<Allocation>(context, count * sizeof(std::uint64_t), kind)) {
  if (kind == MemoryKind::kDevice) {
    context.device.run(FillTask{memory_->begin(), memory_->size(), kind, 0});
  } else {
    std::fill_n(get(), count, 0);
  }
}

PrivateWords::~PrivateWords() {
  const std::size_t bytes = memory_->size();
  retire(std::move(memory_), bytes);
}

std::optional<Error> FailureWord::error_for(std::uint64_t value) const {
  if (value == 0) {
    return std::nullopt;
  }
  return value == 1 ? *error : Error(error->code(), describe_kernel_fault(value));
}

FailureWord make_failure_word(const Context& context, const Error& error) {
  const auto memory = std::make_shared<PrivateWords>(context, 1, MemoryKind::kPinned);
  return {std::shared_ptr<std::uint64_t>(memory, memory->get()), std::make_shared<Error>(error)};
}

FailureWord make_task_fault_word(const Context& context, bool is_in_model) {
  return make_failure_word(
      context,
      Error(is_in_model ? ACL_ERROR_RT_MODEL_EXECUTE : ACL_ERROR_RT_VECTOR_CORE_EXCEPTION,
            concat("an operator", is_in_model ? " in a model" : "",
                   " met an index that is out of range; expected each from 0 to one less than the "
                   "size of the indexed dimension. The cause may also be a mask, or the self of "
                   "aclnnNonzero, whose count does not fit the other tensors. aclnnMultinomial "
                   "also fails so, on a row with a negative weight or a total that is 0, infinite "
                   "or NaN")));
}

}  // namespace acl_shim
