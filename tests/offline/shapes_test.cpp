// Descriptions, gears, shapes that vary, and AIPP.

#include <memory>

#include "tests/offline/offline_support.h"
#include "tests/support/models.h"

namespace acl_test::offline {
namespace {

using OfflineShapes = AclTest;
using Bytes = std::vector<uint8_t>;

Sizes dims_from(decltype(aclmdlGetInputDims)* get, const aclmdlDesc* desc, size_t index) {
  aclmdlIODims dims;
  MUST(get(desc, index, &dims));
  return {dims.dims, dims.dims + dims.dimCount};
}

TEST_F(OfflineShapes, GearsAddALastInputAndReportTheLargestSizes) {
  const uint32_t model = load(dense_description({"1", "3", "2"}, "batch"), dense_weights());
  aclmdlDesc* desc = describe(model);
  size_t index = 0;
  ASSERT_OK(aclmdlGetInputIndexByName(desc, ACL_DYNAMIC_TENSOR_NAME, &index));
  EXPECT_EQ((Sizes{1, 2, 24, 4, 24}),
            (Sizes{static_cast<int64_t>(index), static_cast<int64_t>(aclmdlGetNumInputs(desc)),
                   static_cast<int64_t>(aclmdlGetInputSizeByIndex(desc, 0)),
                   static_cast<int64_t>(aclmdlGetInputSizeByIndex(desc, 1)),
                   static_cast<int64_t>(aclmdlGetOutputSizeByIndex(desc, 0))}));
  EXPECT_EQ(dims_from(aclmdlGetInputDims, desc, 0), (Sizes{-1, 2}));
  EXPECT_EQ(dims_from(aclmdlGetCurOutputDims, desc, 0), (Sizes{3, 2}));
  EXPECT_EQ(aclmdlGetInputDataType(desc, 1), ACL_INT32);
  EXPECT_EQ(aclmdlGetInputDataType(desc, 2), ACL_DT_UNDEFINED);
  EXPECT_STREQ(aclmdlGetOutputNameByIndex(desc, 0), "add:0:y");
  aclmdlBatch batches;
  ASSERT_OK(aclmdlGetDynamicBatch(desc, &batches));
  EXPECT_EQ(Sizes(batches.batch, batches.batch + batches.batchCount), (Sizes{1, 3, 2}));

  Dataset in;
  Dataset out;
  in.add(Floats{1, 2, 3, 4, 5, 6}).add(4);
  out.add(24);
  EXPECT_FAILS(aclmdlExecute(model, in, out), ACL_ERROR_MODEL_INPUT_NOT_MATCH,
               "aclmdlSetDynamicBatchSize");
  EXPECT_FAILS(aclmdlSetDynamicBatchSize(model, in, 1, 4), ACL_ERROR_INVALID_PARAM, "[4]",
               "[[1], [3], [2]]");
  EXPECT_FAILS(aclmdlSetDynamicBatchSize(model, in, 0, 2), ACL_ERROR_INVALID_PARAM, "index is 0");
  EXPECT_FAILS(aclmdlSetDynamicHWSize(model, in, 1, 2, 2), ACL_ERROR_MODEL_NOT_DYNAMIC,
               "--dynamic_image_size");
  ASSERT_OK(aclmdlSetDynamicBatchSize(model, in, 1, 2));
  EXPECT_EQ(dims_from(aclmdlGetCurOutputDims, desc, 0), (Sizes{2, 2}));
  EXPECT_EQ(dims_from(aclmdlGetOutputDims, desc, 0), (Sizes{3, 2}));
  ASSERT_OK(aclmdlExecute(model, in, out));
  EXPECT_EQ(out.floats(4), dense_result({1, 2, 3, 4}));
  EXPECT_EQ(out[0].download<uint8_t>()[16], kSentinel);

  // The gear lies in the buffer, so it holds for each dataset that has that buffer.
  Dataset other;
  other.add(in[0].data(), 24).add(in[1].data(), 4);
  ASSERT_OK(aclmdlSetDynamicBatchSize(model, other, 1, 3));
  ASSERT_OK(aclmdlExecute(model, in, out));
  EXPECT_EQ(out.floats(), dense_result(in.floats()));

  in[1].upload(std::vector<int32_t>{1});
  ASSERT_OK(aclmdlExecute(model, in, out));
  EXPECT_EQ(aclGetTensorDescSize(aclmdlGetDatasetTensorDesc(out, 0)), 8U);
}

TEST_F(OfflineShapes, AGearOfDimsGivesEveryDimension) {
  const uint32_t model = load(dense_description({"1", "2"}, "dims"), dense_weights());
  aclmdlIODims gears[2];
  ASSERT_OK(aclmdlGetInputDynamicDims(describe(model), -1, gears, 2));
  EXPECT_EQ(Sizes(gears[0].dims, gears[0].dims + gears[0].dimCount), (Sizes{1, 2}));
  Dataset in;
  Dataset out;
  ASSERT_OK(aclmdlSetInputDynamicDims(model, in.add(Floats{1, 2}).add(4), 1, &gears[0]));
  ASSERT_OK(aclmdlExecute(model, in, out.add(8)));
  EXPECT_EQ(out.floats(), dense_result({1, 2}));
  gears[0].dims[1] = 3;
  EXPECT_FAILS(aclmdlSetInputDynamicDims(model, in, 1, &gears[0]), ACL_ERROR_INVALID_PARAM,
               "[1, 3]");
}

TEST_F(OfflineShapes, ARangeTakesEachShapeWithinIt) {
  const uint32_t model =
      load(replaced(dense_description({"-1"}), R"("x",)", R"("x", "range": [[1, 3], [2, 2]],)"),
           dense_weights());
  EXPECT_EQ(aclmdlGetOutputSizeByIndex(describe(model), 0), 24U);
  EXPECT_EQ(dims_from(aclmdlGetOutputDims, describe(model), 0), (Sizes{-1, 2}));
  Dataset in;
  Dataset out;
  in.add(Floats{1, 2, 3, 4, 5, 6, 7, 8});
  out.add(32);
  EXPECT_FAILS(aclmdlExecute(model, in, out), ACL_ERROR_MODEL_INPUT_NOT_MATCH,
               "aclmdlSetDatasetTensorDesc");
  EXPECT_FAILS(aclmdlExecute(model, in.shaped({4, 2}), out), ACL_ERROR_MODEL_INPUT_NOT_MATCH,
               "[4, 2]", "[1 to 3, 2]");
  for (const int64_t rows : {1, 3, 1, 3}) {
    out[0].fill();
    ASSERT_OK(aclmdlExecute(model, in.shaped({rows, 2}), out));
    EXPECT_EQ(aclGetTensorDescSize(aclmdlGetDatasetTensorDesc(out, 0)), rows * 8U);
    EXPECT_EQ(out.floats(rows * 2), dense_result(in.floats(rows * 2)));
  }
}

TEST_F(OfflineShapes, AnOutputOfUnknownSizeMayFillItsAllocationButNoOtherBuffer) {
  const uint32_t model = load(dense_description({"-1"}), dense_weights());
  Dataset in;
  in.add(Floats(4096, 1));
  const DeviceBuffer room(size_t{4096} * 4);
  ASSERT_OK(aclmdlExecute(model, in.shaped({2048, 2}), Dataset().add(room.data(), 8)));
  EXPECT_EQ(room.download<float>(), dense_result(in.floats()));
  EXPECT_FAILS(aclmdlExecute(model, in, Dataset().add(8)), ACL_ERROR_MODEL_OUTPUT_NOT_MATCH,
               "8 bytes");
  EXPECT_FAILS(aclmdlExecute(model, Dataset().add(room.data<char>() + 8, 16).shaped({2, 2}),
                             Dataset().add(room.data(), 8)),
               ACL_ERROR_MODEL_OUTPUT_NOT_MATCH, "8 bytes");
}

TEST_F(OfflineShapes, AnInputsValueMayDecideAShape) {
  const uint32_t model = load(slicing_description());
  Dataset in;
  Dataset out;
  in.add(Floats{1, 2, 3, 4, 5, 6, 7, 8}).add(Sizes{2});
  out.add(32).add(64);
  ASSERT_OK(aclmdlExecute(model, in, out));
  EXPECT_EQ(out.floats(4), (Floats{14, 10, 16, 12}));
  EXPECT_EQ(out[1].download<float>(), (Floats{1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 3, 4, 5, 6, 7, 8}));
  in[1].upload(Sizes{1});
  ASSERT_OK(aclmdlExecute(model, in, out));
  EXPECT_EQ(out.floats(6), (Floats{14, 10, 6, 16, 12, 8}));
  in[1].upload(Sizes{4});
  EXPECT_FAILS(aclmdlExecute(model, in, out), ACL_ERROR_MODEL_INPUT_NOT_MATCH, "node \"slice\"",
               "no row is left");
  in[1].upload(Sizes{-1});
  EXPECT_FAILS(aclmdlExecute(model, in, out), ACL_ERROR_MODEL_INPUT_NOT_MATCH, "length is 5");
  capture([&](aclrtStream stream) {
    EXPECT_FAILS(aclmdlExecuteAsync(model, in, out, stream), ACL_ERROR_RT_STREAM_CAPTURED,
                 "\"start\"");
  });
}

// A picture of 4 by 2. Its right half has U = 90 and V = 240.
Bytes nv12_picture() { return {0, 0, 16, 81, 0, 0, 128, 235, 128, 128, 90, 240}; }
// That half as full-range RGB, less (10, 20, 30), and halved.
Floats scaled_rgb() { return {81.5, 114, 122.5, 122.5, -10, -3, 20.5, 74, -15, -8, 15.5, 69}; }

TEST_F(OfflineShapes, StaticAippCropsConvertsAndScales) {
  const std::string aipp =
      R"({"dynamic": false, "format": 1, "source": [4, 2], "crop": [2, 0, 0, 0],
    "matrix": [256, 0, 359, 256, -88, -183, 256, 454, 0], "input_bias": [0, 128, 128],
    "mean": [10, 0, 25, 0], "min": [0, 20, 5, 0], "scale": [0.5, 0.5, 0.5, 1]})";
  const uint32_t model = load(aipp_description(aipp, 12));
  Dataset out;
  ASSERT_OK(aclmdlExecute(model, Dataset().add(nv12_picture()), out.add(48)));
  EXPECT_EQ(out.floats(), scaled_rgb());
  const auto info = std::make_unique<aclAippInfo>();
  ASSERT_OK(aclmdlGetFirstAippInfo(model, 0, info.get()));
  EXPECT_EQ((Sizes{info->srcImageSizeW, info->matrixR1C2, info->meanChn2}), (Sizes{4, -183, 25}));

