// Executors whose tensors move between launches.

#include <numeric>
#include <random>
#include <utility>
#include <vector>

#include "aclnnop/aclnn_add.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"
#include "tests/support/models.h"
#include "tests/support/tensors.h"

namespace acl_test {
namespace {

using Floats = std::vector<float>;

class Rebinding : public AclTest {
 protected:
  ~Rebinding() override { EXPECT_OK(aclDestroyAclOpExecutor(executor_)); }

  // out = self + 2 * other, planned before any tensor has an address.
  void plan(const Shape& shape, const Shape& strides, int64_t out_offset = 0) {
    for (const int64_t offset : {int64_t{0}, int64_t{0}, out_offset}) {
      tensors_.emplace_back(nullptr, ACL_FLOAT, shape, strides, offset);
    }
    uint64_t workspace = 0;
    MUST(aclnnAddGetWorkspaceSize(tensors_[0], tensors_[1], Scalar(2.0F, ACL_FLOAT), tensors_[2],
                                  &workspace, &executor_));
    MUST(aclSetAclOpExecutorRepeatable(executor_));
  }

  aclnnStatus add(aclrtStream stream, void* self, void* other, void* out) {
    size_t index = 0;
    for (void* address : {self, other, out}) {
      MUST(AclSetTensorAddr(executor_, index, tensors_[index], address));
      ++index;
    }
    return aclnnAdd(nullptr, 0, executor_, stream);
  }

  Floats result(const DeviceBuffer& buffer) const {
    synchronize();
    return buffer.download<float>();
  }

