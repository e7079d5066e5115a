// Gemm as InfiniCore calls it, and how Einsum plans and refuses.

#include <cmath>

#include "aclnnop/level2/aclnn_gemm.h"
#include "tests/operators/call.h"
#include "tests/operators/inputs.h"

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