  const uint32_t padded = load(aipp_description(R"({"dynamic": false, "format": 3, "source": [1, 2],
    "swap_rb": true, "padding": [1, 0, 0, 0], "padding_value": -1})",
                                                6));
  ASSERT_OK(aclmdlExecute(padded, Dataset().add(Bytes{1, 2, 3, 4, 5, 6}), out));
  EXPECT_EQ(out.floats(), (Floats{-1, 3, -1, 6, -1, 2, -1, 5, -1, 1, -1, 4}));
}

TEST_F(OfflineShapes, DynamicAippTakesItsParametersFromAnInput) {
  const uint32_t model = load(aipp_description(R"({"dynamic": true})", 12));
  Dataset in;
  Dataset out;
  in.add(nv12_picture()).add(aclmdlGetInputSizeByIndex(describe(model), 1));
  out.add(48);
  EXPECT_FAILS(aclmdlExecute(model, in, out), ACL_ERROR_RT_MODEL_EXECUTE, "aclmdlSetInputAIPP");
  aclmdlAIPP* aipp = aclmdlCreateAIPP(1);
  ASSERT_OK(aclmdlSetAIPPInputFormat(aipp, ACL_RGB888_U8));
  ASSERT_OK(aclmdlSetAIPPSrcImageSize(aipp, 4, 2));
  EXPECT_FAILS(aclmdlSetInputAIPP(model, in, 1, aipp), ACL_ERROR_INVALID_PARAM, "width 4",
               "model's, 2");
  ASSERT_OK(aclmdlSetAIPPCropParams(aipp, 1, 2, 0, 2, 2, 0));
  EXPECT_FAILS(aclmdlSetInputAIPP(model, in, 1, aipp), ACL_ERROR_INVALID_PARAM, "24 bytes");
  ASSERT_OK(aclmdlSetAIPPInputFormat(aipp, ACL_YUV420SP_U8));
  ASSERT_OK(aclmdlSetAIPPCscParams(aipp, 1, 256, 0, 359, 256, -88, -183, 256, 454, 0, 0, 0, 0, 0,
                                   128, 128));
  ASSERT_OK(aclmdlSetAIPPDtcPixelMean(aipp, 10, 0, 25, 0, 0));
  ASSERT_OK(aclmdlSetAIPPDtcPixelMin(aipp, 0, 20, 5, 0, 0));
  ASSERT_OK(aclmdlSetAIPPPixelVarReci(aipp, 0.5, 0.5, 0.5, 1, 0));
  EXPECT_FAILS(aclmdlSetAIPPPixelVarReci(aipp, 1, 1, 1, 1, 1), ACL_ERROR_INVALID_PARAM,
               "batchIndex");
  ASSERT_OK(aclmdlSetInputAIPP(model, in, 1, aipp));
  ASSERT_OK(aclmdlDestroyAIPP(aipp));
  ASSERT_OK(aclmdlExecute(model, in, out));
  EXPECT_EQ(out.floats(), scaled_rgb());
}

