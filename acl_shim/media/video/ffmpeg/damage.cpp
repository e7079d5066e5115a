#include "acl_shim/media/video/ffmpeg/damage.h"

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace acl_shim::media::ffmpeg {
namespace {

// Four rows of four pixels, where the filters of a neighbouring block do not reach.
using Mark = std::array<std::array<std::uint8_t, 4>, 4>;
constexpr Mark kMark = {
    {{7, 251, 90, 13}, {222, 1, 177, 64}, {35, 199, 3, 240}, {148, 19, 253, 81}}};
constexpr int kBlockSide = 16;
constexpr int kMarkOffset = 4;
// A run has to last to the end of a coding tree unit.
constexpr std::size_t kStopBytes = 64 << 10;
constexpr std::size_t kLeastStopBytes = 4 << 10;

// Gives whether `visit` gave true for the corner of some mark.
template <typename Visit>
bool any_mark(const AVFrame& frame, Visit visit) {
  for (std::ptrdiff_t y = kMarkOffset; y + 4 <= frame.height; y += kBlockSide) {
    for (int x = kMarkOffset; x + 4 <= frame.width; x += kBlockSide) {
      if (visit(frame.data[0] + y * frame.linesize[0] + x)) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace

void mark_blocks(const AVFrame& frame) {
  any_mark(frame, [&](std::uint8_t* row) {
    for (const auto& pixels : kMark) {
      std::memcpy(row, pixels.data(), pixels.size());
      row += frame.linesize[0];
    }
    return false;
  });
}

Owned<AVPacket> copy_with_stops(std::span<const std::uint8_t> bytes,
                                std::span<const std::size_t> slice_ends) {
  const std::size_t run = std::max(kLeastStopBytes, kStopBytes / (slice_ends.size() + 1));
  auto packet = own(av_packet_alloc());
  check(av_new_packet(packet.get(), static_cast<int>(bytes.size() + run * slice_ends.size())),
        "copy the input");
  std::uint8_t* to = packet->data;
  std::size_t from = 0;
  for (const std::size_t end : slice_ends) {
    to = std::fill_n(std::ranges::copy(bytes.subspan(from, end - from), to).out, run, 0xff);
    from = end;
  }
  std::ranges::copy(bytes.subspan(from), to);
  return packet;
}

bool has_marked_block(const AVFrame& frame) {
  return any_mark(frame, [&](const std::uint8_t* row) {
    for (const auto& pixels : kMark) {
      if (std::memcmp(row, pixels.data(), pixels.size()) != 0) {
        return false;
      }
      row += frame.linesize[0];
    }
    return true;
  });
}

}  // namespace acl_shim::media::ffmpeg