  DeviceBuffer a_{Floats{1, 2, 3, 4}};
  DeviceBuffer b_{Floats{10, 20, 30, 40}};
  DeviceBuffer c_{Floats(4)};
  std::vector<Tensor> tensors_;
  aclOpExecutor* executor_ = nullptr;
};

TEST_F(Rebinding, QueuedLaunchesKeepTheirAddresses) {
  plan({4}, {1});
  EXPECT_FAILS(aclnnAdd(nullptr, 0, executor_, stream_), ACLNN_ERR_PARAM_INVALID, "self");
  ASSERT_OK(add(stream_, a_.data(), b_.data(), c_.data()));
  ASSERT_OK(add(stream_, c_.data(), a_.data(), b_.data()));
  ASSERT_OK(aclnnAdd(nullptr, 0, executor_, stream_));
  EXPECT_EQ(result(c_), (Floats{21, 42, 63, 84}));
  EXPECT_EQ(result(b_), (Floats{23, 46, 69, 92}));
}

TEST_F(Rebinding, KeepsTheViewsOffset) {
  plan({3}, {1}, 1);
  ASSERT_OK(add(stream_, a_.data(), b_.data(), c_.data()));
  EXPECT_EQ(result(c_), (Floats{0, 21, 42, 63}));
}

TEST_F(Rebinding, FollowsEveryChangeOfAlignment) {
  constexpr size_t kCount = 64;
  constexpr size_t kRoom = kCount + 4;
  plan({8, 8}, {8, 1});
  Floats expected(3 * kRoom);
  std::iota(expected.begin(), expected.end(), 0.0F);
  const DeviceBuffer memory(expected);
  std::mt19937 random(1);
  for (int round = 0; round < 24; ++round) {
    // The first round is aligned, and so gets the widest loads.
    const auto place = [&](size_t part) { return part * kRoom + (round > 0 ? random() % 4 : 0); };
    const size_t self = place(0);
    const size_t other = place(1);
    const size_t out = place(2);
    auto* base = memory.data<float>();
    ASSERT_OK(add(stream_, base + self, base + other, base + out));
    for (size_t i = 0; i < kCount; ++i) {
      expected[out + i] = expected[self + i] + 2 * expected[other + i];
    }
    ASSERT_EQ(result(memory), expected) << self << " " << other << " " << out;
  }
}

TEST_F(Rebinding, ARefusedLaunchCanBePutRight) {
  plan({3}, {1});
  EXPECT_FAILS(add(stream_, a_.data(), b_.data(), a_.data<float>() + 1), ACLNN_ERR_PARAM_INVALID,
               "out partly overlaps self");
  EXPECT_FAILS(aclnnAdd(nullptr, 0, executor_, stream_), ACLNN_ERR_PARAM_INVALID, "overlaps");
  EXPECT_FAILS(add(stream_, a_.data(), b_.data<char>() + 2, c_.data()), ACLNN_ERR_PARAM_INVALID,
               "other", "aligned");
  ASSERT_OK(add(stream_, a_.data(), b_.data(), a_.data()));
  // On the way to this, `self` has moved and `out` has not.
  ASSERT_OK(add(stream_, a_.data<float>() + 1, b_.data(), c_.data()));
  EXPECT_EQ(result(a_), (Floats{21, 42, 63, 4}));
  EXPECT_EQ(result(c_), (Floats{62, 103, 64, 0}));
}

TEST_F(Rebinding, MovesTheTensorItselfEvenWithNoExecutor) {
  const Tensor tensor(nullptr, ACL_FLOAT, {4});
  ASSERT_OK(AclSetTensorAddr(nullptr, 7, tensor, a_.data()));
  ASSERT_OK(run_operator(aclnnAddGetWorkspaceSize, aclnnAdd, stream_, tensor, tensor,
                         Scalar(1.0F, ACL_FLOAT), tensor));
  EXPECT_EQ(result(a_), (Floats{2, 4, 6, 8}));

  plan({4}, {1});
  ASSERT_OK(AclSetTensorAddr(executor_, 0, tensor, b_.data()));
  void* address = nullptr;
  ASSERT_OK(aclGetRawTensorAddr(tensor, &address));
  EXPECT_EQ(address, b_.data());
}

TEST_F(Rebinding, ARefusedCallMovesNothing) {
  plan({4}, {1});
  ASSERT_OK(add(stream_, a_.data(), b_.data(), a_.data()));
  EXPECT_FAILS(AclSetTensorAddr(executor_, 3, tensors_[2], c_.data()), ACLNN_ERR_PARAM_INVALID,
               "index is 3");
  EXPECT_FAILS(AclSetTensorAddr(executor_, 2, nullptr, c_.data()), ACLNN_ERR_PARAM_NULLPTR,
               "tensor");
  EXPECT_FAILS(AclSetTensorAddr(static_cast<aclOpExecutor*>(stream_), 2, tensors_[2], c_.data()),
               ACLNN_ERR_PARAM_INVALID, "executor");
  ASSERT_OK(aclnnAdd(nullptr, 0, executor_, stream_));
  EXPECT_EQ(result(a_), (Floats{41, 82, 123, 164}));
  void* address = nullptr;
  ASSERT_OK(aclGetRawTensorAddr(tensors_[2], &address));
  EXPECT_EQ(address, a_.data());
}

TEST_F(Rebinding, RefusesATensorThatIsNotTheOneAtTheIndex) {
  plan({2, 2}, {2, 1});
  ASSERT_OK(add(stream_, a_.data(), b_.data(), c_.data()));
  const auto move_other = [&](const Tensor& tensor) {
    return AclSetTensorAddr(executor_, 1, tensor, a_.data());
  };
  EXPECT_FAILS(move_other(tensors_[2]), ACLNN_ERR_PARAM_INVALID, "index is 1, which is other",
               "phase one as out; expected index 2");
  for (const Tensor& unlike :
       {Tensor(nullptr, ACL_INT32, {2, 2}), Tensor(nullptr, ACL_FLOAT, {4}),
        Tensor(nullptr, ACL_FLOAT, {1, 2}), Tensor(nullptr, ACL_FLOAT, {2, 2}, {1, 2}),
        Tensor(nullptr, ACL_FLOAT, {2, 2}, {2, 1}, 1)}) {
    EXPECT_FAILS(move_other(unlike), ACLNN_ERR_PARAM_INVALID, "tensor is ACL_",
                 "expected ACL_FLOAT [2, 2] with strides [2, 1]", "index 1 is other");
  }
  ASSERT_OK(aclnnAdd(nullptr, 0, executor_, stream_));
  EXPECT_EQ(result(c_), (Floats{21, 42, 63, 84}));
}

TEST_F(Rebinding, TakesANewDescriptorOfTheSameLayoutForAnyOperand) {
  plan({1, 4}, {4, 1});
  tensors_.clear();
  const Tensor like(nullptr, ACL_FLOAT, {1, 4}, {1, 1});
  size_t index = 0;
  for (void* address : {a_.data(), b_.data(), c_.data()}) {
    ASSERT_OK(AclSetTensorAddr(executor_, index++, like, address));
  }
  ASSERT_OK(aclnnAdd(nullptr, 0, executor_, stream_));
  EXPECT_EQ(result(c_), (Floats{21, 42, 63, 84}));
}

using ModelRebinding = Rebinding;

TEST_F(ModelRebinding, EachRecordedLaunchKeepsItsAddresses) {
  plan({4}, {1});
  aclmdlRI model = capture([&](aclrtStream stream) {
    MUST(add(stream, a_.data(), b_.data(), c_.data()));
    MUST(add(stream, c_.data(), b_.data(), a_.data()));
  });
  const DeviceBuffer elsewhere(Floats(4, 1));
  ASSERT_OK(add(stream_, elsewhere.data(), elsewhere.data(), elsewhere.data()));
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  ASSERT_OK(aclDestroyAclOpExecutor(std::exchange(executor_, nullptr)));
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  EXPECT_EQ(result(a_), (Floats{81, 162, 243, 324}));
  EXPECT_EQ(result(c_), (Floats{61, 122, 183, 244}));
  EXPECT_EQ(result(elsewhere), Floats(4, 3));
  EXPECT_OK(aclmdlRIDestroy(model));
}

}  // namespace
}  // namespace acl_test
