// Matrix products and the operators that are built on them.

#include <algorithm>
#include <cmath>

#include "aclnnop/aclnn_trans_matmul_weight.h"
#include "tests/ops/call.h"
#include "tests/ops/inputs.h"
#include "tests/reliability/usage.h"

namespace acl_test::operators {
namespace {

using Products = OperatorTest;

// Both have two batch dimensions, which broadcast.
Case matmul_of(const Operand& a, const Operand& b, aclDataType result, int64_t cube_math = 0) {
  const Shape shape = {std::max(a.shape[0], b.shape[0]), std::max(a.shape[1], b.shape[1]),
                       a.shape[2], b.shape[3]};
  Values c(count_of(shape));
  for (int64_t i = 0; i < count_of(shape); ++i) {
    const int64_t row = i / shape[3];
    const int64_t batch = row / shape[2];
    for (int64_t k = 0; k < a.shape[3]; ++k) {
      c[i] += element_at(a, {batch / shape[1], batch % shape[1], row % shape[2], k}) *
              element_at(b, {batch / shape[1], batch % shape[1], k, i % shape[3]});
    }
  }
  return {"aclnnMatmul",
          a.type,
          {{"self", a},
           {"mat2", b},
           {"out", output_of(result, shape, c)},
           {"cubeMathType", cube_math}}};
}

// The same values, with the last two dimensions exchanged in memory.
void store_by_columns(Operand& matrix) {
  const size_t rows = matrix.shape.size() - 2;
  Shape& strides = matrix.strides.emplace(contiguous_strides(matrix.shape));
  strides[rows] = 1;
  strides[rows + 1] = matrix.shape[rows];
}

TEST_F(Products, OfTransposedViewsNeedNoCopy) {
  for (const aclDataType type : {ACL_FLOAT, ACL_FLOAT16, ACL_BF16, ACL_DOUBLE}) {
    for (int transposed = 0; transposed < 8; ++transposed) {
      Case call =
          matmul_of(random_input(type, {1, 3, 17, 35}), random_input(type, {1, 3, 35, 9}), type);
      int bit = 0;
      for (Operand* operand : operands_of(call)) {
        if ((transposed >> bit++ & 1) != 0) {
          store_by_columns(*operand);
        }
      }
      gpusim::reset_counters();
      EXPECT_TRUE(passes(call, Layout::kPitched));
      EXPECT_EQ(gpusim::counters().kernel_launches, gpusim::active() ? 1U : 0U) << transposed;
    }
  }
}

TEST_F(Products, AreExactAcrossBlocks) {
  const std::array<int64_t, 3> sizes[] = {{1, 530, 270}, {270, 530, 1}, {3, 1100, 70},
                                          {260, 9, 520}, {33, 520, 65}, {520, 20, 5}};
  for (const auto& [m, k, n] : sizes) {
    for (const aclDataType type : kCommonFloats) {
      Case call =
          matmul_of(random_input(type, {1, 1, m, k}), random_input(type, {1, 1, k, n}), type);
      EXPECT_TRUE(passes(call));
      store_by_columns(call.operand("mat2"));
      EXPECT_TRUE(passes(call));
    }
  }
}

// Several heads of queries meet each head of keys, and the other way round.
TEST_F(Products, BroadcastTheirBatches) {
  const std::pair<Shape, Shape> shapes[] = {{{2, 3, 5, 16}, {2, 1, 16, 7}},
                                            {{2, 3, 1, 16}, {2, 1, 16, 7}},
                                            {{2, 1, 5, 16}, {2, 3, 16, 7}},
                                            {{1, 3, 5, 16}, {4, 1, 16, 1}},
                                            {{2, 3, 5, 16}, {1, 1, 16, 7}}};
  for (const auto& [a, b] : shapes) {
    for (size_t layout = 0; layout < kLayoutNames.size(); ++layout) {
      const Operand weights = random_input(layout % 2 == 0 ? ACL_FLOAT16 : ACL_FLOAT, b);
      EXPECT_TRUE(passes(matmul_of(random_input(ACL_FLOAT, a), weights, ACL_FLOAT, 1),
                         static_cast<Layout>(layout)));
    }
  }
}

TEST_F(Products, LosePrecisionOnlyWhereCubeMathTypeAllows) {
  constexpr int64_t kDepth = 32;
  for (const aclDataType weights : kCommonFloats) {
    for (int64_t cube_math = 0; cube_math <= 4; ++cube_math) {
      // 15 bits, which TF32 and the 16-bit floats round, times 4 bits.
      const Operand a = random_input(ACL_FLOAT, {1, 1, 16, kDepth}, -1, 1, 0x1p-15);
      Case call =
          matmul_of(a, random_input(weights, {1, 1, kDepth, 16}, -1, 1), ACL_FLOAT, cube_math);
      if (cube_math != 0 && cube_math != 4) {
        call.type = cube_math == 2 && weights == ACL_BF16 ? ACL_BF16 : ACL_FLOAT16;
        call.tolerance = {0.0, kDepth};
      }
      EXPECT_TRUE(passes(call));
    }
  }
}

// The right-hand side is made from a known solution.
TEST_F(Products, SolveTrianglesOfSeveralSteps) {
  int64_t flags = 0;
  for (const int64_t size : {31, 32, 33, 64, 65, 100, 70, 97}) {
    const int64_t upper = flags & 1;
    const int64_t transpose = flags >> 1 & 1;
    const int64_t unit = flags++ >> 2;
    const aclDataType type = size % 2 == 0 ? ACL_DOUBLE : ACL_FLOAT;
    Operand a = random_input(type, {1, 2, size, size}, -0x1p-4, 0x1p-4, 0x1p-6);
    Operand used = a;
    for (int64_t i = 0; i < count_of(a.shape); ++i) {
      const int64_t row = i / size % size;
      const int64_t column = i % size;
      const bool is_read = row == column ? unit == 0 : (row < column) == (upper != 0);
      a.values[i] = !is_read ? NAN : row == column ? 2 : a.values[i];
      used.values[transpose != 0 ? i + (column - row) * (size - 1) : i] =
          is_read ? a.values[i] : static_cast<double>(row == column);
    }
    const Operand x = random_input(type, {1, 2, size, 5});
    const Operand b{type, x.shape, *matmul_of(used, x, type).operand("out").expected};
    const Case call{"aclnnTriangularSolve",
                    type,
                    {{"b", b},
                     {"a", a},
                     {"upper", upper},
                     {"transpose", transpose},
                     {"unitriangular", unit},
                     {"xOut", output_of(type, x.shape, x.values)},
                     {"mOut", output_of(type, a.shape, a.values)}},
                    {4.0}};
    EXPECT_TRUE(passes(call, size < 70 ? Layout::kDense : Layout::kMixed));
  }
}

struct QuantisedShape {
  int64_t m, k, n, group;
};

// With `has_extras`, it has offsets and a bias.
Case quantised_case(aclDataType type, aclDataType weight_type, QuantisedShape sizes,
                    bool has_extras) {
  const auto [m, k, n, group] = sizes;
  const double limit = weight_type == ACL_INT4 ? 8 : 128;
  const Shape groups = {group > 0 ? (k + group - 1) / group : 1, n};
  const Operand x = random_input(type, {1, 1, m, k}, -2, 2, 0.5);
  const Operand weight = random_input(weight_type, {k, n}, -limit, limit - 1);
  const Operand scale = random_input(type, groups, -1, 1, 0x1p-6);
  const Operand offset = has_extras ? random_input(type, groups, -4, 4, 1) : Operand{};
  const Operand bias = random_input(type, {n});
  Operand dequantised{type, {1, 1, k, n}, weight.values};
  for (int64_t i = 0; i < k * n; ++i) {
    const int64_t at = (group > 0 ? i / n / group : 0) * n + i % n;
    const double shifted = weight.values[i] + (has_extras ? offset.values[at] : 0);
    dequantised.values[i] = rounded_to(type, shifted * scale.values[at]);
  }
  Values y = *matmul_of(x, dequantised, type).operand("out").expected;
  Case call{"aclnnWeightQuantBatchMatmulV2",
            type,
            {{"x", Operand{type, {m, k}, x.values}},
             {"weight", weight},
             {"antiquantScale", scale},
             {"antiquantGroupSize", group}}};
  if (has_extras) {
    call.arguments.insert({{"antiquantOffset", offset}, {"bias", bias}});
    for (int64_t i = 0; i < m * n; ++i) {
      y[i] += bias.values[i % n];
    }
  }
  call.arguments["y"] = output_of(type, {m, n}, y);
  return call;
}

TEST_F(Products, LoadAdjacentQuantisedWeightsInPacks) {
  if (!gpusim::active()) {
    GTEST_SKIP() << "only the simulated GPU counts accesses";
  }
  for (const aclDataType weight_type : {ACL_INT4, ACL_INT8}) {
    Case call = quantised_case(ACL_FLOAT16, weight_type, {1, 1024, 64, 32}, false);
    store_by_columns(call.operand("weight"));
    gpusim::reset_counters();
    EXPECT_TRUE(passes(call));
    EXPECT_EQ(gpusim::counters().global_loads[1], 0);
    EXPECT_EQ(gpusim::counters().global_loads[4] + gpusim::counters().global_loads[8], 0);
  }
}

// Each count of rows has a kernel of its own, and columns end inside a warp's step.
TEST_F(Products, DequantisePackedWeightsForEveryCountOfRows) {
  for (const aclDataType type : {ACL_FLOAT16, ACL_BF16}) {
    for (const aclDataType weight_type : {ACL_INT4, ACL_INT8}) {
      for (const QuantisedShape shape : {QuantisedShape{3, 2208, 17, 96},
                                         {11, 1056, 35, 32},
                                         {37, 160, 33, 0},
                                         {65, 96, 9, 32}}) {
        for (const bool has_extras : {false, true}) {
          Case call = quantised_case(type, weight_type, shape, has_extras);
          store_by_columns(call.operand("weight"));
          EXPECT_TRUE(passes(call));
        }
      }
    }
  }
}

TEST_F(Products, DequantiseWeightsInEitherOrientation) {
  const QuantisedShape shapes[] = {{1, 256, 9, 32},  {1, 1100, 5, 0}, {2, 72, 33, 8},
                                   {4, 128, 20, 64}, {5, 35, 7, 16},  {8, 96, 12, 32},
                                   {9, 64, 70, 32},  {17, 100, 9, 0}, {33, 160, 17, 128},
                                   {70, 64, 67, 32}, {66, 72, 5, 16}};
  int turn = 0;
  for (const QuantisedShape& shape : shapes) {
    for (const aclDataType weight_type : {ACL_INT4, ACL_INT8}) {
      ++turn;
      const aclDataType type = turn % 3 == 0 ? ACL_BF16 : ACL_FLOAT16;
      Case call = quantised_case(type, weight_type, shape, turn % 4 < 2);
      EXPECT_TRUE(passes(call, turn % 3 == 1 ? Layout::kPitched : Layout::kDense));
      store_by_columns(call.operand("weight"));
      store_by_columns(call.operand("antiquantScale"));
      EXPECT_TRUE(passes(call));
      call.operand("weight").offset = 1;
      EXPECT_TRUE(passes(call, Layout::kOffset));
    }
  }
}

TEST_F(Products, DequantiseWeightsForManyRowsInAModel) {
  Call call(quantised_case(ACL_FLOAT16, ACL_INT4, {70, 64, 24, 32}, false));
  call.prepare();
  aclmdlRI model = nullptr;
  ASSERT_OK(aclmdlRICaptureBegin(stream_, ACL_MODEL_RI_CAPTURE_MODE_GLOBAL));
  ASSERT_OK(call.launch(stream_));
  ASSERT_OK(aclmdlRICaptureEnd(stream_, &model));
  ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
  ASSERT_OK(aclrtSynchronizeStream(stream_));
  EXPECT_TRUE(call.gave_expected_results());
  ASSERT_OK(aclmdlRIDestroy(model));
}

class WithoutCublas : public OperatorTest {
 protected:
  void SetUp() override {
    OperatorTest::SetUp();
    if (setting("ACL_TEST_CUBLAS_IS_HIDDEN", 0) == 0) {
      GTEST_SKIP() << "the test without_cublas runs this";
    }
  }
};

TEST_F(WithoutCublas, AQuantisedProductOfManyRowsStillRuns) {
  EXPECT_TRUE(passes(quantised_case(ACL_FLOAT16, ACL_INT8, {70, 64, 24, 32}, false)));
}

struct ConvolutionShape {
  Shape input;  // [N, C, H, W]
  Shape weight;
  int64_t stride, padding, dilation, groups;
  bool transposed;
};

// Each element of the weight links a position of the window with a pixel of the image. A transposed
// convolution follows the same links the other way.
Case convolution_case(aclDataType type, const ConvolutionShape& sizes) {
  const auto& [in, kernel, stride, padding, dilation, groups, transposed] = sizes;
  const Operand x = random_input(type, in);
  const Operand weight = random_input(type, kernel);
  Shape out = {in[0], transposed ? kernel[1] * groups : kernel[0], 0, 0};
  for (const int dim : {2, 3}) {
    const int64_t reach = dilation * (kernel[dim] - 1) + 1 - 2 * padding;
    out[dim] = transposed ? (in[dim] - 1) * stride + reach : (in[dim] - reach) / stride + 1;
  }
  const Operand bias = random_input(type, {out[1]});
  Values y(count_of(out));
  for (int64_t i = 0; i < count_of(out); ++i) {
    y[i] = bias.values[i / (out[2] * out[3]) % out[1]];
  }
  const Shape& windows = transposed ? in : out;
  const Shape& image = transposed ? out : in;
  const int64_t taps = count_of(kernel) / kernel[0];
  for (int64_t window = 0; window < count_of(windows); ++window) {
    const int64_t plane = window / (windows[2] * windows[3]);
    const int64_t filter = plane % windows[1];
    for (int64_t tap = 0; tap < taps; ++tap) {
      const int64_t channel =
          filter / (kernel[0] / groups) * kernel[1] + tap / (kernel[2] * kernel[3]);
      const int64_t row = window / windows[3] % windows[2] * stride +
                          tap / kernel[3] % kernel[2] * dilation - padding;
      const int64_t column = window % windows[3] * stride + tap % kernel[3] * dilation - padding;
      if (row >= 0 && row < image[2] && column >= 0 && column < image[3]) {
        const int64_t pixel =
            ((plane / windows[1] * image[1] + channel) * image[2] + row) * image[3] + column;
        y[transposed ? pixel : window] +=
            weight.values[filter * taps + tap] * x.values[transposed ? window : pixel];
      }
    }
  }
  return {"aclnnConvolution",
          type,
          {{"input", x},
           {"weight", weight},
           {"bias", bias},
           {"stride", Shape{stride}},
           {"padding", Shape{padding}},
           {"dilation", Shape{dilation}},
           {"transposed", int64_t{transposed}},
           {"outputPadding", Shape{0}},
           {"groups", groups},
           {"out", output_of(type, out, y)}}};
}

TEST_F(Products, ConvolveImagesOfManyBlocks) {
  const ConvolutionShape shapes[] = {{{2, 5, 13, 17}, {7, 5, 3, 3}, 1, 1, 1, 1, false},
                                     {{1, 58, 9, 8}, {9, 58, 3, 3}, 1, 1, 1, 1, false},
                                     {{3, 6, 15, 12}, {4, 3, 3, 2}, 2, 2, 2, 2, false},
                                     {{2, 40, 5, 9}, {33, 40, 1, 1}, 1, 0, 1, 1, false},
                                     {{2, 9, 11, 20}, {18, 1, 3, 4}, 1, 1, 1, 9, false},
                                     {{2, 6, 7, 9}, {6, 4, 4, 3}, 2, 1, 1, 2, true},
                                     {{0, 4, 4, 5}, {4, 3, 1, 3}, 1, 2, 1, 1, true},
                                     {{1, 3, 1, 40}, {3, 2, 1, 65}, 3, 0, 2, 1, true}};
  for (const ConvolutionShape& shape : shapes) {
    for (const aclDataType type : kCommonFloats) {
      EXPECT_TRUE(passes(convolution_case(type, shape),
                         type == ACL_BF16 ? Layout::kMixed : Layout::kDense));
    }
  }
}

TEST_F(Products, AWeightNeedsNoMoreThanItsOwnBytes) {
  const auto size_of = [](const Shape& shape, aclDataType type, uint64_t* size) {
    const std::shared_ptr<aclIntArray> array(aclCreateIntArray(shape.data(), shape.size()),
                                             aclDestroyIntArray);
    return aclnnCalculateMatmulWeightSizeV2(array.get(), type, size);
  };
  uint64_t size = 0;
  EXPECT_OK(size_of({17, 33}, ACL_FLOAT16, &size));
  EXPECT_EQ(size, 17U * 33 * 2);
  EXPECT_OK(size_of({3, 1 << 20, 1 << 20}, ACL_INT8, &size));
  EXPECT_EQ(size, uint64_t{3} << 40);
  EXPECT_FAILS(size_of({17}, ACL_FLOAT, &size), 161002, "shape", "[17]");
  EXPECT_FAILS(size_of({2, -1}, ACL_FLOAT, &size), 161002, "shape");
  EXPECT_FAILS(size_of({INT64_MAX, 2}, ACL_FLOAT, &size), 161002);
  EXPECT_FAILS(size_of({2, 2}, ACL_INT32, &size), 161002, "dataType", "ACL_INT8");
  EXPECT_FAILS(size_of({2, 2}, ACL_FLOAT, nullptr), 161001, "size");
  EXPECT_FAILS(aclnnCalculateMatmulWeightSizeV2(nullptr, ACL_FLOAT, &size), 161001, "shape");
}

}  // namespace
}  // namespace acl_test::operators
