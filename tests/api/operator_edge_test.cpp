// Every kind of operator parameter, from the C call to the planner, and in the trace.

#include <array>
#include <string>
#include <vector>

#include "acl/ops/acl_cblas.h"
#include "tests/api/probe_report.h"
#include "tests/api/probes.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"
#include "tests/support/host.h"
#include "tests/support/tensors.h"

namespace acl_test {
namespace {

using Bytes = std::vector<uint8_t>;

const TemporaryFile trace_file;
const ScopedVariable tracing("ACL_SHIM_TRACE", trace_file.path());

std::string latest_trace_line() {
  const std::string trace = trace_file.contents();
  return trace.substr(trace.rfind('\n', trace.size() - 2) + 1);
}

aclTensor* new_vector(void* data, int64_t size) {
  return aclCreateTensor(&size, 1, ACL_UINT8, nullptr, 0, ACL_FORMAT_ND, &size, 1, data);
}

aclTensorList* new_list(const std::vector<aclTensor*>& tensors) {
  return aclCreateTensorList(tensors.data(), tensors.size());
}

class OperatorEdge : public AclTest {
 protected:
  ~OperatorEdge() override {
    EXPECT_OK(aclDestroyIntArray(ints_));
    EXPECT_OK(aclDestroyFloatArray(floats_));
    EXPECT_OK(aclDestroyBoolArray(bools_));
    EXPECT_OK(aclDestroyScalarList(scalars_));
  }

  static Tensor bytes(void* data, int64_t size) { return {data, ACL_UINT8, {size}}; }

  aclnnStatus plan_values(char* layout, const aclIntArray* ints) {
    return aclnnProbeValuesGetWorkspaceSize(-3, -70000, INT64_MIN, UINT64_MAX, true, 0.5F, 1e-300,
                                            ACL_BF16, layout, ints, floats_, bools_, scalars_,
                                            &workspace_, &executor_);
  }

  std::string view_of(const Tensor& self) {
    MUST(run_operator(aclnnProbeOptionalGetWorkspaceSize, aclnnProbeOptional, stream_, nullptr,
                      nullptr, nullptr, nullptr, nullptr, self));
    return probe_report;
  }

  Bytes result(const DeviceBuffer& buffer) const {
    synchronize();
    return buffer.download<uint8_t>();
  }

