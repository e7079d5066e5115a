// A Foreach operator gives the bits of the single operator on each member, in one launch.

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string_view>
#include <vector>

#include "aclnnop/aclnn_foreach_add_scalar.h"
#include "aclnnop/aclnn_foreach_mul_scalar.h"
#include "aclnnop/aclnn_foreach_non_finite_check_and_unscale.h"
#include "aclnnop/aclnn_mul.h"
#include "tests/ops/elementwise/harness.h"
#include "tests/support/buffers.h"
#include "tests/support/models.h"

namespace acl_test {
namespace {

constexpr std::array kForeachTypes = {ACL_FLOAT, ACL_FLOAT16, ACL_BF16};

class Foreach : public ElementwiseTest {
 protected:
  enum class Operator { kAdd, kMul };

  struct Member {
    View x_view;
    View out_view;
    bool is_in_place;
    DeviceBuffer x;
    DeviceBuffer out;
    DeviceBuffer expected;

    const DeviceBuffer& target() const { return is_in_place ? x : out; }
  };

  void add_member(const View& x, const View& out, bool is_in_place = false) {
    const std::vector<uint8_t> values = generate(x.type, x.storage_bytes());
    members_.push_back({x, out, is_in_place, DeviceBuffer(values),
                        DeviceBuffer(out.storage_bytes()),
                        is_in_place ? DeviceBuffer(values) : DeviceBuffer(out.storage_bytes())});
  }

  void add_dense(aclDataType type, const std::vector<int64_t>& counts) {
    for (const int64_t count : counts) {
      add_member({type, {count}}, {type, {count}});
    }
  }

  void set_scalar(aclDataType type, long double value) {
    scalar_type_ = type;
    upload(scalar_.data(), reference::encode(type, {value}).data(), reference::type_of(type).size);
  }

  void queue_foreach(Operator op, aclrtStream stream) const {
    const Tensor scalar(scalar_.data(), scalar_type_, {});
    const List x = list_of(false);
    const List out = list_of(true);
    MUST(op == Operator::kAdd
             ? run_operator(aclnnForeachAddScalarGetWorkspaceSize, aclnnForeachAddScalar, stream,
                            x.get(), scalar, out.get())
             : run_operator(aclnnForeachMulScalarGetWorkspaceSize, aclnnForeachMulScalar, stream,
                            x.get(), scalar, out.get()));
  }

  // Runs the single operator on each member, and then `run`. Gives what that alone cost.
  gpusim::Counters expect_single_results(Operator op, const std::function<void()>& run) {
    const Tensor scalar(scalar_.data(), scalar_type_, {});
    for (const Member& member : members_) {
      const Tensor x = member.x_view.over(member.x.data());
      const Tensor out = member.out_view.over(member.expected.data());
      MUST(op == Operator::kAdd
               ? run_operator(aclnnAddGetWorkspaceSize, aclnnAdd, stream_, x, scalar,
                              Scalar(1, ACL_INT32), out)
               : run_operator(aclnnMulGetWorkspaceSize, aclnnMul, stream_, x, scalar, out));
    }
    synchronize();
    gpusim::reset_counters();
    run();
    synchronize();
    const gpusim::Counters counters = gpusim::counters();
    for (const Member& member : members_) {
      EXPECT_TRUE(member.target().download<uint8_t>() == member.expected.download<uint8_t>())
          << member.x_view << "\nto " << member.out_view;
    }
    return counters;
  }

  gpusim::Counters expect_launches(Operator op, uint64_t launches) {
    const gpusim::Counters counters =
        expect_single_results(op, [&] { queue_foreach(op, stream_); });
    if (gpusim::active()) {
      EXPECT_EQ(counters.kernel_launches, launches);
    }
    return counters;
  }

  std::vector<Member> members_;

 private:
  using List = std::unique_ptr<aclTensorList, int (*)(const aclTensorList*)>;

