// Puts a case into device memory, calls its operator through the public API and judges the result.
#pragma once

#include <memory>
#include <optional>

#include "tests/ops/placement.h"
#include "tests/ops/table.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"

namespace acl_test::operators {

class Call {
 public:
  // With `in_place`, each output that may be the same memory as an input is.
  explicit Call(Case call, Layout layout = Layout::kDense, bool in_place = false);
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;
  ~Call();

  aclnnStatus plan();
  uint64_t workspace_bytes() const { return workspace_bytes_; }
  // Blocks, so it comes before a capture begins or the device is held back.
  void allocate_workspace();
  aclnnStatus launch(aclrtStream stream);
  // Both of the steps before launch(), for a call that is valid.
  void prepare();

  void make_repeatable();
  // Gives the executor a fresh copy of the tensors, at other addresses.
  void move_tensors();

  // These read the device's memory: synchronise first.
  Bytes memory() const { return device_->download<uint8_t>(); }
  bool wrote_nothing() const { return memory() == before_; }
  testing::AssertionResult wrote_only_outputs() const;
  testing::AssertionResult gave_expected_results() const;

  // What aclGetViewShape gives for each tensor, once the call has run or has been captured.
  testing::AssertionResult has_expected_shapes(bool has_run) const;
  // Whether phase two waits, to learn the size of its result.
  bool counts_rows() const;

  std::string description() const;

 private:
  struct PlacedTensor {
    std::string parameter;
    Placement placement;
    size_t index;  // As AclSetTensorAddr counts.
    aclTensor* handle = nullptr;
  };

  void place_tensors();
  fuzz::Bits argument_for(const Parameter& parameter);
  std::vector<aclTensor*> create_tensors(const std::string& parameter);
  template <typename Handle>
  fuzz::Bits own(Handle* handle, aclnnStatus (*destroy)(const Handle*));

  Case case_;
  const Operator& operator_;
  Layout layout_;
  bool in_place_;
  std::vector<PlacedTensor> tensors_;
  Bytes before_;
  std::optional<DeviceBuffer> device_;
  std::optional<DeviceBuffer> workspace_;
  std::vector<std::shared_ptr<const void>> handles_;
  uint64_t workspace_bytes_ = 0;
  aclOpExecutor* executor_ = nullptr;
  bool is_repeatable_ = false;
};

class OperatorTest : public AclTest {
 protected:
  // Runs the case, and checks its results and all the memory round them.
  testing::AssertionResult passes(const Case& call, Layout layout = Layout::kDense,
                                  bool in_place = false) const;
};

// Its tests run once for each operator, whose name is the parameter.
class EachOperator : public OperatorTest, public testing::WithParamInterface<std::string> {};

}  // namespace acl_test::operators
