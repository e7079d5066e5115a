// Counts the simulated GPU's sectors for resizing and colour conversion.

#include <set>

#include "tests/media/vpc_support.h"

namespace acl_test::vpc {
namespace {

// The samples of an axis that a bilinear resize reads.
std::set<int> needed_samples(int from, int to) {
  std::set<int> needed;
  for (int i = 0; i < to; ++i) {
    const double place = std::clamp((i + 0.5) * from / to - 0.5, 0.0, from - 1.0);
    needed.insert({static_cast<int>(std::floor(place)), static_cast<int>(std::ceil(place))});
  }
  return needed;
}

// For a resize to `size`: the needed rows without their padding, or only the sectors that hold a
// needed sample, whichever is less.
double needed_bytes(const Image& image, Area size) {
  double in_rows = 0;
  std::vector<bool> sectors(image.bytes.size() / gpusim::kSectorBytes + 1);
  for (int channel = 0; channel < image.format.channels(); ++channel) {
    const Area from = image.samples(channel, image.whole());
    const Area to = image.samples(channel, size);
    const std::set<int> columns = needed_samples(from.width, to.width);
    for (const int y : needed_samples(from.height, to.height)) {
      in_rows += from.width;
      for (const int x : columns) {
        sectors[image.index(channel, x, y) / gpusim::kSectorBytes] = true;
      }
    }
  }
  return std::min<double>(
      in_rows, static_cast<double>(std::ranges::count(sectors, true) * gpusim::kSectorBytes));
}

using VpcTraffic = VpcTest;

TEST_F(VpcTraffic, IsCloseToTheLeast) {
  if (!gpusim::active()) {
    GTEST_SKIP() << "only the simulated GPU counts sectors";
  }
  const struct {
    const char* name;
    Format from, to;
    int from_width, from_height, width, height;
  } cases[] = {{"nv12_to_224", kNv12, kNv12, 1920, 1080, 224, 224},
               {"nv12_to_720p", kNv12, kNv12, 1920, 1080, 1280, 720},
               {"nv12_enlarged", kNv12, kNv12, 640, 360, 1280, 720},
               {"nv12_odd", kNv12, kNv12, 1000, 750, 513, 513},
               {"nv12_to_rgb_640", kNv12, kRgb, 1920, 1080, 640, 640},
               {"rgb_to_nv12_416", kRgb, kNv12, 1280, 720, 416, 416},
               {"rgb_to_300", kRgb, kRgb, 500, 375, 300, 300},
               {"rgb_4k_to_224", kRgb, kRgb, 3840, 2160, 224, 224},
               {"rgba_sparse", kArgb, kNv12, 1916, 270, 64, 64},
               {"rgb_enlarged_to_nv12", kRgb, kNv12, 1280, 720, 1920, 1080},
               {"small_enlarged", kNv12, kNv12, 451, 300, 513, 513},
               {"rgba_by_a_tenth", kArgb, kArgb, 704, 400, 640, 360},
               {"nv12_as_rgb", kNv12, kRgb, 1280, 720, 1280, 720},
               {"rgb_as_nv12", kRgb, kNv12, 1280, 720, 1280, 720},
               {"yuyv_as_nv12", kYuyv, kNv12, 720, 576, 720, 576}};
  for (const auto& each : cases) {
    const Image in(each.from, each.from_width, each.from_height);
    const Image out(each.to, each.width, each.height);
    gpusim::reset_counters();
    in.width == out.width ? convert(in, out) : resize(in, out);
    const gpusim::Counters counted = gpusim::counters();
    const double least = needed_bytes(in, out.whole()) + needed_bytes(out, out.whole());
    const double ratio = static_cast<double>((counted.sectors_loaded + counted.sectors_stored) *
                                             gpusim::kSectorBytes) /
                         least;
    EXPECT_GE(ratio, 1) << each.name;
    EXPECT_LE(ratio, 1.1) << each.name;
    RecordProperty(each.name,
                   std::to_string(ratio) + " traffic, " +
                       std::to_string(static_cast<double>(counted.instructions) * 32 / least) +
                       " instructions a byte");
  }
}

}  // namespace
}  // namespace acl_test::vpc
