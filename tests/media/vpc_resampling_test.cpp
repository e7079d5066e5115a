#include <array>
#include <deque>
#include <numeric>

#include "tests/media/vpc_support.h"
#include "tests/support/models.h"

namespace acl_test::vpc {
namespace {

using VpcResampling = VpcTest;

// A channel of one pixel in the colour space of `to`, from the standards' definitions.
double converted_pixel(const Image& in, Format to, int matrix, int channel, int x, int y) {
  const auto sample = [&](int c) -> double {
    if (c >= in.format.channels()) {
      return c == 3 ? 255 : 128;
    }
    return c == 0 ? in.at(c, x, y) : in.at(c, x / in.format.columns, y / in.format.rows);
  };
  if (channel == 3 || in.format.is_rgb() == to.is_rgb()) {
    return sample(channel);
  }
  const double kr = std::array{0.299, 0.2126, 0.2627}[matrix / 2];
  const double kb = std::array{0.114, 0.0722, 0.0593}[matrix / 2];
  const auto [black, luma_range, chroma_range] =
      matrix % 2 == 0 ? std::array{0.0, 255.0, 255.0} : std::array{16.0, 219.0, 224.0};
  std::array<double, 3> result{};
  if (to.is_rgb()) {
    const double luma = std::max(sample(0) - black, 0.0) * 255 / luma_range;
    const double red = luma + (sample(2) - 128) * 510 / chroma_range * (1 - kr);
    const double blue = luma + (sample(1) - 128) * 510 / chroma_range * (1 - kb);
    result = {red, (luma - kr * red - kb * blue) / (1 - kr - kb), blue};
  } else {
    const double luma = kr * sample(0) + (1 - kr - kb) * sample(1) + kb * sample(2);
    result = {black + luma * luma_range / 255,
              128 + (sample(2) - luma) / (1 - kb) * chroma_range / 510,
              128 + (sample(0) - luma) / (1 - kr) * chroma_range / 510};
  }
  return std::clamp(result[channel], 0.0, 255.0);
}

testing::AssertionResult is_conversion(const Image& in, Image& out, int matrix = 0) {
  const Format to = out.format;
  const bool takes_first = in.format.is_rgb() && to.columns * to.rows == 4;
  // Such a mean is of pixels that were rounded already.
  const bool rounds_twice = in.format.is_rgb() && to.columns * to.rows == 2;
  return out.becomes(
      out.whole(), kRounding + (rounds_twice ? 0.5 : 0), [&](int channel, int x, int y) {
        const int columns = channel == 0 ? 1 : to.columns, rows = channel == 0 ? 1 : to.rows;
        const int count = takes_first ? 1 : columns * rows;
        double sum = 0;
        for (int i = 0; i < count; ++i) {
          sum += converted_pixel(in, to, matrix, channel,
                                 std::min(x * columns + i % columns, in.width - 1),
                                 std::min(y * rows + i / columns, in.height - 1));
        }
        return sum / count;
      });
}

// Packed 4:2:2 has no odd widths.
int odd_width(int width, Format first, Format second = kGrey) {
  const auto is_paired = [](Format each) { return each.columns == 2 && !each.is_semi_planar(); };
  return is_paired(first) || is_paired(second) ? width + 1 : width;
}

TEST_F(VpcResampling, ResizesEveryFormat) {
  for (const Format format : kFormats) {
    const Image in(format, odd_width(75, format), 37);
    for (const auto& [width, height] : {std::pair(21, 11), {99, 45}, {47, 37}}) {
      Image out(format, odd_width(width, format), height);
      resize(in, out);
      EXPECT_TRUE(out.becomes(out.whole(), kRounding, bilinear(in, in.whole(), out.width, height)));
    }
  }
}

// These have many tiles, and the extremes of scale. Their data starts at odd addresses.
TEST_F(VpcResampling, ResizesAtEveryScale) {
  const int cases[][4] = {{1280, 192, 40, 6},  {20, 6, 320, 96},     {2048, 6, 64, 96},
                          {70, 320, 1100, 10}, {700, 150, 530, 140}, {4098, 8, 4100, 6},
                          {4000, 12, 150, 6},  {2032, 9, 70, 7}};
  for (const auto [from_width, from_height, width, height] : cases) {
    for (const Format format : {kNv12, kYuyv, kRgb}) {
      // The 8K mode takes any even stride.
      const auto pitch = [&, is_8k = width > 4096](int pixels) {
        return is_8k ? pixels * format.pixel_bytes() + 2 : 0;
      };
      const Image in(format, from_width, from_height, pitch(from_width), 5);
      Image out(format, width, height, pitch(width), 27);
      resize(in, out);
      EXPECT_TRUE(out.becomes(out.whole(), kRounding, bilinear(in, in.whole(), width, height)))
          << width;
    }
  }
}

TEST_F(VpcResampling, ResizesAtRandomSizesAndAddresses) {
  std::minstd_rand random(1);
  const auto draw = [&](int least, int most) {
    return least + static_cast<int>(random() % (most - least + 1));
  };
  // Half are close to the first size, where a tile needs most of its neighbours' rows.
  const auto other = [&](int size, int least, int most) {
    return draw(0, 1) == 0 ? draw(std::max(least, size / 2), size + 8)
                           : draw(std::max(least, size / 32 + 1), std::min(most, size * 16 - 1));
  };
  for (int i = 0; i < 40; ++i) {
    const Format format = kFormats[i % std::size(kFormats)];
    const int group = format.is_semi_planar() ? 1 : format.columns;
    const int sizes[] = {round_up(draw(10, 700), group), draw(6, 120), draw(0, 31), draw(0, 31)};
    const int width = round_up(other(sizes[0], 10, 700), group), height = other(sizes[1], 6, 120);
    const Image in(format, sizes[0], sizes[1], 0, sizes[2]);
    Image out(format, width, height, 0, sizes[3]);
    resize(in, out);
    ASSERT_TRUE(out.becomes(out.whole(), kRounding, bilinear(in, in.whole(), width, height))) << i;
    Image converted(kFormats[draw(12, 17)], width, height, 0, sizes[2]);
    resize(in, converted);
    ASSERT_TRUE(is_conversion(out, converted)) << i;
  }
}

TEST_F(VpcResampling, NearestTakesThePixelAtTheCorner) {
  ASSERT_OK(acldvppSetResizeConfigInterpolation(config_, 1));
  EXPECT_EQ(acldvppGetResizeConfigInterpolation(config_), 1);
  // OpenCV's rounding, which at 11 of 22 gives 42 of 86.
  const auto nearest = [](int i, int from, double to) {
    return static_cast<int>(i * (1 / (to / from)));
  };
  for (const Format format : {kNv12, kYuyv, kRgb, kArgb}) {
    const Image in(format, 86, 46);
    for (const auto& [width, height] : {std::pair(22, 34), {302, 70}}) {
      Image out(format, width, height);
      resize(in, out);
      EXPECT_TRUE(out.becomes(out.whole(), 0, [&](int channel, int x, int y) {
        return in.at(channel, nearest(x, in.width, out.width), nearest(y, in.height, out.height));
      }));
    }
  }
}

TEST_F(VpcResampling, ConvertsBetweenAllFormats) {
  for (const Format from : kFormats) {
    for (const Format to : kFormats) {
      const Image in(from, odd_width(37, from, to), 7);
      Image out(to, in.width, 7);
      convert(in, out);
      ASSERT_TRUE(is_conversion(in, out)) << "from format " << from.value;
    }
  }
}

TEST_F(VpcResampling, ConvertsByTheChannelsMatrix) {
  for (int matrix = 0; matrix < 6; ++matrix) {
    ASSERT_OK(acldvppSetChannelDescParam(channel_, ACL_DVPP_CSC_MATRIX_UINT32, 4, &matrix));
    for (const auto& [from, to] : {std::pair(kNv12, kRgb), {kArgb, kNv12}}) {
      const Image in(from, matrix == 0 ? 1100 : 150, 22);
      Image out(to, in.width, 22);
      convert(in, out);
      EXPECT_TRUE(is_conversion(in, out, matrix)) << "matrix " << matrix;
    }
  }
}

TEST_F(VpcResampling, AConversionWithoutStridesHasNoPadding) {
  const Image in(kNv12, 50, 8);
  Image out(kRgb, 50, 8, 150);
  ASSERT_OK(acldvppSetPicDescWidthStride(out.desc, 0));
  ASSERT_OK(acldvppSetPicDescHeightStride(out.desc, 0));
  convert(in, out);
  EXPECT_TRUE(is_conversion(in, out));
}

TEST_F(VpcResampling, AChangeOfFormatIsAResizeAndThenAConversion) {
  for (const Format from : {kGrey, kNv12, kNv24, kYuyv, kRgb, kArgb}) {
    const Image in(from, 200, 50);
    const Image resized(from, odd_width(141, from), 35);
    resize(in, resized);
    for (const Format to : {kFormats[2], kFormats[17]}) {
      const Image in_steps(to, resized.width, 35), at_once(to, resized.width, 35);
      convert(resized, in_steps);
      resize(in, at_once);
      EXPECT_EQ(at_once.memory.download<uint8_t>(), in_steps.memory.download<uint8_t>())
          << from.value;
    }
  }
}

// Each device must give the bytes that have this hash. The tests above show that they are right.
TEST_F(VpcResampling, EveryDeviceGivesTheSameBits) {
  const Image yuv(kNv12, 131, 77), rgb(kRgb, 90, 101), out(kFormats[3], 53, 40);
  resize(yuv, rgb);
  resize(rgb, out);
  uint32_t hash = 0;
  for (const Image* image : {&rgb, &out}) {
    for (const uint8_t byte : image->memory.download<uint8_t>()) {
      hash = hash * 31 + byte;
    }
  }
  EXPECT_EQ(hash, 4083281959U);
}

TEST_F(VpcResampling, CropsAndPastesLeaveTheRest) {
  for (const Format format : {kNv12, kNv24, kYuyv, kRgb}) {
    const Image in(format, 120, 60);
    const Area crop{26, 10, 54, 30}, paste{16, 4, 38, 22};
    Image same(format, 54, 30), out(format, 70, 40);
    const auto has = [&](Image& image, Area from, Area to, double tolerance) {
      synchronize();
      return image.becomes(to, tolerance, bilinear(in, from, to.width, to.height));
    };
    ASSERT_OK(acldvppVpcCropAsync(channel_, in.desc, same.desc, crop.config(), stream_));
    EXPECT_TRUE(has(same, crop, same.whole(), 0));
    ASSERT_OK(acldvppVpcCropAndPasteAsync(channel_, in.desc, out.desc, crop.config(),
                                          paste.config(), stream_));
    EXPECT_TRUE(has(out, crop, paste, kRounding));
    ASSERT_OK(
        acldvppVpcCropResizeAsync(channel_, in.desc, out.desc, crop.config(), config_, stream_));
    EXPECT_TRUE(has(out, crop, out.whole(), kRounding));
    // A crop may reach into the padding.
    const Area edge{in.width_stride / format.pixel_bytes() / 2 * 2 - 12, 54, 12, 6};
    ASSERT_OK(acldvppVpcCropResizePasteAsync(channel_, in.desc, out.desc, edge.config(),
                                             paste.config(), config_, stream_));
    EXPECT_TRUE(has(out, edge, paste, kRounding));
  }
}

TEST_F(VpcResampling, ABatchTakesFewLaunches) {
  constexpr int kCrops = 40;
  const Image inputs[] = {{kNv12, 100, 60}, {kRgb, 30, 30}, {kRgb, 90, 70}};
  uint32_t counts[] = {25, 0, 15};
  acldvppBatchPicDesc* sources = acldvppCreateBatchPicDesc(3);
  acldvppBatchPicDesc* destinations = acldvppCreateBatchPicDesc(kCrops);
  for (int i = 0; i < 3; ++i) {
    inputs[i].describe(acldvppGetPicDesc(sources, i));
  }
  const auto input = [&](int i) -> const Image& { return inputs[i < 25 ? 0 : 2]; };
  const auto crop = [](int i) { return Area{i / 2 * 2, i / 4 * 2, 40, 20 + i % 3 * 2}; };
  std::deque<Image> outputs;
  std::vector<acldvppRoiConfig*> areas;
  for (int i = 0; i < kCrops; ++i) {
    outputs.emplace_back(input(i).format, 12 + 3 * i, 46 - i)
        .describe(acldvppGetPicDesc(destinations, i));
    areas.push_back(crop(i).config());
  }

  // Nothing runs if the last crop is wrong.
  ASSERT_OK(acldvppSetRoiConfigTop(areas.back(), 1));
  EXPECT_FAILS(
      acldvppVpcBatchCropAsync(channel_, sources, counts, 3, destinations, areas.data(), stream_),
      ACL_ERROR_INVALID_PARAM, "cropAreas[39]", "top edge of 1");
  synchronize();
  EXPECT_EQ(outputs[0].memory.download<uint8_t>(), outputs[0].bytes);

  areas.back() = crop(kCrops - 1).config();
  gpusim::reset_counters();
  ASSERT_OK(acldvppVpcBatchCropResizeAsync(channel_, sources, counts, 3, destinations, areas.data(),
                                           config_, stream_));
  synchronize();
  EXPECT_LE(gpusim::counters().kernel_launches, 3);
  for (int i = 0; Image & out : outputs) {
    EXPECT_TRUE(
        out.becomes(out.whole(), kRounding, bilinear(input(i), crop(i), out.width, out.height)))
        << i;
    ++i;
  }
}

TEST_F(VpcResampling, TheLaterOfTwoPastesInABatchWins) {
  const Image in(kNv12, 64, 32);
  const Image out(kNv12, 96, 20), expected(kNv12, 96, 20);
  acldvppBatchPicDesc* sources = acldvppCreateBatchPicDesc(1);
  acldvppBatchPicDesc* destinations = acldvppCreateBatchPicDesc(3);
  in.describe(acldvppGetPicDesc(sources, 0));
  acldvppRoiConfig* crops[] = {in.whole().config(), Area{2, 2, 20, 10}.config(),
                               Area{8, 0, 30, 30}.config()};
  acldvppRoiConfig* pastes[] = {Area{0, 0, 48, 20}.config(), Area{48, 0, 48, 20}.config(),
                                Area{32, 6, 40, 8}.config()};
  uint32_t count = 3;
  for (uint32_t i = 0; i < count; ++i) {
    out.describe(acldvppGetPicDesc(destinations, i));
    ASSERT_OK(acldvppVpcCropAndPasteAsync(channel_, in.desc, expected.desc, crops[i], pastes[i],
                                          stream_));
  }
  for (const bool has_config : {false, true}) {
    synchronize();
    out.memory.upload(out.bytes);
    gpusim::reset_counters();
    ASSERT_OK(has_config
                  ? acldvppVpcBatchCropResizePasteAsync(channel_, sources, &count, 1, destinations,
                                                        crops, pastes, config_, stream_)
                  : acldvppVpcBatchCropAndPasteAsync(channel_, sources, &count, 1, destinations,
                                                     crops, pastes, stream_));
    synchronize();
    EXPECT_EQ(gpusim::counters().kernel_launches, gpusim::active() ? 2 : 0);
    EXPECT_EQ(out.memory.download<uint8_t>(), expected.memory.download<uint8_t>());
  }
}

using ModelVpc = VpcTest;

TEST_F(ModelVpc, KeepsTheDescriptorsAsTheyWereAndReadsNewPixels) {
  Image in(kNv12, 64, 32), out(kNv12, 40, 20);
  acldvppHist* hist = acldvppCreateHist();
  aclmdlRI model = capture([&](aclrtStream stream) {
    MUST(acldvppVpcResizeAsync(channel_, in.desc, out.desc, config_, stream));
    MUST(acldvppVpcCalcHistAsync(channel_, out.desc, hist, nullptr, stream));
  });
  EXPECT_EQ(out.memory.download<uint8_t>(), out.bytes);
  ASSERT_OK(acldvppSetPicDescWidth(out.desc, 10));
  ASSERT_OK(acldvppSetResizeConfigInterpolation(config_, 1));
  for (int run = 0; run < 2; ++run) {
    std::ranges::reverse(in.bytes);
    in.memory.upload(in.bytes);
    ASSERT_OK(aclmdlRIExecuteAsync(model, stream_));
    synchronize();
    EXPECT_TRUE(out.becomes(out.whole(), kRounding, bilinear(in, in.whole(), 40, 20)));
    uint32_t* bins = nullptr;
    uint16_t length = 0;
    ASSERT_OK(acldvppGetHistData(hist, 0, &bins, &length));
    EXPECT_EQ(std::accumulate(bins, bins + length, 0U), 800);
  }
  EXPECT_OK(acldvppDestroyHist(hist));
  EXPECT_OK(aclmdlRIExecuteAsync(model, stream_));
  synchronize();
}

}  // namespace
}  // namespace acl_test::vpc
