// The calls that give a tensor of an executor another address. Descriptors::check_address notices
// any that is not here.

#include <algorithm>

#include "tools/recorder/state/process.h"
#include "tools/recorder/state/symbols.h"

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
  return forward_then([&] { return real(executor, index, member, list, address); },
                      [&](Process& process) {
                        const Members members =
                            process.descriptors.find<Members>(list).value_or(Members());
                        const void* tensor = member < members.size() ? members[member] : nullptr;
                        move_by_handle(process, real.name, executor,
                                       static_cast<const aclTensor*>(tensor), address);
                      });
}

aclnnStatus forward_move_by_index(Real<MoveTensor> real, aclOpExecutor* executor, size_t index,
                                  aclTensor* tensor, void* address) {
  return forward_then([&] { return real(executor, index, tensor, address); },
                      [&](Process& process) {
                        move_tensor(process.descriptors, real.name, executor, tensor, address,
                                    [&](std::vector<Operand>& operands) {
                                      return index < operands.size() ? &operands[index] : nullptr;
                                    });
                      });
}

}  // namespace

ACL_SHIM_INTERPOSE aclnnStatus AclSetTensorAddr(aclOpExecutor* executor, size_t index,
                                                aclTensor* tensor, void* addr) {
  return forward_move_by_index(ACL_SHIM_REAL(AclSetTensorAddr), executor, index, tensor, addr);
}

// acl-shim lacks the rest.
ACL_SHIM_INTERPOSE aclnnStatus aclSetTensorAddr(aclOpExecutor* executor, size_t index,
                                                aclTensor* tensor, void* addr) {
  return forward_move_by_index(ACL_SHIM_REAL(aclSetTensorAddr), executor, index, tensor, addr);
}

#define ACL_SHIM_MOVE_TENSOR(name)                                                              \
  ACL_SHIM_INTERPOSE aclnnStatus name(aclOpExecutor* executor, size_t index, aclTensor* tensor, \
                                      void* addr) {                                             \
    return forward_move(ACL_SHIM_REAL(name), executor, index, tensor, addr);                    \
  }
#define ACL_SHIM_MOVE_MEMBER(name)                                                          \
  ACL_SHIM_INTERPOSE aclnnStatus name(aclOpExecutor* executor, size_t index, size_t member, \
                                      aclTensorList* list, void* addr) {                    \
    return forward_move(ACL_SHIM_REAL(name), executor, index, member, list, addr);          \
  }

ACL_SHIM_MOVE_TENSOR(aclSetInputTensorAddr)
ACL_SHIM_MOVE_TENSOR(AclSetInputTensorAddr)
ACL_SHIM_MOVE_TENSOR(aclSetOutputTensorAddr)
ACL_SHIM_MOVE_TENSOR(AclSetOutputTensorAddr)
ACL_SHIM_MOVE_MEMBER(aclSetDynamicTensorAddr)
ACL_SHIM_MOVE_MEMBER(AclSetDynamicTensorAddr)
ACL_SHIM_MOVE_MEMBER(aclSetDynamicInputTensorAddr)
ACL_SHIM_MOVE_MEMBER(AclSetDynamicInputTensorAddr)
ACL_SHIM_MOVE_MEMBER(aclSetDynamicOutputTensorAddr)
ACL_SHIM_MOVE_MEMBER(AclSetDynamicOutputTensorAddr)
#undef ACL_SHIM_MOVE_TENSOR
#undef ACL_SHIM_MOVE_MEMBER

}  // namespace aclshim::recorder
