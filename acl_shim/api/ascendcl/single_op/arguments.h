// The arguments of aclop calls, and their handles.
#pragma once

#include "acl/acl_op.h"
#include "acl_shim/base/handle_table.h"
#include "acl_shim/offline/single_op/execution.h"

namespace acl_shim::api {

namespace single_op = offline::single_op;

inline constinit HandleTable<single_op::Attributes> op_attributes(HandleKind::kOpAttr);

struct OpHandle {
  single_op::Operation operation;
  int input_count = 0;  // With the optional inputs that were listed as absent.
};

inline constinit HandleTable<OpHandle> op_handles(HandleKind::kOpHandle);

// Checks the operation, and stores a new handle for it in `handle`.
void create_op_handle(const single_op::Operation& operation, int input_count, aclopHandle** handle);

single_op::Operand read_operand(const aclTensorDesc* desc, const std::string& name);
// `attr` may be null.
single_op::Operation read_operation(const char* opType, int numInputs,
                                    const aclTensorDesc* const inputDesc[], int numOutputs,
                                    const aclTensorDesc* const outputDesc[], const aclopAttr* attr);

// A null buffer is an empty one, which is enough for a constant.
single_op::Argument read_buffer(const aclDataBuffer* buffer, std::string name);
std::vector<single_op::Argument> read_buffers(std::size_t count,
                                              const aclDataBuffer* const buffers[],
                                              const char* name);

// Gives the outputs' shapes.
std::vector<single_op::Shape> execute_operation(single_op::Operation operation,
                                                const aclDataBuffer* const inputs[],
                                                const aclDataBuffer* const outputs[],
                                                aclrtStream stream);
void update_shapes(aclTensorDesc* const outputDesc[], const std::vector<single_op::Shape>& shapes);

}  // namespace acl_shim::api
