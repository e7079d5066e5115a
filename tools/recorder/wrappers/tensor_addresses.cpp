// The calls that give a tensor of an executor another address. Descriptors::check_address notices
// any that is not here.

#include <algorithm>

#include "tools/recorder/wrappers/wrapper.h"

namespace aclshim::recorder {
namespace {

// `choose` gives the operand that was moved, or null.
template <typename Choose>
void move_tensor(Descriptors& descriptors, const char* function, aclOpExecutor* executor,
                 const aclTensor* tensor, const void* pointer, Choose choose) {
  const Address address = format::address_of(pointer);
  descriptors.update<format::View>(tensor, [&](format::View& view) { view.address = address; });
  const auto given = descriptors.find<format::View>(tensor);
  descriptors.update<Executor>(executor, [&](Executor& found) {
    Operand* operand = choose(found.operation.operands);
    if (operand == nullptr || !operand->view) {
      found.operation.missing =
          std::string(function) + " moved a tensor that the recorder cannot place";
      return;
    }
    operand->view->address = address;
    // It may be another descriptor than phase one's, and a result's shape then goes to it.
    if (given) {
      operand->handle = tensor;
      operand->view->storage_shape = given->storage_shape;
    }
  });
}

// How the other calls count an operator's tensors is not known, so the handle must tell.
void move_by_handle(Process& process, const char* function, aclOpExecutor* executor,
                    const aclTensor* tensor, const void* pointer) {
  move_tensor(process.descriptors, function, executor, tensor, pointer,
              [&](std::vector<Operand>& operands) {
                return std::ranges::count(operands, tensor, &Operand::handle) == 1
                           ? &*std::ranges::find(operands, tensor, &Operand::handle)
                           : nullptr;
              });
}

using MoveTensor = aclnnStatus(aclOpExecutor*, size_t, aclTensor*, void*);
using MoveMember = aclnnStatus(aclOpExecutor*, size_t, size_t, aclTensorList*, void*);

aclnnStatus forward_move(Real<MoveTensor> real, aclOpExecutor* executor, size_t index,
                         aclTensor* tensor, void* address) {
  return forward_then(
      [&] { return real(executor, index, tensor, address); },
      [&](Process& process) { move_by_handle(process, real.name, executor, tensor, address); });
}

aclnnStatus forward_move(Real<MoveMember> real, aclOpExecutor* executor, size_t index,
                         size_t member, aclTensorList* list, void* address) {
  const auto call = [&] { return real(executor, index, member, list, address); };
  return forward_then(call, [&](Process& process) {
    const Members members = process.descriptors.find<Members>(list).value_or(Members());
    const void* tensor = member < members.size() ? members[member] : nullptr;
    move_by_handle(process, real.name, executor, static_cast<const aclTensor*>(tensor), address);
  });
}

aclnnStatus forward_move_by_index(Real<MoveTensor> real, aclOpExecutor* executor, size_t index,
                                  aclTensor* tensor, void* address) {
  const auto call = [&] { return real(executor, index, tensor, address); };
  const auto choose = [&](std::vector<Operand>& operands) {
    return index < operands.size() ? &operands[index] : nullptr;
  };
  return forward_then(call, [&](Process& process) {
    move_tensor(process.descriptors, real.name, executor, tensor, address, choose);
  });
}

}  // namespace

ACL_SHIM_WRAP(AclSetTensorAddr, forward_move_by_index)

// acl-shim lacks the rest.
#define ACL_SHIM_OF_TENSOR ACL_SHIM_SIGNATURE_AclSetTensorAddr
#define ACL_SHIM_OF_MEMBER                                                                       \
  aclnnStatus,                                                                                   \
      (aclOpExecutor * executor, size_t index, size_t member, aclTensorList * list, void* addr), \
      (real, executor, index, member, list, addr)
ACL_SHIM_WRAP_AS(aclSetTensorAddr, forward_move_by_index, ACL_SHIM_OF_TENSOR)
ACL_SHIM_WRAP_AS(aclSetInputTensorAddr, forward_move, ACL_SHIM_OF_TENSOR)
ACL_SHIM_WRAP_AS(AclSetInputTensorAddr, forward_move, ACL_SHIM_OF_TENSOR)
ACL_SHIM_WRAP_AS(aclSetOutputTensorAddr, forward_move, ACL_SHIM_OF_TENSOR)
ACL_SHIM_WRAP_AS(AclSetOutputTensorAddr, forward_move, ACL_SHIM_OF_TENSOR)
ACL_SHIM_WRAP_AS(aclSetDynamicTensorAddr, forward_move, ACL_SHIM_OF_MEMBER)
ACL_SHIM_WRAP_AS(AclSetDynamicTensorAddr, forward_move, ACL_SHIM_OF_MEMBER)
ACL_SHIM_WRAP_AS(aclSetDynamicInputTensorAddr, forward_move, ACL_SHIM_OF_MEMBER)
ACL_SHIM_WRAP_AS(AclSetDynamicInputTensorAddr, forward_move, ACL_SHIM_OF_MEMBER)
ACL_SHIM_WRAP_AS(aclSetDynamicOutputTensorAddr, forward_move, ACL_SHIM_OF_MEMBER)
ACL_SHIM_WRAP_AS(AclSetDynamicOutputTensorAddr, forward_move, ACL_SHIM_OF_MEMBER)

}  // namespace aclshim::recorder
