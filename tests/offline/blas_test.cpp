#include <algorithm>
#include <cmath>

#include "acl/ops/acl_cblas.h"
#include "tests/offline/single_op_support.h"
#include "tests/support/models.h"

namespace acl_test::offline {
namespace {

class Blas : public AclTest {};

constexpr auto kPlain = ACL_TRANS_N;
constexpr auto kTurned = ACL_TRANS_T;
constexpr auto kPrecise = ACL_COMPUTE_HIGH_PRECISION;

std::vector<aclFloat16> as_halves(const Floats& values) {
  std::vector<aclFloat16> halves(values.size());
  std::ranges::transform(values, halves.begin(), aclFloatToFloat16);
  return halves;
}

TEST_F(Blas, MatricesAreStoredByRows) {
  const DeviceBuffer scales(as_halves({2, -1}));
  const auto* alpha = scales.data<aclFloat16>();
  // [[1, 2, 3], [4, 5, 6]] times [[1, 0], [0, 1], [2, -1]], each also as its transpose.
  const Floats lefts[] = {{1, 2, 3, 4, 5, 6}, {1, 4, 2, 5, 3, 6}};
  const Floats rights[] = {{1, 0, 0, 1, 2, -1}, {1, 0, 2, 0, 1, -1}};
  for (const auto turn_a : {kPlain, kTurned}) {
    for (const auto turn_b : {kPlain, kTurned}) {
      const DeviceBuffer a(as_halves(lefts[turn_a]));
      const DeviceBuffer b(as_halves(rights[turn_b]));
      const DeviceBuffer c(as_halves({1, 2, 3, 4}));
      ASSERT_OK(aclblasHgemm(turn_a, turn_b, kPlain, 2, 2, 3, alpha, a.data<aclFloat16>(), -1,
                             b.data<aclFloat16>(), turn_b == kPlain ? 2 : 3, alpha + 1,
                             c.data<aclFloat16>(), -1, kPrecise, stream_));
      synchronize();
      EXPECT_EQ(c.download<aclFloat16>(), as_halves({13, -4, 29, -6}));
    }
  }
}

TEST_F(Blas, SumsStayWideAndACapturedCallReadsTheScalesEachTime) {
  const DeviceBuffer a(as_halves({512, 1, 256, 1}));  // The product, 131073, is no float16.
  const DeviceBuffer scales(as_halves({0.25, 0}));
  const DeviceBuffer y(as_halves({NAN}));
  const auto* alpha = scales.data<aclFloat16>();
  aclmdlRI model = capture([&](aclrtStream stream) {
    MUST(aclblasHgemv(kPlain, 1, 2, alpha, a.data<aclFloat16>(), -1, a.data<aclFloat16>() + 2, -1,
                      alpha + 1, y.data<aclFloat16>(), 1, kPrecise, stream));
  });
  for (const float expected : {32768.F, 0.25F}) {
    ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
    synchronize();
    EXPECT_EQ(y.download<aclFloat16>(), as_halves({expected}));
    scales.upload(as_halves({0.25, -1}));
  }
  const DeviceBuffer wide(Floats{1, 0, NAN});
  ASSERT_OK(aclblasGemvEx(kPlain, 1, 2, wide.data(), a.data(), -1, ACL_FLOAT16,
                          a.data<aclFloat16>() + 2, -1, ACL_FLOAT16, wide.data<float>() + 1,
                          wide.data<float>() + 2, -1, ACL_FLOAT, kPrecise, stream_));
  synchronize();
  EXPECT_EQ(wide.download<float>()[2], 131073);
}

TEST_F(Blas, BytesGiveExactIntegers) {
  const DeviceBuffer a(std::vector<int8_t>{127, -128, 1, 127, 2, 3});
  const DeviceBuffer x(std::vector<int8_t>{127, -1});
  const DeviceBuffer scales(std::vector<int32_t>{10001, 2});
  const DeviceBuffer y(std::vector<int32_t>{1, 2, 3});
  const auto* alpha = scales.data<int32_t>();
  ASSERT_OK(aclblasS8gemv(kTurned, 2, 3, alpha, a.data<int8_t>(), 3, x.data<int8_t>(), -1,
                          alpha + 1, y.data<int32_t>(), -1, kPrecise, stream_));
  ASSERT_OK(aclblasS8gemm(kPlain, kPlain, kPlain, 1, 3, 2, alpha, x.data<int8_t>(), -1,
                          a.data<int8_t>(), -1, alpha + 1, y.data<int32_t>(), -1, kPrecise,
                          stream_));
  synchronize();
  EXPECT_EQ(y.download<int32_t>(),
            (std::vector{30003 * 16002 + 4, 30003 * -16258 + 8, 30003 * 124 + 12}));
}

TEST_F(Blas, HandlesTakeTheInputsOfGemm) {
  aclopHandle* handles[6] = {};
  ASSERT_OK(aclblasCreateHandleForHgemm(kPlain, kPlain, kPlain, 1, 1, 2, kPrecise, handles));
  ASSERT_OK(aclblasCreateHandleForHgemv(kPlain, 1, 2, kPrecise, handles + 1));
  ASSERT_OK(aclblasCreateHandleForS8gemm(kPlain, kTurned, kPlain, 1, 1, 2, kPrecise, handles + 2));
  ASSERT_OK(aclblasCreateHandleForS8gemv(kTurned, 2, 1, kPrecise, handles + 3));
  ASSERT_OK(aclblasCreateHandleForGemmEx(kPlain, kPlain, kPlain, 1, 1, 2, ACL_INT8, ACL_INT8,
                                         ACL_FLOAT, kPrecise, handles + 4));
  ASSERT_OK(aclblasCreateHandleForGemvEx(kPlain, 1, 2, ACL_INT8, ACL_INT8, ACL_FLOAT, kPrecise,
                                         handles + 5));
  for (int i = 0; i < 6; ++i) {
    const std::string pair = i < 2 ? bytes_of(as_halves({3, 4})) : bytes_of<int8_t>({3, 4});
    const auto number = [&](float value) {
      return i < 2   ? bytes_of(as_halves({value}))
             : i < 4 ? bytes_of<int32_t>({static_cast<int32_t>(value)})
                     : bytes_of<float>({value});
    };
    Op op("GEMM");
    for (const std::string& bytes : {pair, pair, number(5), number(2), number(3)}) {
      op.in(ACL_UINT8, {}, bytes);
    }
    op.out({}, number(0).size());
    ASSERT_OK(aclopExecWithHandle(handles[i], 5, op.inputs.buffers.data(), 1,
                                  op.outputs.buffers.data(), stream_));
    EXPECT_EQ(bytes_of(op.output<char>()), number(65)) << i;
    aclopDestroyHandle(handles[i]);
  }
}

TEST_F(Blas, RefusesWhatItCannotHonour) {
  const DeviceBuffer a(Floats(4));
  const DeviceBuffer c(16);
  const float on_host = 1;
  const auto gemm = [&](aclTransType turn, int m, int lda, const void* alpha, aclDataType type) {
    return aclblasGemmEx(turn, kPlain, kPlain, m, 2, 2, alpha, a.data(), lda, ACL_FLOAT, a.data(),
                         -1, ACL_FLOAT, a.data(), c.data(), -1, type, kPrecise, stream_);
  };
  EXPECT_FAILS(gemm(ACL_TRANS_NZ, 2, -1, a.data(), ACL_FLOAT), ACL_ERROR_FEATURE_UNSUPPORTED,
               "transA is 2");
  EXPECT_FAILS(gemm(kPlain, -1, -1, a.data(), ACL_FLOAT), ACL_ERROR_INVALID_PARAM, "m is -1");
  EXPECT_FAILS(gemm(kPlain, 2, 3, a.data(), ACL_FLOAT), ACL_ERROR_INVALID_PARAM, "lda is 3");
  EXPECT_FAILS(gemm(kPlain, 2, -1, &on_host, ACL_FLOAT), ACL_ERROR_INVALID_PARAM, "alpha",
               "not device memory");
  EXPECT_FAILS(gemm(kPlain, 999, -1, a.data(), ACL_FLOAT), ACL_ERROR_INVALID_PARAM,
               "matrixA needs 7992 bytes");
  EXPECT_FAILS(gemm(kPlain, 2, -1, a.data(), ACL_INT32), ACL_ERROR_UNSUPPORTED_DATA_TYPE,
               "ACL_INT32");
  synchronize();
  EXPECT_TRUE(c.untouched());
}

}  // namespace
}  // namespace acl_test::offline
