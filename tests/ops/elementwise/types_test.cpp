// Element types: promotion, conversions, scalars and special values.

#include <cmath>
#include <cstdint>
#include <vector>

#include "tests/ops/elementwise/harness.h"
#include "tests/support/buffers.h"

namespace acl_test {
namespace {

using reference::Kind;
using reference::kSpecialCount;
using reference::kTypes;
using reference::Type;

// A column and a row of special values broadcast to every pair of them.
const Shape kColumn = {kSpecialCount, 1};
const Shape kRow = {kSpecialCount};
const Shape kSquare = {kSpecialCount, kSpecialCount};

class ElementwiseTypes : public ElementwiseTest {
 protected:
  // Runs the operation on the given bits. The condition, if there is one, is true throughout.
  template <typename Out, typename In>
  std::vector<Out> bits_of(const Operation& operation, const std::vector<In>& self,
                           const std::vector<In>& other) {
    const DeviceBuffer condition(std::vector<uint8_t>(self.size(), 1));
    const DeviceBuffer a(self);
    const DeviceBuffer b(other);
    const DeviceBuffer out(operation.out.storage_bytes());
    MUST(queue(operation, condition.data(), a.data(), b.data(), out.data()));
    synchronize();
    return out.download<Out>();
  }

  template <typename T>
  T sum(aclDataType type, T self, T other, Alpha alpha) {
    const View one(type, {1});
    return bits_of<T, T>(add(one, one, one, alpha), {self}, {other})[0];
  }

