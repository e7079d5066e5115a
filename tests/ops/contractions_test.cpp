// Gemm as InfiniCore calls it, products of integers, and how Einsum plans and refuses.

#include <algorithm>
#include <cmath>
#include <random>

#include "aclnnop/aclnn_dot.h"
#include "aclnnop/aclnn_mm.h"
#include "aclnnop/level2/aclnn_gemm.h"
#include "tests/ops/call.h"
#include "tests/ops/inputs.h"

namespace acl_test::operators {
namespace {

using Contractions = OperatorTest;

// The executors are made before there is memory, and then walk through a batch.
TEST_F(Contractions, GemmIsReboundAndNeedsNoMoreWorkspaceForOtherWeights) {
  const Tensor a(nullptr, ACL_FLOAT, {2, 2});
  const Tensor b(nullptr, ACL_FLOAT, {2, 2}, {1, 2});
  const Tensor c(nullptr, ACL_FLOAT, {2, 2});
  uint64_t most = 0;
  const auto plan = [&](float alpha, float beta, uint64_t* bytes) {
    aclOpExecutor* executor = nullptr;
    MUST(aclnnGemmGetWorkspaceSize(a, b, c, alpha, beta, 0, 0, c, 1, bytes, &executor));
    MUST(aclSetAclOpExecutorRepeatable(executor));
    return executor;
  };
  aclOpExecutor* const overwrite = plan(1, 0, &most);
  aclOpExecutor* const accumulate = plan(1, 1, &most);
  const DeviceBuffer workspace(most);
  const DeviceBuffer left(std::vector<float>{1, 2, 3, 4, 0, 1, 1, 0});
  const DeviceBuffer right(std::vector<float>{5, 7, 6, 8});
  const DeviceBuffer result(std::vector<float>(8, NAN));
  const auto run = [&](aclOpExecutor* executor) {
    for (const int offset : {0, 4}) {
      MUST(AclSetTensorAddr(executor, 0, a, left.data<float>() + offset));
      MUST(AclSetTensorAddr(executor, 1, b, right.data()));
      MUST(AclSetTensorAddr(executor, 2, c, result.data<float>() + offset));
      MUST(AclSetTensorAddr(executor, 3, c, result.data<float>() + offset));
      MUST(aclnnGemm(workspace.data(), most, executor, stream_));
    }
    MUST(aclDestroyAclOpExecutor(executor));
    synchronize();
    return result.download<float>();
  };
  gpusim::reset_counters();
  EXPECT_EQ(run(overwrite), (std::vector<float>{19, 22, 43, 50, 7, 8, 5, 6}));
  EXPECT_EQ(run(accumulate), (std::vector<float>{38, 44, 86, 100, 14, 16, 10, 12}));
  uint64_t bytes = 0;
  EXPECT_EQ(run(plan(-2, 0.5, &bytes)), (std::vector<float>{-19, -22, -43, -50, -7, -8, -5, -6}));
  EXPECT_LE(bytes, most);
  EXPECT_EQ(gpusim::counters().kernel_launches, gpusim::active() ? 6U : 0U);
}

template <typename T>
void expect_wrapped_product(aclDataType type, aclrtStream stream) {
  constexpr int64_t kSide = 5;
  std::mt19937_64 random;
  std::vector<T> values(kSide * kSide);
  std::generate(values.begin(), values.end(), [&] { return static_cast<T>(random()); });
  std::vector<uint64_t> expected(values.size());
  for (int64_t i = 0; i < kSide * kSide; ++i) {
    for (int64_t k = 0; k < kSide; ++k) {
      expected[i] += static_cast<uint64_t>(values[i / kSide * kSide + k]) *
                     static_cast<uint64_t>(values[k * kSide + i % kSide]);
    }
  }
  const DeviceBuffer factor(values);
  const DeviceBuffer result(std::vector<uint64_t>(values.size(), 1));
  const Tensor square(factor.data(), type, {kSide, kSide});
  MUST(run_operator(aclnnMmGetWorkspaceSize, aclnnMm, stream, square, square,
                    Tensor(result.data(), ACL_INT64, {kSide, kSide}), int8_t{0}));
  MUST(aclrtSynchronizeStream(stream));
  EXPECT_EQ(result.download<uint64_t>(), expected) << type;
}

TEST_F(Contractions, IntegersAreExactInAll64Bits) {
  expect_wrapped_product<int16_t>(ACL_INT16, stream_);
  expect_wrapped_product<int32_t>(ACL_INT32, stream_);
  expect_wrapped_product<uint32_t>(ACL_UINT32, stream_);
  expect_wrapped_product<int64_t>(ACL_INT64, stream_);
  expect_wrapped_product<uint64_t>(ACL_UINT64, stream_);
}

TEST_F(Contractions, ASumOfIntegersIsExactPastWhatADoubleHolds) {
  if (gpusim::active()) {
    GTEST_SKIP() << "it is slow to simulate, and the plan is the same on the CPU device";
  }
  constexpr int64_t kLength = (1 << 21) + 1001;
  const DeviceBuffer largest(std::vector<uint16_t>{UINT16_MAX});
  const DeviceBuffer result(std::vector<int64_t>{0});
  const Tensor vector(largest.data(), ACL_UINT16, {kLength}, {0});
  ASSERT_OK(run_operator(aclnnDotGetWorkspaceSize, aclnnDot, stream_, vector, vector,
                         Tensor(result.data(), ACL_INT64, {1})));
  synchronize();
  EXPECT_EQ(result.download<int64_t>()[0], kLength * UINT16_MAX * UINT16_MAX);
}

TEST_F(Contractions, AnAddendOfAnotherKindIsPromoted) {
  const auto addmm = [](const Operand& self, aclDataType factors, double beta, const Operand& out) {
    return Case{"aclnnAddmm",
                out.type,
                {{"self", self},
                 {"mat1", Operand{factors, {1, 2}, {1, 2}}},
                 {"mat2", Operand{factors, {2, 1}, {3, 4}}},
                 {"beta", Number{ACL_FLOAT, beta}},
                 {"alpha", Number{ACL_FLOAT, 1}},
                 {"out", out}}};
  };
  const Operand whole{ACL_INT32, {1}, {3}};
  EXPECT_TRUE(passes(addmm(whole, ACL_FLOAT16, 0.5, output_of(ACL_FLOAT16, {1, 1}, {12.5}))));
  EXPECT_TRUE(
      passes(addmm({ACL_FLOAT, {1}, {3}}, ACL_INT8, 0.5, output_of(ACL_FLOAT, {1, 1}, {12.5}))));
  EXPECT_TRUE(passes(addmm({ACL_COMPLEX64, {1}, {3, 1}}, ACL_FLOAT, 2,
                           output_of(ACL_COMPLEX64, {1, 1}, {17, 2}))));
  const Operand count = output_of(ACL_INT32, {1, 1}, {0});
  EXPECT_FAILS(Call(addmm(whole, ACL_INT32, 0.5, count)).plan(), 161002, "beta", "whole");
  EXPECT_FAILS(Call(addmm(whole, ACL_FLOAT, 1, count)).plan(), 161002, "out", "ACL_INT32");
}

Case einsum_case(const std::string& equation, const std::vector<Shape>& shapes, const Shape& out) {
  std::vector<Operand> tensors;
  tensors.reserve(shapes.size());
  for (const Shape& shape : shapes) {
    tensors.push_back({ACL_FLOAT, shape});
  }
  return {"aclnnEinsum",
          ACL_FLOAT,
          {{"tensors", tensors}, {"equation", equation}, {"out", output_of(ACL_FLOAT, out, {})}}};
}

TEST_F(Contractions, EinsumNeitherCopiesHeadsNorMultipliesInACostlyOrder) {
  const auto workspace_of = [](const Case& einsum) {
    Call call(einsum);
    MUST(call.plan());
    return call.workspace_bytes();
  };
  const Shape heads = {2, 2, 4, 4096};
  const Shape square = {300, 300};
  // Each product takes 128 KiB for cuBLAS.
  EXPECT_LT(workspace_of(einsum_case("bshd,bthd->bhst", {heads, heads}, {2, 4, 2, 2})), 130 << 10);
  EXPECT_LT(workspace_of(einsum_case("ij,jk,k", {square, square, {300}}, {300})), 260 << 10);
}

TEST_F(Contractions, EinsumSaysWhatIsWrongWithAnEquation) {
  const std::pair<const char*, const char*> rows[] = {
      {"ij->i", "each of the 2 members"},
      {"i,jk", "each dimension of tensors[0]"},
      {"ij,...jkl", "each dimension of tensors[1]"},
      {"i1,jk", "only letters"},
      {"......,jk", "one ellipsis"},
      {"ij,jk->i->k", "only letters"},
      {"ij,jk->ii", "subscript i"},
      {"ij,jk->z", "subscript z"},
      {"ij,kj", "tensors[1] has shape [3, 4]; expected 3"},
      {"ii,jk", "tensors[0] has shape [2, 3]; expected 2"},
      {"ij,jk->abcdefghi", "at most 8"}};
  for (const auto& [equation, words] : rows) {
    EXPECT_FAILS(Call(einsum_case(equation, {{2, 3}, {3, 4}}, {2, 4})).plan(), 161002, equation,
                 words);
  }
}

}  // namespace
}  // namespace acl_test::operators
