// A tensor's format is honoured or refused.

#include <cmath>
#include <numeric>

#include "aclnnop/aclnn_adaptive_avg_pool2d.h"
#include "aclnnop/aclnn_batch_norm.h"
#include "aclnnop/aclnn_convolution.h"
#include "aclnnop/aclnn_group_norm.h"
#include "aclnnop/aclnn_matmul.h"
#include "aclnnop/aclnn_mm.h"
#include "aclnnop/aclnn_neg.h"
#include "aclnnop/aclnn_trans_matmul_weight.h"
#include "aclnnop/aclnn_upsample_nearest_2d.h"
#include "tests/ops/call.h"

namespace acl_test::operators {
namespace {

using Described = std::unique_ptr<aclTensor, int (*)(const aclTensor*)>;

class Formats : public OperatorTest {
 protected:
  static std::vector<float> ramp() {
    std::vector<float> values(32 * 32);
    std::iota(values.begin(), values.end(), 0.0F);
    return values;
  }

  Described described(void* data, aclFormat format, const Shape& storage) const {
    return {aclCreateTensor(shape_.data(), shape_.size(), ACL_FLOAT, nullptr, 0, format,
                            storage.data(), storage.size(), data),
            aclDestroyTensor};
  }

  // Multiplies a row that picks the weight's second row.
  aclnnStatus multiply(const Described& weight) {
    std::vector<float> row(32);
    row[1] = 1;
    const DeviceBuffer picker(row);
    const aclnnStatus status = run_operator(aclnnMmGetWorkspaceSize, aclnnMm, stream_,
                                            Tensor(picker.data(), ACL_FLOAT, {1, 32}), weight.get(),
                                            Tensor(out_.data(), ACL_FLOAT, {1, 32}), int8_t{0});
    synchronize();
    return status;
  }

  void expect_read_as_rows(const Described& weight) {
    out_.upload(std::vector<float>(32));
    ASSERT_OK(multiply(weight));
    const std::vector<float> all = ramp();
    EXPECT_EQ(out_.download<float>(), std::vector(all.begin() + 32, all.begin() + 64));
  }