  List list_of(bool outputs) const {
    std::vector<const aclTensor*> tensors;
    for (const Member& member : members_) {
      const View& view = outputs ? member.out_view : member.x_view;
      const auto storage =
          static_cast<int64_t>(view.storage_bytes() / reference::type_of(view.type).size);
      tensors.push_back(aclCreateTensor(view.shape.data(), view.shape.size(), view.type,
                                        view.strides.data(), view.offset, ACL_FORMAT_ND, &storage,
                                        1, (outputs ? member.target() : member.x).data()));
    }
    return {aclCreateTensorList(tensors.data(), tensors.size()), aclDestroyTensorList};
  }

  DeviceBuffer scalar_{16};
  aclDataType scalar_type_ = ACL_FLOAT;
};

TEST_F(Foreach, DenseMembersOfAnySizeAndAlignmentAreOneLaunch) {
  for (const aclDataType type : kForeachTypes) {
    for (const Operator op : {Operator::kAdd, Operator::kMul}) {
      members_.clear();
      // A block takes 4,096 elements of FLOAT, or 8,192 of the others.
      add_dense(type, {1, 7, 0, 8, 4096, 4097, 8191, 8192, 17003});
      add_member({type, {}}, {type, {}});
      add_member({type, {3, 5, 7}}, {type, {3, 5, 7}}, true);
      add_member(transposed(type, 9, 30), transposed(type, 9, 30));
      const View misaligned = View(type, {9001}).slice(0, 1, 9000);
      add_member(misaligned, {type, {9000}});
      add_member({type, {9000}}, misaligned);
      add_member(misaligned, misaligned, true);
      set_scalar(type, -2.3L);
      expect_launches(op, 1);
    }
  }
}

TEST_F(Foreach, TheScalarMayHaveAnotherType) {
  for (const aclDataType type : kForeachTypes) {
    add_dense(type, {1, 100, 33});
    for (const aclDataType scalar_type : {ACL_FLOAT, ACL_FLOAT16, ACL_DOUBLE, ACL_INT64}) {
      set_scalar(scalar_type, 3.1L);
      expect_launches(Operator::kMul, 1);
    }
    members_.clear();
  }
}

TEST_F(Foreach, EachTypeTakesALaunchAndSoDoesEachOtherMember) {
  for (int i = 0; i < 3; ++i) {
    add_dense(ACL_FLOAT, {50});
    add_dense(ACL_BF16, {60});
  }
  const View stepped = View(ACL_FLOAT, {80}).slice(0, 0, 40, 2);
  add_member(stepped, {ACL_FLOAT, {40}});
  add_member(stepped, stepped, true);
  add_member(transposed(ACL_FLOAT, 5, 6), {ACL_FLOAT, {5, 6}});
  add_member({ACL_FLOAT16, {20}}, {ACL_FLOAT, {20}});
  add_dense(ACL_DOUBLE, {20});
  set_scalar(ACL_FLOAT, 0.7L);
  expect_launches(Operator::kMul, 2 + 5);
}

TEST_F(Foreach, MembersThatShareMemoryRunInOrder) {
  const DeviceBuffer values(std::vector<float>{1, 2, 3, 0.5F, 0});
  const auto list_at = [&](std::initializer_list<int64_t> offsets) {
    const int64_t count = 2;
    const int64_t storage = 3;
    std::vector<const aclTensor*> tensors;
    for (const int64_t offset : offsets) {
      tensors.push_back(aclCreateTensor(&count, 1, ACL_FLOAT, nullptr, offset, ACL_FORMAT_ND,
                                        &storage, 1, values.data()));
    }
    return std::shared_ptr<aclTensorList>(aclCreateTensorList(tensors.data(), tensors.size()),
                                          aclDestroyTensorList);
  };
  const auto x = list_at({0, 0, 1});
  const Tensor half(static_cast<float*>(values.data()) + 3, ACL_FLOAT, {});
  const Tensor found(static_cast<float*>(values.data()) + 4, ACL_FLOAT, {});
  gpusim::reset_counters();
  MUST(run_operator(aclnnForeachAddScalarGetWorkspaceSize, aclnnForeachAddScalar, stream_, x.get(),
                    half, x.get()));
  synchronize();
  EXPECT_EQ(gpusim::counters().kernel_launches, gpusim::active() ? 3U : 0U);
  EXPECT_EQ(values.download<float>(), (std::vector<float>{2, 3.5F, 3.5F, 0.5F, 0}));
  MUST(run_operator(aclnnForeachNonFiniteCheckAndUnscaleGetWorkspaceSize,
                    aclnnForeachNonFiniteCheckAndUnscale, stream_, x.get(), found, half));
  synchronize();
  EXPECT_EQ(values.download<float>(), (std::vector<float>{0.5F, 0.4375F, 1.75F, 0.5F, 0}));
}

TEST_F(Foreach, EmptyMembersAloneLaunchNothing) {
  add_dense(ACL_FLOAT, {0, 0});
  expect_launches(Operator::kMul, 0);
}

TEST_F(Foreach, ALaunchTakesAsManyMembersAsTheDriverAllows) {
  const char* driver = std::getenv("GPUSIM_DRIVER_VERSION");
  const uint64_t most = driver != nullptr && std::string_view(driver) == "12.0" ? 64 : 512;
  for (const uint64_t count : {64, 65, 512, 513}) {
    while (members_.size() < count) {
      add_dense(ACL_FLOAT, {members_.size() % 100 == 60 ? 5000 : 25});
    }
    set_scalar(ACL_FLOAT, count);
    expect_launches(Operator::kMul, (count + most - 1) / most);
  }
}

TEST_F(Foreach, AModelReadsTheMembersAndTheScalarAtEachExecution) {
  add_dense(ACL_FLOAT16, std::vector<int64_t>(70, 41));
  add_member({ACL_FLOAT16, {9000}}, {ACL_FLOAT16, {9000}}, true);
  set_scalar(ACL_FLOAT16, 0);
  aclmdlRI model = capture([&](aclrtStream stream) { queue_foreach(Operator::kAdd, stream); });
  EXPECT_TRUE(members_.front().out.untouched());
  for (const long double scalar : {1.5L, -40.0L}) {
    set_scalar(ACL_FLOAT16, scalar);
    const gpusim::Counters counters =
        expect_single_results(Operator::kAdd, [&] { MUST(aclmdlRIExecuteAsync(model, stream_)); });
    EXPECT_EQ(counters.kernel_launches, gpusim::active() ? 1U : 0U);
  }
  EXPECT_OK(aclmdlRIDestroy(model));
}

TEST_F(Foreach, MembersMoveOnceInSixteenByteAccesses) {
  if (!gpusim::active()) {
    GTEST_SKIP() << "only the simulated GPU counts memory traffic";
  }
  for (const aclDataType type : kForeachTypes) {
    members_.clear();
    add_dense(type, {65536, 768, 16384, 3072});
    const uint64_t bytes = (65536 + 768 + 16384 + 3072) * reference::type_of(type).size;
    set_scalar(ACL_FLOAT, 0.9L);
    const gpusim::Counters counters = expect_launches(Operator::kMul, 1);
    EXPECT_EQ(counters.global_loads[16], bytes / 16);
    EXPECT_EQ(counters.global_stores[16], bytes / 16);
    EXPECT_EQ(counters.sectors_stored * gpusim::kSectorBytes, bytes);
    // Each warp reads the scalar too.
    EXPECT_LE(counters.sectors_loaded * gpusim::kSectorBytes, bytes * 103 / 100);
    // PTX spells out each argument of a call, so this only keeps the kernel from growing unnoticed.
    const double per_byte =
        static_cast<double>(counters.instructions * 32) / static_cast<double>(2 * bytes);
    EXPECT_LE(per_byte, type == ACL_FLOAT ? 6.5 : 15.0);
    RecordProperty(reference::type_of(type).name, std::to_string(per_byte));
  }
}

}  // namespace
}  // namespace acl_test
