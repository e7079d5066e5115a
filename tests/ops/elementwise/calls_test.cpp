// The two phases of an operator: arguments, executors and capture.

#include <cstdint>
#include <vector>

#include "tests/ops/elementwise/harness.h"
#include "tests/support/buffers.h"
#include "tests/support/models.h"

namespace acl_test {
namespace {

using Floats = std::vector<float>;

class OperatorCalls : public AclTest {
 protected:
  static Tensor floats(const DeviceBuffer& buffer) { return {buffer.data(), ACL_FLOAT, {2, 2}}; }

  // out = self + 2 * other. Every descriptor is destroyed before this returns.
  aclOpExecutor* plan_add(const DeviceBuffer& self, const DeviceBuffer& out) {
    MUST(aclnnAddGetWorkspaceSize(floats(self), floats(b_), Scalar(2.0F, ACL_FLOAT), floats(out),
                                  &workspace_, &executor_));
    return executor_;
  }

  Floats result(const DeviceBuffer& buffer) const {
    synchronize();
    return buffer.download<float>();
  }

  DeviceBuffer mask_{std::vector<uint8_t>{0, 1, 0, 200}};
  DeviceBuffer a_{Floats{1, 2, 3, 4}};
  DeviceBuffer b_{Floats{10, 20, 30, 40}};
  DeviceBuffer out_{4 * sizeof(float)};
  Tensor condition_{mask_.data(), ACL_BOOL, {2, 2}};
  Tensor self_ = floats(a_);
  Tensor other_ = floats(b_);
  Tensor result_ = floats(out_);
  Scalar alpha_{1.0F, ACL_FLOAT};
  uint64_t workspace_ = 99;
  aclOpExecutor* executor_ = nullptr;
};

TEST_F(OperatorCalls, PhaseOneCopiesItsArgumentsAndWritesNothing) {
  aclOpExecutor* executor = plan_add(a_, out_);
  EXPECT_EQ(workspace_, 0U);
  synchronize();
  EXPECT_TRUE(out_.untouched());
  a_.upload(Floats{5, 6, 7, 8});
  ASSERT_OK(aclnnAdd(nullptr, 0, executor, stream_));
  EXPECT_EQ(result(out_), (Floats{25, 46, 67, 88}));
}

TEST_F(OperatorCalls, WhereNeedsNoWorkspace) {
  ASSERT_OK(
      aclnnSWhereGetWorkspaceSize(condition_, self_, other_, result_, &workspace_, &executor_));
  EXPECT_EQ(workspace_, 0U);
  ASSERT_OK(aclnnSWhere(nullptr, 0, executor_, stream_));
  EXPECT_EQ(result(out_), (Floats{10, 2, 30, 4}));
}

TEST_F(OperatorCalls, ExecutorRunsOnce) {
  aclOpExecutor* executor = plan_add(a_, a_);
  ASSERT_OK(aclnnAdd(nullptr, 0, executor, stream_));
  EXPECT_FAILS(aclnnAdd(nullptr, 0, executor, stream_), ACLNN_ERR_PARAM_INVALID, "executor");
  EXPECT_EQ(result(a_), (Floats{21, 42, 63, 84}));
}

TEST_F(OperatorCalls, RepeatableExecutorRunsUntilItIsDestroyed) {
  aclOpExecutor* executor = plan_add(a_, a_);
  ASSERT_OK(aclSetAclOpExecutorRepeatable(executor));
  for (int i = 0; i < 3; ++i) {
    ASSERT_OK(aclnnAdd(nullptr, 0, executor, stream_));
  }
  ASSERT_OK(aclDestroyAclOpExecutor(executor));
  EXPECT_FAILS(aclnnAdd(nullptr, 0, executor, stream_), ACLNN_ERR_PARAM_INVALID, "executor");
  EXPECT_EQ(result(a_), (Floats{61, 122, 183, 244}));
}

TEST_F(OperatorCalls, ExecutorsRunInTheOrderOfPhaseTwo) {
  aclOpExecutor* second = plan_add(a_, out_);
  aclOpExecutor* first = plan_add(a_, a_);
  ASSERT_OK(aclnnAdd(nullptr, 0, first, stream_));
  ASSERT_OK(aclnnAdd(nullptr, 0, second, stream_));
  EXPECT_EQ(result(out_), (Floats{41, 82, 123, 164}));
}

TEST_F(OperatorCalls, CapturedOperatorsReadTheirInputsAtEachReplay) {
  aclOpExecutor* planned_before = plan_add(a_, a_);
  const DeviceBuffer integers(4 * sizeof(int16_t));
  // One launch of each kernel: vector, tiled and casting.
  aclmdlRI model = capture([&](aclrtStream stream) {
    MUST(aclnnAdd(nullptr, 0, planned_before, stream));
    MUST(run_operator(aclnnSWhereGetWorkspaceSize, aclnnSWhere, stream, condition_,
                      Tensor(a_.data(), ACL_FLOAT, {2, 2}, {1, 2}), other_, result_));
    MUST(run_operator(aclnnSWhereGetWorkspaceSize, aclnnSWhere, stream, condition_, result_, self_,
                      Tensor(integers.data(), ACL_INT16, {2, 2})));
  });
  EXPECT_EQ(result(a_), (Floats{1, 2, 3, 4}));
  EXPECT_TRUE(out_.untouched());

  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  EXPECT_EQ(result(out_), (Floats{10, 63, 30, 84}));
  EXPECT_EQ(integers.download<int16_t>(), (std::vector<int16_t>{21, 63, 63, 84}));

  mask_.upload(std::vector<uint8_t>{1, 0, 1, 0});
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  EXPECT_EQ(result(out_), (Floats{41, 20, 82, 40}));
  EXPECT_EQ(integers.download<int16_t>(), (std::vector<int16_t>{41, 82, 82, 164}));
  EXPECT_OK(aclmdlRIDestroy(model));
}

TEST_F(OperatorCalls, NullArgumentsAreNamed) {
  const auto only = [](const char* missing, const char* name, auto* argument) {
    return std::string(missing) == name ? nullptr : argument;
  };
  for (const char* name : {"condition", "self", "other", "out"}) {
    EXPECT_FAILS(aclnnSWhereGetWorkspaceSize(
                     only(name, "condition", static_cast<aclTensor*>(condition_)),
                     only(name, "self", static_cast<aclTensor*>(self_)),
                     only(name, "other", static_cast<aclTensor*>(other_)),
                     only(name, "out", static_cast<aclTensor*>(result_)), &workspace_, &executor_),
                 ACLNN_ERR_PARAM_NULLPTR, name);
  }
  EXPECT_FAILS(aclnnAddGetWorkspaceSize(self_, other_, nullptr, result_, &workspace_, &executor_),
               ACLNN_ERR_PARAM_NULLPTR, "alpha");
  EXPECT_FAILS(aclnnAddGetWorkspaceSize(self_, other_, alpha_, result_, nullptr, &executor_),
               ACLNN_ERR_PARAM_NULLPTR, "workspaceSize");
  EXPECT_FAILS(aclnnAddGetWorkspaceSize(self_, other_, alpha_, result_, &workspace_, nullptr),
               ACLNN_ERR_PARAM_NULLPTR, "executor");
  EXPECT_FAILS(aclnnAdd(nullptr, 0, nullptr, stream_), ACLNN_ERR_PARAM_NULLPTR, "executor");
}

TEST_F(OperatorCalls, UnsupportedTypesAreNamed) {
  const Tensor odd(out_.data(), ACL_FLOAT8_E5M2, {2, 2});
  EXPECT_FAILS(aclnnAddGetWorkspaceSize(odd, odd, alpha_, odd, &workspace_, &executor_),
               ACLNN_ERR_PARAM_INVALID, "self", "ACL_FLOAT8_E5M2");
  EXPECT_FAILS(aclnnAddGetWorkspaceSize(self_, odd, alpha_, result_, &workspace_, &executor_),
               ACLNN_ERR_PARAM_INVALID, "other", "ACL_FLOAT8_E5M2");
  EXPECT_FAILS(aclnnAddGetWorkspaceSize(self_, other_, Scalar(0, ACL_COMPLEX32), result_,
                                        &workspace_, &executor_),
               ACLNN_ERR_PARAM_INVALID, "alpha", "ACL_COMPLEX32");
  EXPECT_FAILS(aclnnSWhereGetWorkspaceSize(condition_, self_, other_, odd, &workspace_, &executor_),
               ACLNN_ERR_PARAM_INVALID, "out", "ACL_FLOAT8_E5M2");
  EXPECT_FAILS(aclnnSWhereGetWorkspaceSize(self_, self_, other_, result_, &workspace_, &executor_),
               ACLNN_ERR_PARAM_INVALID, "condition is ACL_FLOAT", "ACL_BOOL or ACL_UINT8");
}

TEST_F(OperatorCalls, NineDimensionsAreRefused) {
  const Tensor deep(a_.data(), ACL_FLOAT, Shape(9, 1));
  EXPECT_FAILS(aclnnAddGetWorkspaceSize(deep, deep, alpha_, deep, &workspace_, &executor_),
               ACLNN_ERR_PARAM_INVALID, "self", "9", "8");
}

TEST_F(OperatorCalls, TensorsMustLieInAlignedDeviceMemory) {
  Floats host(4);
  const Tensor on_host(host.data(), ACL_FLOAT, {2, 2});
  const Tensor misaligned(a_.data<uint8_t>() + 2, ACL_FLOAT, {2, 2});
  const Tensor too_long(a_.data(), ACL_FLOAT, {2, 2}, {int64_t{1} << 34, 1});
  for (const Tensor* self : {&on_host, &misaligned, &too_long}) {
    EXPECT_EQ(
        run_operator(aclnnAddGetWorkspaceSize, aclnnAdd, stream_, *self, other_, alpha_, result_),
        ACLNN_ERR_PARAM_INVALID);
    EXPECT_TRUE(contains(aclGetRecentErrMsg(), {"self"}));
  }
  synchronize();
  EXPECT_TRUE(out_.untouched());
}

using WildView = AclTest;

TEST_F(WildView, ThatRunsBackwardsOutOfTheAddressSpaceIsRefused) {
  const DeviceBuffer buffer(8);
  const Tensor view(buffer.data(), ACL_FLOAT, {2}, {-(int64_t{1} << 59)});
  EXPECT_FAILS(run_operator(aclnnAddGetWorkspaceSize, aclnnAdd, stream_, view, view,
                            Scalar(1.0F, ACL_FLOAT), view),
               ACLNN_ERR_PARAM_INVALID, "not device memory");
}

}  // namespace
}  // namespace acl_test
