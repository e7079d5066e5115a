#include <array>

#include "tests/media/vpc_support.h"

namespace acl_test::vpc {
namespace {

using VpcFilters = VpcTest;

int folded(int index, int count, int type) {
  while (index < 0 || index >= count) {
    const int edge = index < 0 ? 0 : count - 1;
    const int repeat = type != BORDER_REFLECT ? 0 : index < 0 ? -1 : 1;
    index = type == BORDER_REPLICATE ? edge : 2 * edge - index + repeat;
  }
  return index;
}

TEST_F(VpcFilters, MakesEachKindOfBorder) {
  acldvppBorderConfig* border = acldvppCreateBorderConfig();
  // The left border is wider than the picture.
  MUST(acldvppSetBorderConfigLeft(border, 46));
  MUST(acldvppSetBorderConfigRight(border, 6));
  MUST(acldvppSetBorderConfigTop(border, 2));
  MUST(acldvppSetBorderConfigBottom(border, 61));
  for (int channel = 0; channel < 4; ++channel) {
    MUST(acldvppSetBorderConfigValue(border, channel, 50 * channel + 6.7));
  }
  EXPECT_EQ((std::array{acldvppGetBorderConfigLeft(border), acldvppGetBorderConfigRight(border),
                        acldvppGetBorderConfigTop(border), acldvppGetBorderConfigBottom(border)}),
            (std::array{46U, 6U, 2U, 61U}));
  EXPECT_EQ(acldvppGetBorderConfigValue(border, 0), 6.7);

  for (const auto type : {BORDER_CONSTANT, BORDER_REPLICATE, BORDER_REFLECT, BORDER_REFLECT_101}) {
    MUST(acldvppSetBorderConfigBorderType(border, type));
    EXPECT_EQ(acldvppGetBorderConfigBorderType(border), type);
    for (const Format format : {kNv12, kYuyv, kFormats[15]}) {
      const Image in(format, 20, 10);
      Image out(format, 72, 73), batched(format, 72, 73);
      const auto bordered = [&](auto inner) {
        return [&, inner](int channel, int x, int y) -> double {
          const Area area = out.samples(channel, {46, 2, 20, 10});
          const int u = folded(x - area.left, area.width, type),
                    v = folded(y - area.top, area.height, type);
          const bool is_inner = u == x - area.left && v == y - area.top;
          return type == BORDER_CONSTANT && !is_inner ? 50 * channel + 7 : inner(channel, u, v);
        };
      };
      ASSERT_OK(acldvppVpcMakeBorderAsync(channel_, in.desc, out.desc, border, stream_));

      acldvppBatchPicDesc* sources = acldvppCreateBatchPicDesc(1);
      acldvppBatchPicDesc* destinations = acldvppCreateBatchPicDesc(1);
      in.describe(acldvppGetPicDesc(sources, 0));
      batched.describe(acldvppGetPicDesc(destinations, 0));
      const Area crop{4, 2, 14, 8};
      acldvppRoiConfig* area = crop.config();
      uint32_t count = 1;
      ASSERT_OK(acldvppVpcBatchCropResizeMakeBorderAsync(channel_, sources, &count, 1, destinations,
                                                         &area, &border, config_, stream_));
      synchronize();
      EXPECT_TRUE(out.becomes(out.whole(), 0, bordered(bilinear(in, in.whole(), 20, 10)))) << type;
      EXPECT_TRUE(batched.becomes(out.whole(), kRounding, bordered(bilinear(in, crop, 20, 10))));
    }
  }
  EXPECT_OK(acldvppDestroyBorderConfig(border));
}

TEST_F(VpcFilters, PyrDownBlursAndHalves) {
  const Image in(kNv12, 75, 141);
  for (const int up : {0, 1}) {
    Image out(kGrey, 37 + up, 70 + up);
    ASSERT_OK(acldvppVpcPyrDownAsync(channel_, in.desc, out.desc, nullptr, stream_));
    synchronize();
    EXPECT_TRUE(out.becomes(out.whole(), 0, [&](int, int x, int y) {
      const int weights[] = {1, 4, 6, 4, 1};
      int sum = 128;
      for (int i = 0; i < 25; ++i) {
        sum += weights[i % 5] * weights[i / 5] *
               in.at(0, folded(2 * x + i % 5 - 2, in.width, BORDER_REFLECT_101),
                     folded(2 * y + i / 5 - 2, in.height, BORDER_REFLECT_101));
      }
      return sum >> 8;
    }));
  }
}

TEST_F(VpcFilters, LooksUpAndCountsEachChannel) {
  const auto mapped = [](int channel, int value) {
    return channel == 3 ? value : (value * 7 + channel * 40) % 256;
  };
  acldvppLutMap* map = acldvppCreateLutMap();
  acldvppHist* hist = acldvppCreateHist();
  ASSERT_EQ(acldvppGetLutMapDims(map), 3);
  ASSERT_EQ(acldvppGetHistDims(hist), 3);
  uint32_t* bins[3] = {};
  for (int channel = 0; channel < 3; ++channel) {
    uint8_t* table = nullptr;
    uint32_t table_length = 0;
    uint16_t bin_count = 0;
    ASSERT_OK(acldvppGetLutMapData(map, channel, &table, &table_length));
    ASSERT_OK(acldvppGetHistData(hist, channel, &bins[channel], &bin_count));
    ASSERT_TRUE(table_length == 256 && bin_count == 256);
    std::transform(table, table + 256, table, [&](int value) { return mapped(channel, value); });
  }
  for (const Format format : {kFormats[2], kGrey, kNv24, kYuyv, kFormats[13], kArgb}) {
    Image in(format, 278, 67), out(format, 278, 67);
    std::vector<uint32_t> counts[4];
    ASSERT_OK(acldvppVpcCalcHistAsync(channel_, in.desc, hist, nullptr, stream_));
    ASSERT_OK(acldvppVpcEqualizeHistAsync(channel_, in.desc, out.desc, map, stream_));
    ASSERT_OK(acldvppVpcEqualizeHistAsync(channel_, in.desc, in.desc, map, stream_));
    synchronize();
    std::ranges::fill(counts, std::vector<uint32_t>(256));
    EXPECT_TRUE(out.becomes(out.whole(), 0, [&](int channel, int x, int y) {
      ++counts[channel][in.at(channel, x, y)];
      return mapped(channel, in.at(channel, x, y));
    }));
    EXPECT_TRUE(in.becomes(in.whole(), 0, [&](int c, int x, int y) { return out.at(c, x, y); }));
    for (int channel = 0; channel < 3; ++channel) {
      EXPECT_EQ(std::vector(bins[channel], bins[channel] + 256), counts[channel]) << format.value;
    }
  }
  EXPECT_EQ(acldvppGetHistRetCode(hist), 0);
  EXPECT_OK(acldvppClearHist(hist));
  EXPECT_EQ(std::count(bins[2], bins[2] + 256, 0), 256);
  EXPECT_OK(acldvppDestroyHist(hist));
  EXPECT_OK(acldvppDestroyLutMap(map));
}

}  // namespace
}  // namespace acl_test::vpc
