// DVPP's resize and colour conversion, beside a copy of as many bytes. images.py has OpenCV's.

#include <algorithm>

#include "acl/ops/acl_dvpp.h"
#include "benchmarks/suites.h"

namespace acl_bench {
namespace {

struct Picture {
  Picture(bool is_rgb, std::uint32_t side)
      : pitch((side * (is_rgb ? 3 : 1) + 15) / 16 * 16),
        rows(side + side % 2),
        bytes(pitch * rows * (is_rgb ? 2 : 3) / 2),
        memory(random_values(bytes, ACL_UINT8)) {
    check(acldvppSetPicDescData(desc.get(), memory.get()));
    check(acldvppSetPicDescSize(desc.get(), bytes));
    check(acldvppSetPicDescFormat(desc.get(),
                                  is_rgb ? PIXEL_FORMAT_RGB_888 : PIXEL_FORMAT_YUV_SEMIPLANAR_420));
    check(acldvppSetPicDescWidth(desc.get(), side));
    check(acldvppSetPicDescHeight(desc.get(), side));
    check(acldvppSetPicDescWidthStride(desc.get(), pitch));
    check(acldvppSetPicDescHeightStride(desc.get(), rows));
  }

  std::uint32_t pitch;
  std::uint32_t rows;
  std::uint32_t bytes;
  Memory memory;
  std::unique_ptr<acldvppPicDesc, aclError (*)(acldvppPicDesc*)> desc{acldvppCreatePicDesc(),
                                                                      acldvppDestroyPicDesc};
};

void run(benchmark::State& state, bool from_rgb, bool to_rgb, double scale) {
  const auto from_side = static_cast<std::uint32_t>(std::clamp<std::int64_t>(side(), 64, 4096));
  const Picture in(from_rgb, from_side);
  const Picture out(to_rgb, static_cast<std::uint32_t>(from_side * scale));
  const std::size_t half = (std::size_t{in.bytes} + out.bytes) / 2;
  const Memory source = allocate(half);
  const Memory destination = allocate(half);
  acldvppChannelDesc* channel = acldvppCreateChannelDesc();
  acldvppResizeConfig* config = acldvppCreateResizeConfig();
  check(acldvppCreateChannel(channel));

  const Enqueue ours = [&](int) {
    check(acldvppVpcResizeAsync(channel, in.desc.get(), out.desc.get(), config, stream()));
  };
  const Enqueue copy = [&](int) {
    check(aclrtMemcpyAsync(destination.get(), half, source.get(), half, ACL_MEMCPY_DEVICE_TO_DEVICE,
                           stream()));
  };
  race(state, {{"ours", [&] { return time_on_device(ours); }},
               {"copy", [&] { return time_on_device(copy); }}});
  state.SetBytesProcessed(state.iterations() * (std::int64_t{in.bytes} + out.bytes));
  check(acldvppDestroyResizeConfig(config));
  check(acldvppDestroyChannel(channel));
  check(acldvppDestroyChannelDesc(channel));
}

}  // namespace

void register_images() {
  register_race("images/resize_nv12", [](auto& state) { run(state, false, false, 2.0 / 3); });
  register_race("images/resize_rgb_to_nv12", [](auto& state) { run(state, true, false, 0.6); });
  register_race("images/nv12_to_rgb", [](auto& state) { run(state, false, true, 1); });
  register_race("images/rgb_to_nv12", [](auto& state) { run(state, true, false, 1); });
}

}  // namespace acl_bench