TEST_F(OfflineShapes, DynamicAippNeedsABufferOnlyAsLargeAsItsPictures) {
  const uint32_t model = load(aipp_description(R"({"dynamic": true})", 100));
  const DeviceBuffer picture(std::vector<uint8_t>{1, 5, 9, 2, 6, 10, 3, 7, 11, 4, 8, 12});
  aclmdlAIPP* aipp = aclmdlCreateAIPP(1);
  ASSERT_OK(aclmdlSetAIPPInputFormat(aipp, ACL_RGB888_U8));
  Dataset out;
  out.add(48);
  const auto run = [&](size_t bytes) {
    Dataset in;
    in.add(picture.data(), bytes).add(aclmdlGetInputSizeByIndex(describe(model), 1));
    MUST(aclmdlSetInputAIPP(model, in, 1, aipp));
    return aclmdlExecute(model, in, out);
  };
  ASSERT_OK(run(12));
  EXPECT_EQ(out.floats(), (Floats{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}));
  EXPECT_EQ(run(11), ACL_ERROR_RT_MODEL_EXECUTE);
  EXPECT_EQ(run(0), ACL_ERROR_MODEL_INPUT_NOT_MATCH);
  ASSERT_OK(aclmdlDestroyAIPP(aipp));
}

}  // namespace
}  // namespace acl_test::offline
