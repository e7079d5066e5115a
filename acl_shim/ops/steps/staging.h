// Kernels take few types and layouts. These bring other operands into line, through the workspace.
// None looks at an address, so both phases of an operator take the same workspace.
#pragma once

#include "acl_shim/ops/operator_plan.h"
#include "acl_shim/ops/views.h"

namespace acl_shim::ops {

// Dense, and not initialised.
Tensor scratch(OperatorPlan& plan, aclDataType type, const Dims& shape);

// `from` is broadcast and converted.
void append_copy(OperatorPlan& plan, const Tensor& to, const Tensor& from);
void append_fill(OperatorPlan& plan, const Tensor& to, const Scalar& value);
void append_zero(OperatorPlan& plan, const Tensor& to);

// The tensor itself if it is of `type` and its layout fits, and otherwise a dense copy.
Tensor stage_input(OperatorPlan& plan, const Tensor& tensor, aclDataType type, bool layout_fits);

inline Tensor dense_input(OperatorPlan& plan, const Tensor& tensor, aclDataType type) {
  return stage_input(plan, tensor, type, is_dense(tensor));
}

// The kernels compare signed integers. This gives UINT64 values that order as INT64, and any other
// tensor itself.
Tensor in_signed_order(OperatorPlan& plan, const Tensor& tensor);

// Where to compute a result: the output itself if it is of `type` and its layout fits, and
// otherwise dense scratch, which finish() copies out.
class StagedOutput {
 public:
  StagedOutput(OperatorPlan& plan, const Tensor& out, aclDataType type, bool layout_fits);
  StagedOutput(OperatorPlan& plan, const Tensor& out, aclDataType type)
      : StagedOutput(plan, out, type, is_dense(out)) {}

  const Tensor& operator*() const { return target_; }
  const Tensor* operator->() const { return &target_; }
  void finish() const;

 private:
  OperatorPlan& plan_;
  Tensor out_;
  bool is_staged_;
  Tensor target_;
};

}  // namespace acl_shim::ops