  const Shape shape_ = {32, 32};
  const Shape tiles_ = {2, 2, 16, 16};
  DeviceBuffer weight_{ramp()};
  DeviceBuffer out_{32 * sizeof(float)};
};

TEST_F(Formats, TiledStorageIsRefused) {
  for (const aclFormat format :
       {ACL_FORMAT_FRACTAL_NZ, ACL_FORMAT_FRACTAL_NZ_C0_16, ACL_FORMAT_FRACTAL_Z, ACL_FRACTAL_Z_3D,
        ACL_FORMAT_NC1HWC0, ACL_FORMAT_NC1HWC0_C04, ACL_FORMAT_NDC1HWC0}) {
    EXPECT_FAILS(multiply(described(weight_.data(), format, tiles_)), 161002, "mat2 is tiled",
                 "format " + std::to_string(format));
  }
}

TEST_F(Formats, AProductReadsAWeightInTilesOrItsTranspose) {
  // The element at (row, column) is 100 * row + column, and the padding must never count.
  for (const auto& [rows, columns] : {std::pair<int64_t, int64_t>(20, 37), {1, 5}, {5, 1}}) {
    const Shape storage = {(columns + 15) / 16, (rows + 15) / 16, 16, 16};
    std::vector<float> tiles(storage[0] * storage[1] * 256, NAN);
    for (int64_t i = 0; i < rows * columns; ++i) {
      const int64_t row = i / columns;
      const int64_t column = i % columns;
      tiles[(column / 16 * storage[1] * 16 + row) * 16 + column % 16] =
          static_cast<float>(100 * row + column);
    }
    const DeviceBuffer memory(tiles);
    for (const bool is_transposed : {false, true}) {
      const Shape shape = is_transposed ? Shape{columns, rows} : Shape{rows, columns};
      const Shape strides = is_transposed ? Shape{1, columns} : Shape{columns, 1};
      const Described weight(
          aclCreateTensor(shape.data(), 2, ACL_FLOAT, strides.data(), 0, ACL_FORMAT_FRACTAL_NZ,
                          storage.data(), 4, memory.data()),
          aclDestroyTensor);
      std::vector<float> picks_last(shape[0]);
      picks_last.back() = 1;
      const DeviceBuffer picker(picks_last);
      const DeviceBuffer out(shape[1] * sizeof(float));
      ASSERT_OK(run_operator(aclnnMatmulWeightNzGetWorkspaceSize, aclnnMatmulWeightNz, stream_,
                             Tensor(picker.data(), ACL_FLOAT, {1, shape[0]}), weight.get(),
                             Tensor(out.data(), ACL_FLOAT, {1, shape[1]}), int8_t{0}));
      synchronize();
      std::vector<float> expected;
      expected.reserve(shape[1]);
      for (int64_t i = 0; i < shape[1]; ++i) {
        expected.push_back(
            static_cast<float>(is_transposed ? 100 * i + columns - 1 : 100 * (rows - 1) + i));
      }
      EXPECT_EQ(out.download<float>(), expected) << rows << " x " << columns;
    }
  }
}

TEST_F(Formats, AnOutputThatGetsItsAddressLaterIsRefusedAtTheLaunch) {
  const Described out = described(nullptr, ACL_FORMAT_FRACTAL_NZ, tiles_);
  uint64_t bytes = 0;
  aclOpExecutor* executor = nullptr;
  ASSERT_OK(aclnnNegGetWorkspaceSize(Tensor(weight_.data(), ACL_FLOAT, shape_), out.get(), &bytes,
                                     &executor));
  ASSERT_OK(AclSetTensorAddr(executor, 1, out.get(), weight_.data()));
  EXPECT_FAILS(aclnnNeg(nullptr, 0, executor, stream_), 161002, "out is tiled");
  EXPECT_OK(aclDestroyAclOpExecutor(executor));
}

TEST_F(Formats, AFormatOrAStorageShapeAloneIsNotTiling) {
  expect_read_as_rows(described(weight_.data(), ACL_FORMAT_FRACTAL_NZ, {1024}));
  expect_read_as_rows(described(weight_.data(), ACL_FORMAT_FRACTAL_NZ, shape_));
  expect_read_as_rows(described(weight_.data(), ACL_FORMAT_ND, tiles_));
}

TEST_F(Formats, AConvertedWeightMayBeDescribedAsTiledUntilItIsFreed) {
  ASSERT_OK(run_operator(aclnnTransMatmulWeightGetWorkspaceSize, aclnnTransMatmulWeight, stream_,
                         Tensor(weight_.data(), ACL_FLOAT, shape_)));
  const Described weight = described(weight_.data(), ACL_FORMAT_FRACTAL_NZ, tiles_);
  expect_read_as_rows(weight);
  weight_ = DeviceBuffer(ramp());
  synchronize();
  EXPECT_FAILS(multiply(weight), 161002, "mat2 is tiled");
}

TEST_F(Formats, AConversionFollowsCopiesOfTheWholeWeightAndEndsWhenItIsOverwritten) {
  constexpr size_t kBytes = 32 * 32 * sizeof(float);
  constexpr auto kWithin = ACL_MEMCPY_DEVICE_TO_DEVICE;
  ASSERT_OK(run_operator(aclnnTransMatmulWeightGetWorkspaceSize, aclnnTransMatmulWeight, stream_,
                         Tensor(weight_.data(), ACL_FLOAT, shape_)));
  const DeviceBuffer other(kBytes);
  const Described weight = described(weight_.data(), ACL_FORMAT_FRACTAL_NZ, tiles_);
  const Described copy = described(other.data(), ACL_FORMAT_FRACTAL_NZ, tiles_);
  ASSERT_OK(aclrtMemcpy(other.data(), kBytes, weight_.data(), kBytes, kWithin));
  expect_read_as_rows(copy);

  weight_.upload(ramp());
  EXPECT_FAILS(multiply(weight), 161002, "mat2 is tiled");
  ASSERT_OK(aclrtMemcpyAsync(weight_.data(), kBytes, other.data(), kBytes, kWithin, stream_));
  expect_read_as_rows(weight);

  uint64_t bytes = 0;
  aclOpExecutor* executor = nullptr;
  const DeviceBuffer negated(kBytes);
  ASSERT_OK(aclnnNegGetWorkspaceSize(copy.get(), Tensor(negated.data(), ACL_FLOAT, shape_), &bytes,
                                     &executor));
  ASSERT_OK(aclrtMemcpyAsync(other.data(), kBytes, weight_.data(), kBytes / 2, kWithin, stream_));
  EXPECT_FAILS(aclnnNeg(nullptr, 0, executor, stream_), 161002, "self is tiled");
  EXPECT_OK(aclDestroyAclOpExecutor(executor));

  ASSERT_OK(aclrtMemset(weight_.data(), kBytes, 0, kBytes));
  EXPECT_OK(multiply(weight));
  ASSERT_OK(aclrtMemset(weight_.data(), kBytes, 1, 64));
  EXPECT_FAILS(multiply(weight), 161002, "mat2 is tiled");
}

// With as many rows as channels, nothing but the format says which is which.
class ChannelsLast : public OperatorTest {
 protected:
  static Described image(const DeviceBuffer& memory, aclFormat format,
                         const Shape& shape = {1, 2, 2, 2}) {
    return {aclCreateTensor(shape.data(), 4, ACL_FLOAT, nullptr, 0, format, shape.data(), 4,
                            memory.data()),
            aclDestroyTensor};
  }

