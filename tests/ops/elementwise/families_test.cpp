// The kernels that a family shares, for functions that no Foreach operator reaches yet. It is part
// of core_tests, as it plans below the public API.

#include <cstdint>
#include <cstring>
#include <deque>
#include <vector>

#include "acl_shim/graph/submit.h"
#include "acl_shim/ops/steps/elementwise.h"
#include "acl_shim/ops/steps/foreach.h"
#include "acl_shim/runtime/context/context.h"
#include "core/elementwise/activation.h"
#include "core/elementwise/binary.h"
#include "core/elementwise/elementary.h"
#include "core/elementwise/integer.h"
#include "core/elementwise/movement.h"
#include "core/elementwise/ternary.h"
#include "core/elementwise/unary.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"

namespace acl_test {
namespace {

namespace math = acl_shim::math;
namespace ops = acl_shim::ops;

template <typename Function, typename = void>
constexpr bool kIsListed = false;
template <typename Function>
constexpr bool kIsListed<Function, std::void_t<math::FamilyOf<Function>>> = true;

static_assert(kIsListed<math::Mul> && !kIsListed<math::WithScalar<math::Maximum>>);

class Families : public AclTest {
 protected:
  template <typename... Functions>
  void expect_foreach_matches_members(math::TypeList<Functions...> /*functions*/) {
    for (const aclDataType type : {ACL_FLOAT, ACL_FLOAT16, ACL_BF16}) {
      (check(math::kFunction<Functions>, Functions::kInputs, math::SignatureOf<Functions>::kArity,
             type),
       ...);
    }
  }

 private:
  // Values between -4 and 4, with a NaN and an infinity among them.
  ops::Tensor new_tensor(aclDataType type, int64_t count, int64_t offset) {
    const size_t size = acl_shim::element_size(type);
    std::vector<std::byte> bytes((offset + count) * size);
    for (int64_t i = 0; i < offset + count; ++i) {
      const float value = static_cast<float>(next_++ * 37 % 801 - 400) / 100;
      math::write_as(type, &bytes[i * size], i == 5 ? NAN : i == 6 ? INFINITY : value);
    }
    ops::Tensor tensor;
    tensor.type = type;
    EXPECT_EQ(ops::describe_layout(tensor, {&count, 1}, nullptr, offset), "");
    tensor.set_address(buffers_.emplace_back(bytes).data());
    return tensor;
  }

  std::vector<std::vector<uint8_t>> results_of(const ops::OperatorPlan& plan) {
    gpusim::reset_counters();
    acl_shim::submit_tasks(*acl_shim::current_stream(stream_), plan.tasks, {});
    synchronize();
    std::vector<std::vector<uint8_t>> contents;
    contents.reserve(buffers_.size());
    for (const DeviceBuffer& buffer : buffers_) {
      contents.push_back(buffer.download<uint8_t>());
    }
    return contents;
  }

  // Alone, the members take the flat, the vector and the casting kernel. Each has its own scalars.
  void check(const acl_shim::ElementwiseFunction& function, int input_count, int arity,
             aclDataType type) {
    SCOPED_TRACE(testing::Message() << function.name << " of type " << type);
    buffers_.clear();
    ops::OperatorPlan plan;
    std::vector<const DeviceBuffer*> outputs;
    for (const auto& [count, offset] : {std::pair{64, 0}, {83, 0}, {1, 0}, {30, 1}}) {
      std::deque<ops::Tensor> tensors;
      std::deque<ops::Scalar> scalars;
      std::vector<const ops::Tensor*> inputs;
      std::vector<const ops::Scalar*> coefficients;
      for (int i = 0; i < arity; ++i) {
        if (i < input_count) {
          inputs.push_back(&tensors.emplace_back(new_tensor(type, count, offset)));
        } else {
          coefficients.push_back(&scalars.emplace_back(ops::scalar_of(count / 70.0 + i)));
        }
      }
      const ops::Tensor out = new_tensor(type, count, offset);
      outputs.push_back(&buffers_.back());
      ops::append_elementwise(plan, {function, type, out, inputs, coefficients});
    }
    const auto results = [&] {
      for (const DeviceBuffer* output : outputs) {
        output->fill();
      }
      return results_of(plan);
    };
    const auto alone = results();
    EXPECT_FALSE(outputs.back()->untouched());
    ops::merge_into_foreach(plan);
    ASSERT_EQ(plan.tasks.size(), 1U);
    EXPECT_EQ(results(), alone);
    EXPECT_EQ(gpusim::counters().kernel_launches, gpusim::active() ? 1U : 0U);
  }

  std::deque<DeviceBuffer> buffers_;
  int64_t next_ = 0;
};

TEST_F(Families, AForeachOfAnyFunctionIsOneLaunchWithTheSameBits) {
  expect_foreach_matches_members(math::activation_family::Functions{});
  expect_foreach_matches_members(math::binary_family::Functions{});
  expect_foreach_matches_members(math::elementary_family::Functions{});
  expect_foreach_matches_members(math::ternary_family::Functions{});
  expect_foreach_matches_members(math::unary_family::Functions{});
  expect_foreach_matches_members(math::TypeList<math::Copy, math::Fill, math::FloorDivide>{});
}

TEST_F(Families, StepsThatShareAWorkspaceAreNotMerged) {
  ops::OperatorPlan plan;
  plan.tasks.assign(2, acl_shim::ElementwiseTask{});
  plan.take_scratch(16);
  ops::merge_into_foreach(plan);
  EXPECT_EQ(plan.tasks.size(), 2U);
}

}  // namespace
}  // namespace acl_test