  DeviceBuffer a_{Bytes{1, 2, 3}};
  DeviceBuffer b_{Bytes{4, 5, 6}};
  std::string layout_ = "BSND";
  std::array<int8_t, 2> numbers_ = {7, 8};
  aclIntArray* ints_ = aclCreateIntArray(std::array<int64_t, 2>{-1, int64_t{1} << 40}.data(), 2);
  aclFloatArray* floats_ = aclCreateFloatArray(std::array{1.5F}.data(), 1);
  aclBoolArray* bools_ =
      aclCreateBoolArray(reinterpret_cast<const bool*>(Bytes{0, 1, 200}.data()), 3);
  aclScalarList* scalars_ = aclCreateScalarList(
      std::array{aclCreateScalar(&numbers_[0], ACL_INT8), aclCreateScalar(&numbers_[1], ACL_INT8)}
          .data(),
      2);
  uint64_t workspace_ = 0;
  aclOpExecutor* executor_ = nullptr;
};

TEST_F(OperatorEdge, PassesAndTracesValuesTextArraysAndLists) {
  ASSERT_OK(plan_values(layout_.data(), ints_));
  EXPECT_EQ(probe_report,
            "-3 -70000 -9223372036854775808 18446744073709551615 1 0.5 1e-300 ACL_BF16 layout=BSND "
            "ints=[-1, 1099511627776] floats=[1.5] bools=[0, 1, 1] [scalars[0]=7, scalars[1]=8]");
  EXPECT_TRUE(contains(latest_trace_line(),
                       {"(small=-3, count=-70000, ", "flag=1, ", "layout=\"BSND\", ints=0x",
                        " [-1, 1099511627776], ", " [1.5], ", " [0, 1, 1], ",
                        " [{ACL_INT8 0x07}, {ACL_INT8 0x08}], workspaceSize=", ") = 0\n"}));
  EXPECT_OK(aclnnProbeValues(nullptr, 0, executor_, stream_));
}

TEST_F(OperatorEdge, NamesARequiredArgumentThatIsUnfit) {
  EXPECT_FAILS(plan_values(nullptr, ints_), ACLNN_ERR_PARAM_NULLPTR, "layout is null");
  EXPECT_FAILS(plan_values(std::string(4097, 'x').data(), ints_), ACLNN_ERR_PARAM_INVALID, "layout",
               "4096");
  EXPECT_FAILS(plan_values(layout_.data(), nullptr), ACLNN_ERR_PARAM_NULLPTR, "ints is null");
  EXPECT_FAILS(plan_values(layout_.data(), reinterpret_cast<aclIntArray*>(floats_)),
               ACLNN_ERR_PARAM_INVALID, "ints", "is an aclFloatArray");
  EXPECT_EQ(executor_, nullptr);
}

TEST_F(OperatorEdge, TellsOmittedArgumentsFromEmptyOnes) {
  EXPECT_EQ(view_of(bytes(a_.data(), 3)), "- - - - - self: byte 0 bit 0 span 0..3");
  aclIntArray* no_ints = aclCreateIntArray(nullptr, 0);
  aclTensorList* no_tensors = new_list({});
  ASSERT_OK(run_operator(aclnnProbeOptionalGetWorkspaceSize, aclnnProbeOptional, stream_,
                         bytes(nullptr, 0), Scalar(9, ACL_INT32), no_ints, no_tensors, "",
                         bytes(a_.data(), 3)));
  EXPECT_EQ(probe_report,
            "bias: byte 0 bit 0 span 0..0 min=9 dims=[] [] mode= self: byte 0 bit 0 span 0..3");
  EXPECT_OK(aclDestroyIntArray(no_ints));
  EXPECT_OK(aclDestroyTensorList(no_tensors));
  EXPECT_FAILS(aclnnProbeOptionalGetWorkspaceSize(nullptr, nullptr, no_ints, nullptr, nullptr,
                                                  bytes(a_.data(), 3), &workspace_, &executor_),
               ACLNN_ERR_PARAM_INVALID, "dims", "destroyed");
}

TEST_F(OperatorEdge, PlansAgainFromCopiesAndCountsOmittedTensors) {
  aclIntArray* dims = aclCreateIntArray(std::array<int64_t, 1>{5}.data(), 1);
  const Tensor self = bytes(nullptr, 3);
  ASSERT_OK(aclnnProbeOptionalGetWorkspaceSize(nullptr, Scalar(9, ACL_INT32), dims, nullptr,
                                               layout_.data(), self, &workspace_, &executor_));
  ASSERT_OK(aclDestroyIntArray(dims));
  layout_ = "TND";
  probe_report.clear();
  EXPECT_FAILS(AclSetTensorAddr(executor_, 0, self, a_.data()), ACLNN_ERR_PARAM_INVALID, "bias");
  ASSERT_OK(AclSetTensorAddr(executor_, 1, self, a_.data()));
  ASSERT_OK(aclnnProbeOptional(nullptr, 0, executor_, stream_));
  EXPECT_EQ(probe_report, "- min=9 dims=[5] - mode=BSND self: byte 0 bit 0 span 0..3");
}

TEST_F(OperatorEdge, MeasuresTensorsOfPackedElements) {
  const auto packed = [&](aclDataType type, int64_t size, int64_t stride, int64_t offset) {
    return view_of(Tensor(a_.data(), type, {size}, {stride}, offset)).substr(16);
  };
  EXPECT_EQ(packed(ACL_INT4, 6, 1, 0), "byte 0 bit 0 span 0..3");
  EXPECT_EQ(packed(ACL_INT4, 6, 1, 5), "byte 2 bit 4 span 0..4");
  EXPECT_EQ(packed(ACL_INT4, 3, -3, 7), "byte 3 bit 4 span -3..1");
  EXPECT_EQ(packed(ACL_INT4, 1, 1, -1), "byte -1 bit 4 span 0..1");
  EXPECT_EQ(packed(ACL_INT4, 0, 1, 1), "byte 0 bit 4 span 0..0");
  EXPECT_EQ(packed(ACL_UINT1, 10, 1, 15), "byte 1 bit 7 span 0..3");
}

TEST_F(OperatorEdge, RebindsListMembersAndSeveralOutputs) {
  const DeviceBuffer out(5);
  const DeviceBuffer first(3);
  aclTensorList* list = new_list({new_vector(a_.data(), 3), new_vector(nullptr, 2)});
  const Tensor whole = bytes(out.data(), 5);
  const Tensor part = bytes(nullptr, 3);
  ASSERT_OK(aclnnProbeCatGetWorkspaceSize(list, whole, part, &workspace_, &executor_));
  EXPECT_TRUE(
      contains(latest_trace_line(), {"[{ACL_UINT8 [3] strides [1] at 0x", "}, {ACL_UINT8 [2]"}));
  ASSERT_OK(aclDestroyTensorList(list));

  EXPECT_FAILS(aclnnProbeCat(nullptr, 0, executor_, stream_), ACLNN_ERR_PARAM_INVALID,
               "tensors[1]");
  ASSERT_OK(AclSetTensorAddr(executor_, 1, bytes(nullptr, 2), b_.data()));
  EXPECT_FAILS(aclnnProbeCat(nullptr, 0, executor_, stream_), ACLNN_ERR_PARAM_INVALID, "firstOut");
  ASSERT_OK(AclSetTensorAddr(executor_, 3, part, first.data()));
  ASSERT_OK(aclnnProbeCat(nullptr, 0, executor_, stream_));
  EXPECT_EQ(result(out), (Bytes{1, 2, 3, 4, 5}));
  EXPECT_EQ(result(first), (Bytes{1, 2, 3}));
}

TEST_F(OperatorEdge, NamesTheMemberOfAListThatIsUnfit) {
  aclTensor* member = new_vector(a_.data(), 3);
  aclTensorList* list = new_list({member, nullptr});
  const auto plan = [&] {
    return aclnnProbeCatGetWorkspaceSize(list, bytes(b_.data(), 3), nullptr, &workspace_,
                                         &executor_);
  };
  EXPECT_FAILS(plan(), ACLNN_ERR_PARAM_NULLPTR, "tensors[1] is null");
  ASSERT_OK(aclDestroyTensor(member));
  EXPECT_FAILS(plan(), ACLNN_ERR_PARAM_INVALID, "tensors[0]", "destroyed");
  EXPECT_OK(aclDestroyTensorList(list));
}

TEST_F(OperatorEdge, AlignsAndChecksEachWorkspace) {
  ASSERT_OK(aclnnProbeSwapGetWorkspaceSize(bytes(a_.data(), 3), bytes(b_.data(), 3), &workspace_,
                                           &executor_));
  ASSERT_OK(aclSetAclOpExecutorRepeatable(executor_));
  const DeviceBuffer first(workspace_ + 1);
  const DeviceBuffer second(workspace_);
  Bytes host(workspace_);
  for (void* bad : {static_cast<void*>(host.data()), static_cast<void*>(nullptr)}) {
    EXPECT_FAILS(aclnnProbeSwap(bad, workspace_, executor_, stream_), ACLNN_ERR_PARAM_INVALID,
                 "workspace");
  }
  EXPECT_FAILS(aclnnProbeSwap(second.data(), workspace_ - 1, executor_, stream_),
               ACLNN_ERR_PARAM_INVALID, "workspaceSize");

  ASSERT_OK(aclnnProbeSwap(first.data<uint8_t>() + 1, workspace_, executor_, stream_));
  EXPECT_EQ(probe_report, "0 0");
  EXPECT_EQ(result(a_), (Bytes{4, 5, 6}));
  EXPECT_EQ(result(b_), (Bytes{1, 2, 3}));
  ASSERT_TRUE(first.guards_intact());
  first.fill();
  ASSERT_OK(aclnnProbeSwap(second.data(), workspace_, executor_, stream_));
  EXPECT_EQ(result(a_), (Bytes{1, 2, 3}));
  EXPECT_TRUE(first.untouched());

  probe_report.clear();
  ASSERT_OK(aclnnProbeSwap(second.data(), workspace_, executor_, stream_));
  EXPECT_EQ(probe_report, "") << "nothing moved, so nothing is planned again";
  EXPECT_EQ(result(a_), (Bytes{4, 5, 6}));
  EXPECT_OK(aclDestroyAclOpExecutor(executor_));
}

TEST_F(OperatorEdge, DerivesInPlaceAndForeachFormsFromARow) {
  const DeviceBuffer floats(std::vector<float>{1, -2, 3});
  const DeviceBuffer negated(3 * sizeof(float));
  ASSERT_OK(run_operator(aclnnProbeInplaceNegGetWorkspaceSize, aclnnProbeInplaceNeg, stream_,
                         Tensor(floats.data(), ACL_FLOAT, {2})));
  EXPECT_FAILS(run_operator(aclnnProbeInplaceNegGetWorkspaceSize, aclnnProbeInplaceNeg, stream_,
                            bytes(a_.data(), 3)),
               ACLNN_ERR_PARAM_INVALID, "selfRef is ACL_UINT8");
  const Tensor from[] = {{floats.data(), ACL_FLOAT, {3}}, bytes(a_.data(), 3)};
  const Tensor to[] = {{negated.data(), ACL_FLOAT, {3}}, bytes(a_.data(), 3)};
  aclTensorList* x = new_list({from[0], from[1]});
  aclTensorList* out = new_list({to[0], to[1]});
  ASSERT_OK(
      run_operator(aclnnProbeForeachNegGetWorkspaceSize, aclnnProbeForeachNeg, stream_, x, out));
  EXPECT_EQ(result(a_), (Bytes{255, 254, 253}));
  EXPECT_EQ(negated.download<float>(), (std::vector<float>{1, -2, -3}));
  EXPECT_OK(aclDestroyTensorList(x));
  EXPECT_OK(aclDestroyTensorList(out));
}

TEST_F(OperatorEdge, TracesNoTextPastItsLength) {
  ASSERT_OK(aclprofMarkEx("forward pass", 7, nullptr));
  EXPECT_TRUE(contains(latest_trace_line(), {"aclprofMarkEx(msg=\"forward\", msgLen=7, stream="}));
}

TEST_F(OperatorEdge, TracesAMatrixWithoutReadingIt) {
  const DeviceBuffer memory(std::vector<int32_t>{1, 2});
  const auto* one = memory.data<int32_t>();
  ASSERT_OK(aclblasS8gemv(ACL_TRANS_N, 1, 1, one, memory.data<int8_t>(), -1, memory.data<int8_t>(),
                          -1, one, memory.data<int32_t>() + 1, -1, ACL_COMPUTE_HIGH_PRECISION,
                          stream_));
  EXPECT_TRUE(contains(latest_trace_line(), {"aclblasS8gemv(", "y=0x"}));
  EXPECT_EQ(latest_trace_line().find("->"), std::string::npos);
  synchronize();
}

TEST_F(OperatorEdge, TracesTheHintsOfATensorDesc) {
  const int64_t dims[] = {2, -1};
  int64_t ranges[][2] = {{3, 9}};
  aclTensorDesc* desc = aclCreateTensorDesc(ACL_INT32, 2, dims, ACL_FORMAT_ND);
  ASSERT_OK(aclSetTensorOriginShape(desc, 1, dims));
  ASSERT_OK(aclSetTensorOriginFormat(desc, ACL_FORMAT_NHWC));
  ASSERT_OK(aclSetTensorPlaceMent(desc, ACL_MEMTYPE_HOST));
  ASSERT_OK(aclSetTensorConst(desc, ranges, 16));
  ASSERT_OK(aclSetTensorValueRange(desc, 1, ranges));
  ASSERT_OK(aclSetTensorDynamicInput(desc, "x\n"));
  EXPECT_TRUE(
      contains(latest_trace_line(),
               {"{ACL_INT32 [2, -1] format 2 dynamic input \"x\\x0a\" value ranges [[3, 9]] "
                "origin shape [2] origin format 1 placement 1 constant of 16 bytes}"}));
  aclDestroyTensorDesc(desc);
}

}  // namespace
}  // namespace acl_test