  std::vector<float> result(size_t count) {
    synchronize();
    std::vector<float> values = out_.download<float>();
    values.resize(count);
    return values;
  }

  using Floats = std::vector<float>;
  using Ints = std::unique_ptr<aclIntArray, int (*)(const aclIntArray*)>;
  const DeviceBuffer pixels_{Floats{1, 10, 1, 10, 3, 50, 3, 50}};
  const DeviceBuffer out_{Floats(8)};
  const Described last_ = image(pixels_, ACL_FORMAT_NHWC);
  const Ints ones_{aclCreateIntArray(Shape{1, 1}.data(), 2), aclDestroyIntArray};
  const Ints zeros_{aclCreateIntArray(Shape{0, 0}.data(), 2), aclDestroyIntArray};
};

TEST_F(ChannelsLast, PoolsAndResizesKeepTheChannelsApart) {
  const Described out = image(out_, ACL_FORMAT_NHWC, {1, 1, 1, 2});
  ASSERT_OK(run_operator(aclnnAdaptiveAvgPool2dGetWorkspaceSize, aclnnAdaptiveAvgPool2d, stream_,
                         last_.get(), ones_.get(), out.get()));
  EXPECT_EQ(result(2), (Floats{2, 30}));
  ASSERT_OK(run_operator(aclnnUpsampleNearest2dGetWorkspaceSize, aclnnUpsampleNearest2d, stream_,
                         last_.get(), ones_.get(), out.get()));
  EXPECT_EQ(result(2), (Floats{1, 10}));
}

TEST_F(ChannelsLast, EachOperandOfAConvolutionHasItsOwnOrder) {
  // The first output channel is the sum of the two, and the second is twice the first.
  const DeviceBuffer filter(Floats{1, 2, 1, 0});
  const auto convolve = [&](aclFormat format) {
    return run_operator(aclnnConvolutionGetWorkspaceSize, aclnnConvolution, stream_, last_.get(),
                        image(filter, ACL_FORMAT_HWCN, {1, 1, 2, 2}).get(), nullptr, ones_.get(),
                        zeros_.get(), ones_.get(), false, zeros_.get(), int64_t{1},
                        image(out_, format).get(), int8_t{0});
  };
  ASSERT_OK(convolve(ACL_FORMAT_NHWC));
  EXPECT_EQ(result(8), (Floats{11, 2, 11, 2, 53, 6, 53, 6}));
  ASSERT_OK(convolve(ACL_FORMAT_NCHW));
  EXPECT_EQ(result(8), (Floats{11, 11, 53, 53, 2, 2, 6, 6}));
  EXPECT_FAILS(convolve(ACL_FORMAT_ND), 161002, "expected one that says where its channels are");
}

TEST_F(ChannelsLast, NormsFindTheChannelsAgainAfterAnAddressChanges) {
  const auto expect_normalised = [&] {
    const Floats found = result(8);
    for (size_t i = 0; i < found.size(); ++i) {
      EXPECT_NEAR(found[i], i < 4 ? -1 : 1, 1e-6) << i;
    }
  };
  const DeviceBuffer means(Floats{2, 30});
  const DeviceBuffer variances(Floats{1, 400});
  const Described late(aclCreateTensor(Shape{1, 2, 2, 2}.data(), 4, ACL_FLOAT, nullptr, 0,
                                       ACL_FORMAT_NHWC, nullptr, 0, nullptr),
                       aclDestroyTensor);
  uint64_t bytes = 0;
  aclOpExecutor* executor = nullptr;
  ASSERT_OK(aclnnBatchNormGetWorkspaceSize(
      late.get(), nullptr, nullptr, Tensor(means.data(), ACL_FLOAT, {2}),
      Tensor(variances.data(), ACL_FLOAT, {2}), false, 0, 0, image(out_, ACL_FORMAT_NHWC).get(),
      nullptr, nullptr, &bytes, &executor));
  ASSERT_OK(AclSetTensorAddr(executor, 0, late.get(), pixels_.data()));
  const DeviceBuffer workspace(bytes + 1);
  ASSERT_OK(aclnnBatchNorm(workspace.data(), bytes, executor, stream_));
  expect_normalised();
  MUST(aclrtMemset(out_.data(), 32, 0, 32));
  ASSERT_OK(run_operator(aclnnGroupNormGetWorkspaceSize, aclnnGroupNorm, stream_, last_.get(),
                         nullptr, nullptr, int64_t{1}, int64_t{2}, int64_t{4}, int64_t{2}, 0.0,
                         image(out_, ACL_FORMAT_NHWC).get(), nullptr, nullptr));
  expect_normalised();
}

}  // namespace
}  // namespace acl_test::operators