  template <typename Out, typename In>
  Out chosen(aclDataType to, aclDataType from, In value) {
    const View one(from, {1});
    return bits_of<Out, In>(where({ACL_BOOL, {1}}, one, one, {to, {1}}), {value}, {value})[0];
  }
};

TEST_F(ElementwiseTypes, EveryPairPromotes) {
  for (const Type& a : kTypes) {
    for (const Type& b : kTypes) {
      const aclDataType result = reference::promoted(a.id, b.id);
      const View self(a.id, kColumn);
      const View other(b.id, kRow);
      if (result == ACL_DT_UNDEFINED) {
        EXPECT_TRUE(is_refused(add(self, other, {ACL_INT64, kSquare}), {"UINT64", "holds both"}));
        continue;
      }
      // The widest output shows whether the result was rounded to the promoted type first.
      for (const aclDataType out : {result, ACL_COMPLEX128}) {
        EXPECT_TRUE(matches_reference(add(self, other, {out, kSquare})));
        EXPECT_TRUE(matches_reference(where({ACL_BOOL, kSquare}, self, other, {out, kSquare})));
      }
    }
  }
}

TEST_F(ElementwiseTypes, WhereCastsToEveryType) {
  const Shape shape = {200};
  for (const Type& from : kTypes) {
    for (const Type& to : kTypes) {
      EXPECT_TRUE(matches_reference(
          where({ACL_UINT8, shape}, {from.id, shape}, {from.id, shape}, {to.id, shape})));
    }
  }
}

TEST_F(ElementwiseTypes, AddCastsToNoLowerKind) {
  const Shape shape = {200};
  for (const Type& from : kTypes) {
    for (const Type& to : kTypes) {
      const Operation operation = add({from.id, shape}, {from.id, shape}, {to.id, shape});
      EXPECT_TRUE(to.kind >= from.kind ? matches_reference(operation)
                                       : is_refused(operation, {"out is", "the result is"}));
    }
  }
}

TEST_F(ElementwiseTypes, ZeroDimensionalTensorDecidesOnlyTheKind) {
  struct Case {
    aclDataType dimensioned, zero_dimensional, result;
  };
  for (const auto& [dimensioned, zero_dimensional, result] :
       std::vector<Case>{{ACL_FLOAT16, ACL_DOUBLE, ACL_FLOAT16},
                         {ACL_BF16, ACL_FLOAT16, ACL_BF16},
                         {ACL_FLOAT, ACL_INT64, ACL_FLOAT},
                         {ACL_INT8, ACL_INT64, ACL_INT8},
                         {ACL_UINT8, ACL_INT32, ACL_UINT8},
                         {ACL_UINT64, ACL_INT64, ACL_UINT64},
                         {ACL_BOOL, ACL_INT16, ACL_INT16},
                         {ACL_INT64, ACL_FLOAT16, ACL_FLOAT16},
                         {ACL_INT32, ACL_DOUBLE, ACL_DOUBLE},
                         {ACL_INT32, ACL_COMPLEX128, ACL_COMPLEX128},
                         {ACL_FLOAT, ACL_COMPLEX128, ACL_COMPLEX64},
                         {ACL_DOUBLE, ACL_COMPLEX64, ACL_COMPLEX128},
                         {ACL_COMPLEX64, ACL_DOUBLE, ACL_COMPLEX64},
                         {ACL_COMPLEX64, ACL_COMPLEX128, ACL_COMPLEX64}}) {
    const View vector(dimensioned, {100});
    const View out(ACL_COMPLEX128, {100});
    View single(zero_dimensional, {});
    for (single.offset = 0; single.offset < 2 * kSpecialCount; single.offset += 5) {
      for (Operation operation : {add(vector, single, out), add(single, vector, out),
                                  where({ACL_BOOL, {100}}, vector, single, out)}) {
        operation.promoted = result;
        EXPECT_TRUE(matches_reference(operation));
      }
    }
  }
  View single(ACL_DOUBLE, {});
  single.offset = kSpecialCount - 1;
  EXPECT_TRUE(matches_reference(add({ACL_FLOAT16, {}}, single, {ACL_DOUBLE, {}})));
}

TEST_F(ElementwiseTypes, AlphaMayHaveAnyType) {
  for (const Type& type : kTypes) {
    const View view(type.id, {70});
    for (const Type& alpha : kTypes) {
      const long double value = alpha.kind == Kind::kBool ? 1 : alpha.is_signed ? -5 : 200;
      EXPECT_TRUE(matches_reference(add(view, view, view, {alpha.id, {value}})));
    }
  }
}

TEST_F(ElementwiseTypes, AlphaKeepsItsPrecision) {
  for (const Type& type : kTypes) {
    std::vector<Alpha> alphas = {{ACL_FLOAT, {0}},
                                 {ACL_FLOAT, {1}},
                                 {ACL_INT32, {256}},
                                 {ACL_INT64, {-0x1p60L - 1}},
                                 {ACL_UINT64, {0x1p64L - 3}},
                                 {ACL_DOUBLE, {0x1.8p63L}}};
    if (type.kind >= Kind::kFloat) {
      alphas.insert(alphas.end(), {{ACL_DOUBLE, {0.1}}, {ACL_FLOAT, {1.2F}}});
    }
    if (type.kind == Kind::kComplex) {
      alphas.push_back({ACL_COMPLEX128, {0.3, -1.7}});
    }
    const View view(type.id, {600});
    for (const Alpha& alpha : alphas) {
      EXPECT_TRUE(matches_reference(add(view, view, view, alpha)));
    }
  }
}

TEST_F(ElementwiseTypes, AlphaMustNotLoseAPart) {
  const View integers(ACL_INT32, {4});
  const View floats(ACL_FLOAT, {4});
  for (const long double value : {0.5L, 0x1p64L, -0x1p64L, HUGE_VALL, std::nanl("")}) {
    EXPECT_TRUE(is_refused(add(integers, integers, integers, {ACL_FLOAT, {value}}),
                           {"alpha is", "whole number", "ACL_INT32"}));
  }
  EXPECT_TRUE(is_refused(add(floats, floats, floats, {ACL_COMPLEX64, {1, 2}}),
                         {"alpha has the imaginary part 2", "ACL_FLOAT"}));
}

TEST_F(ElementwiseTypes, EverySixteenBitFloatIsRead) {
  std::vector<uint16_t> all(1 << 16);
  for (size_t i = 0; i < all.size(); ++i) {
    all[i] = static_cast<uint16_t>(i);
  }
  for (const aclDataType type : {ACL_FLOAT16, ACL_BF16}) {
    const View view(type, {1 << 16});
    const Operation operation = add(view, view, view, {ACL_FLOAT, {-0.25}});
    const std::vector<uint16_t> actual = bits_of<uint16_t>(operation, all, all);
    for (const uint16_t bits : all) {
      const auto* bytes = reinterpret_cast<const uint8_t*>(&bits);
      const reference::Element expected = expected_element(operation, type, nullptr, bytes, bytes);
      ASSERT_EQ(actual[bits], expected[0] | expected[1] << 8) << view << ", input " << bits;
    }
  }
}

// Worked out by hand, so these also hold the reference to account.
TEST_F(ElementwiseTypes, KnownSums) {
  const Alpha one = {ACL_FLOAT, {1}};
  EXPECT_EQ(sum<int8_t>(ACL_INT8, 127, 1, one), -128);
  EXPECT_EQ(sum<uint8_t>(ACL_UINT8, 1, 2, {ACL_FLOAT, {-1}}), 255);
  EXPECT_EQ(sum<int64_t>(ACL_INT64, INT64_MAX - 1, 1, one), INT64_MAX);
  EXPECT_EQ(sum<uint8_t>(ACL_BOOL, 128, 128, one), 1);
  // 2048 + 1 and 2048 + 3 are ties, which go to the even neighbours 2048 and 2052.
  EXPECT_EQ(sum<uint16_t>(ACL_FLOAT16, 0x6800, 0x3c00, one), 0x6800);
  EXPECT_EQ(sum<uint16_t>(ACL_FLOAT16, 0x6800, 0x4200, one), 0x6802);
  // -65504 + 2 * 65504 would overflow if the product were rounded to 16 bits.
  EXPECT_EQ(sum<uint16_t>(ACL_FLOAT16, 0xfbff, 0x7bff, {ACL_FLOAT, {2}}), 0x7bff);
  // (1 + e)(1 - e) - 1 is -e * e only if the product is not rounded.
  EXPECT_EQ(sum<float>(ACL_FLOAT, -1, 1 - 0x1p-20F, {ACL_FLOAT, {1 + 0x1p-20}}), -0x1p-40F);
  EXPECT_EQ(sum<double>(ACL_DOUBLE, -1, 1 - 0x1p-40, {ACL_DOUBLE, {1 + 0x1p-40}}), -0x1p-80);
  using Pair = std::array<float, 2>;
  EXPECT_EQ(sum<Pair>(ACL_COMPLEX64, {1, 2}, {3, 4}, {ACL_COMPLEX64, {5, 6}}), (Pair{-8, 40}));
  EXPECT_EQ(sum<Pair>(ACL_COMPLEX64, {1, 2}, {HUGE_VALF, 4}, one), (Pair{HUGE_VALF, 6}));
}

TEST_F(ElementwiseTypes, KnownCasts) {
  EXPECT_EQ(chosen<int32_t>(ACL_INT32, ACL_FLOAT, -2.9F), -2);
  EXPECT_EQ(chosen<int32_t>(ACL_INT32, ACL_FLOAT, 3e9F), INT32_MAX);
  EXPECT_EQ(chosen<int64_t>(ACL_INT64, ACL_DOUBLE, std::nan("")), 0);
  EXPECT_EQ(chosen<uint32_t>(ACL_UINT32, ACL_FLOAT, -1.0F), 0U);
  EXPECT_EQ(chosen<uint8_t>(ACL_UINT8, ACL_FLOAT, -1.0F), 255);
  EXPECT_EQ(chosen<int8_t>(ACL_INT8, ACL_INT32, 300), 44);
  EXPECT_EQ(chosen<uint8_t>(ACL_BOOL, ACL_INT32, 256), 1);
  EXPECT_EQ(chosen<uint16_t>(ACL_BF16, ACL_INT32, 257), 0x4380);
}

TEST_F(ElementwiseTypes, ComputedNansHaveOnePatternAndCopiedOnesKeepTheirs) {
  EXPECT_EQ(sum<uint32_t>(ACL_FLOAT, 0xffc01234, 0, {}), 0x7fffffffU);
  EXPECT_EQ(sum<uint64_t>(ACL_DOUBLE, 0xfff8000000001234, 0, {}), 0x7fffffffffffffffU);
  EXPECT_EQ(chosen<uint32_t>(ACL_FLOAT, ACL_BF16, uint16_t{0xffc1}), 0x7fffffffU);
  EXPECT_EQ(chosen<uint64_t>(ACL_DOUBLE, ACL_FLOAT, 0xffc01234U), 0x7fffffffffffffffU);
  EXPECT_EQ(chosen<uint32_t>(ACL_FLOAT, ACL_FLOAT, 0xff801234U), 0xff801234U);
  EXPECT_EQ(chosen<uint16_t>(ACL_FLOAT16, ACL_FLOAT16, uint16_t{0xfc01}), 0xfc01);
}

}  // namespace
}  // namespace acl_test
