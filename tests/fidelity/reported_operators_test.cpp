// What users saw the operators of real Ascend devices do. Each test cites a public thread.
#include "aclnnop/aclnn_batch_matmul.h"
#include "aclnnop/aclnn_copy.h"
#include "aclnnop/aclnn_gather_v2.h"
#include "aclnnop/aclnn_index_copy.h"
#include "aclnnop/aclnn_mm.h"
#include "aclnnop/aclnn_softmax.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"
#include "tests/support/models.h"
#include "tests/support/tensors.h"

namespace acl_test {
namespace {

class ReportedOperators : public AclTest {
 protected:
  // Both use the two elements of `index_`.
  void gather(aclrtStream stream) const {
    MUST(run_operator(aclnnGatherV2GetWorkspaceSize, aclnnGatherV2, stream, floats(table_, {4}), 0,
                      Tensor(index_.data(), ACL_INT64, {2}), floats(listed_, {2})));
  }

  void scatter(aclrtStream stream) const {
    MUST(run_operator(aclnnInplaceIndexCopyGetWorkspaceSize, aclnnInplaceIndexCopy, stream,
                      floats(table_, {4}), 0, Tensor(index_.data(), ACL_INT64, {2}),
                      floats(listed_, {2})));
  }

  static Tensor floats(const DeviceBuffer& buffer, const Shape& shape) {
    return {buffer.data(), ACL_FLOAT, shape};
  }

  DeviceBuffer table_{std::vector<float>{1, 2, 3, 4}};
  DeviceBuffer listed_{std::vector<float>{5, 6}};
  DeviceBuffer index_{2 * sizeof(int64_t)};
};

// github.com/vllm-project/vllm-ascend/issues/1682 and 1038
TEST_F(ReportedOperators, ABadIndexSurfacesFromTheStreamAndAgainFromTheDevice) {
  for (const int64_t bad : {int64_t{4}, int64_t{-5}, int64_t{1} << 32, INT64_MIN}) {
    for (const bool writes : {true, false}) {
      index_.upload(std::vector<int64_t>{1, bad});
      writes ? scatter(stream_) : gather(stream_);
      EXPECT_FAILS(aclrtSynchronizeStream(stream_), 507035, "index");
      EXPECT_FAILS(aclrtSynchronizeDevice(), 507035, "index");
      EXPECT_OK(aclrtSynchronizeDevice());
    }
  }
  EXPECT_EQ(table_.download<float>()[0], 1);
  index_.upload(std::vector<int64_t>{3, 2});
  gather(stream_);
  synchronize();
  EXPECT_EQ(listed_.download<float>(), (std::vector<float>{4, 3}));
}

// The same threads, with the code that Ascend gives to a model which fails.
TEST_F(ReportedOperators, ABadIndexFailsOnlyThatExecutionOfAModel) {
  aclmdlRI model = capture([&](aclrtStream stream) { gather(stream); });
  index_.upload(std::vector<int64_t>{1, 4});
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  EXPECT_FAILS(aclrtSynchronizeStream(stream_), 507011, "index");
  index_.upload(std::vector<int64_t>{3, 0});
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  synchronize();
  EXPECT_EQ(listed_.download<float>(), (std::vector<float>{4, 1}));
}

// github.com/sgl-project/sglang/pull/29011
TEST_F(ReportedOperators, AnIntegerIsRefusedWithTheFloatsThatAreAccepted) {
  const Tensor integers(index_.data(), ACL_INT64, {2});
  EXPECT_FAILS(run_operator(aclnnSoftmaxGetWorkspaceSize, aclnnSoftmax, stream_, integers, 0,
                            floats(listed_, {2})),
               161002, "self", "INT64", "FLOAT16", "BF16");
}

// github.com/sgl-project/sglang/issues/14159
TEST_F(ReportedOperators, ACopyOfRankNineIsRefused) {
  const auto copy = [&](const Shape& shape) {
    return run_operator(aclnnInplaceCopyGetWorkspaceSize, aclnnInplaceCopy, stream_,
                        floats(listed_, shape), floats(table_, shape));
  };
  EXPECT_FAILS(copy(Shape(9, 1)), 161002, "selfRef", "8");
  EXPECT_OK(copy(Shape(8, 1)));
  synchronize();
}

// github.com/vllm-project/vllm-ascend/issues/5297
TEST_F(ReportedOperators, UnequalInnerDimensionsAreRefused) {
  EXPECT_FAILS(run_operator(aclnnMmGetWorkspaceSize, aclnnMm, stream_, floats(table_, {1, 4}),
                            floats(table_, {2, 2}), floats(listed_, {1, 2}), int8_t{0}),
               161002, "self", "[1, 4]", "mat2", "[2, 2]");
}

// github.com/InternLM/lmdeploy/issues/2769
TEST_F(ReportedOperators, TheBatchOfAnOutputDoesNotBroadcast) {
  EXPECT_FAILS(run_operator(aclnnBatchMatMulGetWorkspaceSize, aclnnBatchMatMul, stream_,
                            floats(table_, {3, 1, 1}), floats(table_, {1, 1, 1}),
                            floats(listed_, {1, 1, 1}), int8_t{0}),
               161002, "out", "[3, 1, 1]");
}

}  // namespace
}  // namespace acl_test
