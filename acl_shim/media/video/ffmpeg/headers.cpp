#include "acl_shim/media/video/ffmpeg/headers.h"

#include <algorithm>

#include "acl_shim/media/video/codec.h"

namespace acl_shim::media::ffmpeg {
namespace {

[[noreturn]] void refuse_header() {
  fail(ACL_ERROR_INVALID_FILE, "a header in input is damaged or cut short");
}

class BitReader {
 public:
  BitReader(std::span<const std::uint8_t> unit, std::size_t header_bytes)
      : unit_(unit), at_(8 * header_bytes) {}

  bool flag() {
    // The 3 of 00 00 03 is there only to prevent a start code.
    if (const std::size_t byte = at_ / 8; at_ % 8 == 0 && byte >= 2 && byte < unit_.size() &&
                                          unit_[byte] == 3 && unit_[byte - 1] == 0 &&
                                          unit_[byte - 2] == 0) {
      at_ += 8;
    }
    if (at_ / 8 >= unit_.size()) {
      refuse_header();
    }
    const std::size_t at = at_++;
    return (unit_[at / 8] >> (7 - at % 8) & 1) != 0;
  }

  // Gives the last 32 of them.
  std::uint32_t bits(int count) {
    std::uint32_t value = 0;
    while (count-- > 0) {
      value = value << 1 | (flag() ? 1 : 0);
    }
    return value;
  }

  // An Exp-Golomb code.
  std::uint32_t number(std::uint32_t most = UINT32_MAX) {
    int zeros = 0;
    while (zeros < 32 && !flag()) {
      ++zeros;
    }
    const std::uint64_t value = (std::uint64_t{1} << zeros) - 1 + bits(zeros);
    if (value > most) {
      refuse_header();
    }
    return value;
  }

  void skip_numbers(std::uint32_t count) {
    while (count-- > 0) {
      number();
    }
  }

 private:
  std::span<const std::uint8_t> unit_;
  std::size_t at_;
};

void check_coded_size(std::uint64_t width, std::uint64_t height) {
  if (std::min(width, height) == 0 || std::max(width, height) > kMaxVideoSide) {
    fail(ACL_ERROR_FEATURE_UNSUPPORTED, "the stream is ", width, " by ", height,
         " pixels; expected at most ", kMaxVideoSide, " by ", kMaxVideoSide);
  }
}

void skip_scaling_list(BitReader& reader, int size) {
  for (std::uint32_t scale = 8; size > 0 && scale != 0; --size) {
    const std::uint32_t code = reader.number();
    scale = (code % 2 == 1 ? scale + (code + 1) / 2 : scale - code / 2) % 256;
  }
}

}  // namespace

// H.265, section 7.3.2.2.
void check_h265_sequence(std::span<const std::uint8_t> unit) {
  constexpr int kProfileBits = 88;
  constexpr int kLevelBits = 8;
  BitReader reader(unit, 2);
  const std::uint32_t sub_layers = reader.bits(8) >> 1 & 7;
  reader.bits(kProfileBits + kLevelBits);
  const std::uint32_t present = sub_layers > 0 ? reader.bits(16) : 0;
  for (std::uint32_t layer = 0; layer < sub_layers; ++layer) {
    const std::uint32_t flags = present >> (14 - 2 * layer);
    reader.bits(((flags & 2) != 0 ? kProfileBits : 0) + ((flags & 1) != 0 ? kLevelBits : 0));
  }
  reader.number();             // Its id.
  if (reader.number() == 3) {  // The chroma format.
    reader.flag();
  }
  const std::uint32_t width = reader.number();
  check_coded_size(width, reader.number());
}

// H.264, section 7.3.2.1.1.
void H264Headers::read_sequence(std::span<const std::uint8_t> unit) {
  BitReader reader(unit, 1);
  const std::uint32_t profile = reader.bits(24) >> 16;
  const std::uint32_t id = reader.number(31);
  if (profile != 66 && profile != 77 && profile != 88) {
    const bool is_444 = reader.number() == 3;
    reader.bits(is_444 ? 1 : 0);
    reader.skip_numbers(2);  // The bit depths.
    reader.flag();
    for (int list = 0, lists = reader.flag() ? (is_444 ? 12 : 8) : 0; list < lists; ++list) {
      if (reader.flag()) {
        skip_scaling_list(reader, list < 6 ? 16 : 64);
      }
    }
  }
  const std::uint32_t frame_number_bits = reader.number(12) + 4;
  const std::uint32_t order_type = reader.number();
  if (order_type == 0) {
    reader.number();
  } else if (order_type == 1) {
    reader.flag();
    reader.skip_numbers(2);
    reader.skip_numbers(reader.number(255));
  }
  reader.number();  // How many references.
  reader.flag();
  const std::uint64_t columns = reader.number() + std::uint64_t{1};
  const std::uint64_t rows = reader.number() + std::uint64_t{1};
  check_coded_size(16 * columns, (reader.flag() ? 16 : 32) * rows);
  frame_number_bits_[id] = frame_number_bits;
  may_reorder_ = profile != 66 && order_type != 2;
}

void H264Headers::read_picture_parameters(std::span<const std::uint8_t> unit) {
  BitReader reader(unit, 1);
  const std::uint32_t id = reader.number(255);
  sequence_ids_[id] = reader.number(31);
}

bool H264Headers::follows_lost_frame(std::span<const std::uint8_t> unit) {
  BitReader reader(unit, 1);
  reader.skip_numbers(2);
  const std::uint32_t number = reader.bits(frame_number_bits_[sequence_ids_[reader.number(255)]]);
  const bool has_gap = expected_frame_number_.value_or(number) != number;
  // The number goes up only after a reference frame.
  const bool is_reference = (unit[0] & 0x60) != 0;
  expected_frame_number_ = is_reference ? std::nullopt : std::optional(number);
  return has_gap;
}

}  // namespace acl_shim::media::ffmpeg
