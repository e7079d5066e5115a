#include <algorithm>
#include <numeric>
#include <vector>

#include "tests/ascendc/calls.h"
#include "tests/support/buffers.h"
#include "tests/support/fixture.h"

namespace acl_test {
namespace {

using Halves = std::vector<uint16_t>;
constexpr int kHalves = kOperandBytes / 2;

Halves counting_from(uint16_t first) {
  Halves values(kHalves);
  std::iota(values.begin(), values.end(), first);
  return values;
}

// Sizes and positions are in elements, of which a block has 16.
class CopyCalls : public AclTest {
 protected:
  // What the copy should do: `rows` rows of `length`, at these pitches.
  void check(const CopyOptions& options, int rows, int length, int from_pitch, int to_pitch) {
    Halves global = counting_from(0);
    Halves local = counting_from(10000);
    const DeviceBuffer device_global(global);
    const DeviceBuffer device_local(local);
    launch_copy(device_global.data(), device_local.data(), options, stream_);
    synchronize();

    const auto in_global = global.begin() + options.global_offset;
    const auto from = options.way == CopyWay::kIn    ? in_global
                      : options.way == CopyWay::kOut ? local.begin()
                                                     : local.begin() + kHalves / 2;
    const auto to = options.way == CopyWay::kOut ? in_global : local.begin();
    for (int row = 0; row < rows; ++row) {
      if (options.pads) {
        std::fill_n(to + row * to_pitch, to_pitch - 16 * options.to_stride, kPadding);
      }
      std::copy_n(from + row * from_pitch, length, to + row * to_pitch + options.left);
    }
    EXPECT_EQ(device_global.download<uint16_t>(), global);
    EXPECT_EQ(device_local.download<uint16_t>(), local);
  }
};

TEST_F(CopyCalls, DataCopyMovesWholeBlocksAtAnyGlobalAddress) {
  for (const CopyWay way : {CopyWay::kIn, CopyWay::kOut, CopyWay::kLocal}) {
    for (const int offset : {0, 1, 2, 8}) {
      check({CopyForm::kCount, way, offset, 1, 2000, 0, 0}, 1, 2000, 0, 0);
      check({CopyForm::kCount, way, offset, 1, 47, 0, 0}, 1, 32, 0, 0);
      check({CopyForm::kCount, way, offset, 1, 0, 0, 0}, 0, 0, 0, 0);
      check({CopyForm::kBlocks, way, offset, 9, 5, 2, 7}, 9, 80, 112, 192);
    }
  }
}

TEST_F(CopyCalls, DataCopyPadMovesBytes) {
  for (const CopyForm form : {CopyForm::kPad, CopyForm::kOldPad}) {
    for (const int offset : {0, 3}) {
      check({form, CopyWay::kOut, offset, 1, 2 * 1237, 0, 0}, 1, 1237, 0, 0);
      check({form, CopyWay::kIn, offset, 1, 2 * 1237, 0, 0}, 1, 1237, 0, 0);
      check({form, CopyWay::kOut, offset, 7, 2 * 21, 1, 2 * 3}, 7, 21, 48, 24);
      check({form, CopyWay::kIn, offset, 7, 2 * 21, 2 * 3, 1}, 7, 21, 24, 48);
      check({form, CopyWay::kIn, offset, 7, 2 * 21, 2 * 4, 1, true, 0, 0}, 7, 21, 25, 48);
      check({form, CopyWay::kIn, offset, 7, 2 * 21, 0, 2, true, 5, 9}, 7, 21, 21, 80);
    }
  }
}

TEST_F(CopyCalls, ReadingPastAnAllocationGivesZeros) {
  void* global = nullptr;
  MUST(aclrtMalloc(&global, 64, ACL_MEM_MALLOC_HUGE_FIRST));
  const Halves values = counting_from(1);
  upload(global, values.data(), 64);
  const DeviceBuffer local(kOperandBytes);
  launch_copy(global, local.data(), {CopyForm::kCount, CopyWay::kIn, 0, 1, kHalves, 0, 0}, stream_);
  synchronize();
  const Halves result = local.download<uint16_t>();
  EXPECT_TRUE(std::equal(values.begin(), values.begin() + 32, result.begin()));
  // The allocation has 32 bytes of padding.
  EXPECT_EQ(Halves(result.begin() + 48, result.end()), Halves(kHalves - 48));
}

}  // namespace
}  // namespace acl_test
