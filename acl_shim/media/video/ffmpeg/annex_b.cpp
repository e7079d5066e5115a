#include "acl_shim/media/video/ffmpeg/annex_b.h"

#include <algorithm>
#include <string_view>

#include "acl_shim/base/error.h"

namespace acl_shim::media::ffmpeg {
namespace {

constexpr std::string_view kStartCode("\0\0\1", 3);
// FFmpeg takes kilobytes for each.
constexpr int kMaxUnits = 8192;

// What the first three bytes of a unit say.
struct Unit {
  bool is_slice = false;
  bool starts_picture = false;
  bool is_idr = false;
  bool may_be_checksum = false;
  bool is_sequence = false;
  bool is_h264_picture_parameters = false;
};

Unit h264_unit(const std::uint8_t* head) {
  const int type = head[0] & 0x1f;
  return {type == 1 || type == 5, (head[1] & 0x80) != 0, type == 5, false, type == 7, type == 8};
}

Unit h265_unit(const std::uint8_t* head) {
  const int type = head[0] >> 1 & 0x3f;
  const bool is_base_layer = (head[0] & 1) == 0 && head[1] >> 3 == 0;
  return {is_base_layer && (type <= 9 || (type >= 16 && type <= 21)),
          (head[2] & 0x80) != 0,
          type == 19 || type == 20,
          type == 40,
          is_base_layer && type == 33,
          false};
}

bool is_h264_sequence_header(const std::uint8_t* head) {
  return (head[0] & 0x9f) == 7 && (head[1] == 66 || head[1] == 77 || head[1] == 100);
}

bool is_h265_video_header(const std::uint8_t* head) { return head[0] == 0x40 && head[1] == 1; }

}  // namespace

PacketOutline outline_packet(std::span<const std::uint8_t> packet, bool is_h265,
                             H264Headers& headers) {
  const std::string_view text(reinterpret_cast<const char*>(packet.data()), packet.size());
  std::size_t at = text.find(kStartCode);
  if (at == text.npos || text.find_first_not_of('\0') != at + 2) {
    fail(ACL_ERROR_INVALID_FILE,
         "input does not begin with the start code 00 00 01; expected Annex B, which FFmpeg's ",
         is_h265 ? "hevc" : "h264", "_mp4toannexb filter makes of an MP4 file's packets");
  }
  PacketOutline outline;
  outline.bytes_before_slices = packet.size();
  std::size_t next = 0;
  for (int units = 0; at != text.npos && at + 6 <= text.size(); at = next) {
    next = text.find(kStartCode, at + 3);
    if (++units > kMaxUnits) {
      fail(ACL_ERROR_INVALID_PARAM, "input holds more than ", kMaxUnits,
           " NAL units; expected one frame in each send");
    }
    const std::uint8_t* head = &packet[at + 3];
    if (is_h265 ? is_h264_sequence_header(head) : is_h265_video_header(head)) {
      fail(ACL_ERROR_FORMAT_NOT_MATCH, "input is ", is_h265 ? "H.264" : "H.265",
           ", but the type of the channel is ", is_h265 ? "H.265" : "H.264");
    }
    const std::size_t end = text.substr(0, next).find_last_not_of('\0') + 1;
    const std::span bytes(head, std::max(end, at + 3) - (at + 3));
    const Unit unit = is_h265 ? h265_unit(head) : h264_unit(head);
    if (unit.is_sequence && is_h265) {
      check_h265_sequence(bytes);
    } else if (unit.is_sequence) {
      headers.read_sequence(bytes);
    } else if (unit.is_h264_picture_parameters) {
      headers.read_picture_parameters(bytes);
    } else if (unit.is_slice && unit.starts_picture && !is_h265) {
      outline.follows_lost_frame |= headers.follows_lost_frame(bytes);
    }
    outline.has_checksum |= unit.may_be_checksum;
    if (unit.is_slice) {
      if (outline.slice_ends.empty()) {
        outline.bytes_before_slices = at;
        outline.is_idr = unit.is_idr;
      }
      outline.slice_ends.push_back(std::max(end, at + 3));
      outline.pictures += unit.starts_picture ? 1 : 0;
    }
  }
  return outline;
}

}  // namespace acl_shim::media::ffmpeg
