#include "tests/media/vpc_support.h"

namespace acl_test::vpc {
namespace {

using VpcRules = VpcTest;
constexpr int kBad = ACL_ERROR_INVALID_PARAM;

TEST_F(VpcRules, APictureNeedsStridesAndMemory) {
  const Image in(kNv12, 64, 32), out(kNv12, 20, 8);
  const auto call = [&] {
    return acldvppVpcResizeAsync(channel_, in.desc, out.desc, config_, stream_);
  };
  const struct {
    aclError (*set)(acldvppPicDesc*, uint32_t);
    uint32_t value;
    const char* words;
  } cases[] = {{acldvppSetPicDescWidthStride, 72, "multiple of 16"},
               {acldvppSetPicDescWidthStride, 48, "at least its 64"},
               {acldvppSetPicDescHeightStride, 33, "multiple of 2"},
               {acldvppSetPicDescHeightStride, 34, "at least 3264 bytes"},
               {acldvppSetPicDescWidth, 9, "9 by 32 pixels; expected 10 by 6"},
               {acldvppSetPicDescHeight, 5, "64 by 5 pixels; expected 10 by 6"}};
  for (const auto& each : cases) {
    MUST(each.set(in.desc, each.value));
    EXPECT_FAILS(call(), kBad, "inputDesc", each.words);
    in.describe(in.desc);
  }
  // A size may be too large, but the strides must fit the allocation.
  MUST(acldvppSetPicDescSize(in.desc, UINT32_MAX));
  EXPECT_OK(call());
  MUST(acldvppSetPicDescHeightStride(in.desc, 4096));
  EXPECT_FAILS(call(), kBad, "the data of inputDesc");
  MUST(acldvppSetPicDescHeightStride(in.desc, 8194));
  EXPECT_FAILS(call(), kBad, "height stride of 8194; expected 6 to 8192");
  EXPECT_FAILS(acldvppVpcCropAsync(channel_, in.desc, out.desc, in.whole().config(), stream_), kBad,
               "expected 6 to 4096");
  in.describe(in.desc);
  MUST(acldvppSetPicDescData(in.desc, const_cast<uint8_t*>(in.bytes.data())));
  EXPECT_FAILS(call(), kBad, "the data of inputDesc");
  in.describe(in.desc);
  MUST(acldvppSetPicDescData(out.desc, in.memory.data<char>() + 128));
  EXPECT_FAILS(call(), kBad, "overlaps inputDesc");
  EXPECT_FAILS(
      acldvppVpcResizeAsync(channel_, in.desc, Image(kNv12, 16, 8, 16).desc, config_, stream_),
      kBad, "width stride of 16; expected 32");
  EXPECT_FAILS(acldvppVpcResizeAsync(channel_, in.desc, Image(kYuyv, 21, 8).desc, config_, stream_),
               kBad, "width of 21", "even");
  synchronize();
}

TEST_F(VpcRules, AnAreaNeedsItsParitySizeAndScale) {
  const Image in(kNv12, 400, 200), out(kNv12, 199, 100);
  const struct {
    Area crop, paste;
    const char* words;
  } cases[] = {
      {{1, 0, 21, 20}, {0, 0, 20, 20}, "cropArea has a left edge of 1"},
      {{0, 0, 20, 21}, {0, 0, 20, 20}, "bottom edge of 20; expected an odd"},
      {{20, 0, -4, 20}, {0, 0, 20, 20}, "more than its left edge, 20"},
      {{390, 0, 12, 20}, {0, 0, 20, 20}, "right edge of 401, outside inputDesc"},
      {{0, 0, 8, 6}, {0, 0, 20, 20}, "inputDesc is 8 by 6"},
      {{0, 0, 20, 20}, {8, 0, 20, 20}, "pasteArea has a left edge of 8; expected a multiple of 16"},
      {{0, 0, 20, 20}, {0, 0, 202, 20}, "right edge of 201, outside outputDesc"},
      {{0, 0, 20, 20}, {0, 0, 20, 4}, "outputDesc is 20 by 4"},
      {{0, 0, 322, 20}, {0, 0, 10, 20}, "width of 322 in inputDesc becomes 10"},
      {{0, 0, 20, 6}, {0, 0, 20, 98}, "1/32 to 16"}};
  acldvppRoiConfig* crop = acldvppCreateRoiConfig(0, 0, 0, 0);
  for (const auto& [from, to, words] : cases) {
    MUST(acldvppSetRoiConfigLeft(crop, from.left));
    MUST(acldvppSetRoiConfigRight(crop, from.left + from.width - 1));
    MUST(acldvppSetRoiConfigTop(crop, from.top));
    MUST(acldvppSetRoiConfigBottom(crop, from.top + from.height - 1));
    EXPECT_FAILS(
        acldvppVpcCropAndPasteAsync(channel_, in.desc, out.desc, crop, to.config(), stream_), kBad,
        words);
  }
  MUST(acldvppSetRoiConfig(crop, 2, 21, 4, 9));
  EXPECT_OK(acldvppVpcCropAndPasteAsync(channel_, in.desc, out.desc, crop,
                                        Area{0, 0, 200, 96}.config(), stream_));
  EXPECT_OK(acldvppDestroyRoiConfig(crop));
  EXPECT_FAILS(acldvppVpcCropAsync(channel_, in.desc, out.desc, crop, stream_),
               ACL_ERROR_RT_INVALID_HANDLE, "cropArea");
  synchronize();
}

TEST_F(VpcRules, EachCallChecksItsOwnArguments) {
  const Image in(kNv12, 64, 32), out(kNv12, 68, 32), grey(kGrey, 30, 16);
  EXPECT_FAILS(acldvppSetResizeConfigInterpolation(config_, 2), kBad, "is 2", "1 (nearest)");
  EXPECT_FAILS(acldvppVpcConvertColorAsync(channel_, in.desc, out.desc, stream_), kBad,
               "expected 64 by 32");
  EXPECT_FAILS(acldvppVpcPyrDownAsync(channel_, in.desc, out.desc, nullptr, stream_),
               ACL_ERROR_FORMAT_NOT_MATCH, "expected PIXEL_FORMAT_YUV_400");
  EXPECT_FAILS(acldvppVpcPyrDownAsync(channel_, in.desc, grey.desc, nullptr, stream_), kBad,
               "expected 32 by 16");
  EXPECT_FAILS(
      acldvppVpcEqualizeHistAsync(channel_, in.desc, grey.desc, acldvppCreateLutMap(), stream_),
      ACL_ERROR_FORMAT_NOT_MATCH, "as the input is");

  acldvppBorderConfig* border = acldvppCreateBorderConfig();
  EXPECT_FAILS(acldvppSetBorderConfigValue(border, 4, 0), kBad, "index is 4");
  EXPECT_FAILS(acldvppSetBorderConfigValue(border, 0, NAN), kBad, "0 to 255");
  MUST(acldvppSetBorderConfigLeft(border, 3));
  EXPECT_FAILS(acldvppVpcMakeBorderAsync(channel_, in.desc, out.desc, border, stream_), kBad,
               "expected 67 by 32");
  MUST(acldvppSetBorderConfigRight(border, 1));
  EXPECT_FAILS(acldvppVpcMakeBorderAsync(channel_, in.desc, out.desc, border, stream_), kBad,
               "borders of 3 and 1", "even");

  acldvppBatchPicDesc* batch = acldvppCreateBatchPicDesc(2);
  uint32_t counts[] = {UINT32_MAX, 2};
  acldvppRoiConfig* area = nullptr;
  EXPECT_FAILS(acldvppVpcBatchCropAsync(channel_, batch, counts, 3, batch, &area, stream_), kBad,
               "size is 3");
  EXPECT_FAILS(acldvppVpcBatchCropAsync(channel_, batch, counts, 2, batch, &area, stream_), kBad,
               "adds up to 4294967297");
}

}  // namespace
}  // namespace acl_test::vpc
