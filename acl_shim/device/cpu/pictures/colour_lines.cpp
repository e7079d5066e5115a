#include "acl_shim/device/cpu/pictures/colour_lines.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include "acl_shim/device/cpu/elementwise_loops.h"
#include "core/math/pictures.h"

namespace acl_shim::cpu {
namespace {

#ifdef __x86_64__
constexpr std::size_t kVectorPixels = 32;

[[gnu::target("avx2")]] __m256i load_bytes(const std::uint8_t* from) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(from));
}

// A row of the matrix, for 16-bit samples. One instruction multiplies and adds a pair.
struct MatrixRow {
  [[gnu::target("avx2")]] MatrixRow(const std::int16_t* weights, std::int32_t row_bias)
      : first_two(
            _mm256_unpacklo_epi16(_mm256_set1_epi16(weights[0]), _mm256_set1_epi16(weights[1]))),
        third(_mm256_set1_epi32(static_cast<std::uint16_t>(weights[2]))),
        bias(_mm256_set1_epi32(row_bias)) {}

  // `pairs` has the first two channels of 16 pixels, and `thirds` the last, in 16 bits each.
  [[gnu::target("avx2")]] __m256i apply(__m256i pairs, __m256i thirds) const {
    const __m256i zero = _mm256_setzero_si256();
    return _mm256_packs_epi32(
        sums(_mm256_unpacklo_epi8(pairs, zero), _mm256_unpacklo_epi16(thirds, zero)),
        sums(_mm256_unpackhi_epi8(pairs, zero), _mm256_unpackhi_epi16(thirds, zero)));
  }

  [[gnu::target("avx2")]] __m256i sums(__m256i pairs, __m256i thirds) const {
    const __m256i products =
        _mm256_add_epi32(_mm256_madd_epi16(pairs, first_two), _mm256_madd_epi16(thirds, third));
    return _mm256_srai_epi32(_mm256_add_epi32(products, bias), ColourMatrix::kFractionBits);
  }

  __m256i first_two;
  __m256i third;
  __m256i bias;
};

// These two give how many pixels they have done.
[[gnu::target("avx2")]] std::size_t transform_avx2(const ColourMatrix& matrix, int channel,
                                                   ColourLines in, std::size_t count,
                                                   std::uint8_t* out) {
  const MatrixRow row(matrix.weights[channel], matrix.biases[channel]);
  const __m256i least = _mm256_set1_epi8(static_cast<char>(matrix.least_first));
  const __m256i zero = _mm256_setzero_si256();
  std::size_t i = 0;
  for (; i + kVectorPixels <= count; i += kVectorPixels) {
    const __m256i first = _mm256_max_epu8(load_bytes(in[0] + i), least);
    const __m256i second = load_bytes(in[1] + i);
    const __m256i third = load_bytes(in[2] + i);
    _mm256_storeu_si256(
        reinterpret_cast<__m256i*>(out + i),
        _mm256_packus_epi16(
            row.apply(_mm256_unpacklo_epi8(first, second), _mm256_unpacklo_epi8(third, zero)),
            row.apply(_mm256_unpackhi_epi8(first, second), _mm256_unpackhi_epi8(third, zero))));
  }
  return i;
}

// 16 pixels are three parts of 16 bytes. This is the pixel that each byte of a part takes from each
// channel, or -1.
constexpr auto kInterleaving = [] {
  std::array<std::array<std::array<std::int8_t, 16>, 3>, 3> masks{};
  for (int byte = 0; byte < 48; ++byte) {
    for (int channel = 0; channel < 3; ++channel) {
      masks[byte / 16][channel][byte % 16] =
          static_cast<std::int8_t>(byte % 3 == channel ? byte / 3 : -1);
    }
  }
  return masks;
}();

[[gnu::target("avx2")]] std::size_t interleave_avx2(ColourLines in, std::size_t count,
                                                    std::uint8_t* out) {
  std::size_t i = 0;
  for (; i + kVectorPixels <= count; i += kVectorPixels) {
    const __m256i channels[] = {load_bytes(in[0] + i), load_bytes(in[1] + i),
                                load_bytes(in[2] + i)};
    auto* parts = reinterpret_cast<__m128i*>(out + 3 * i);
    for (int part = 0; part < 3; ++part) {
      __m256i bytes = _mm256_setzero_si256();
      for (int channel = 0; channel < 3; ++channel) {
        const __m256i mask = _mm256_broadcastsi128_si256(
            _mm_loadu_si128(reinterpret_cast<const __m128i*>(kInterleaving[part][channel].data())));
        bytes = _mm256_or_si256(bytes, _mm256_shuffle_epi8(channels[channel], mask));
      }
      _mm256_storeu2_m128i(parts + 3 + part, parts + part, bytes);
    }
  }
  return i;
}
#endif

}  // namespace

void transform_line(const ColourMatrix& matrix, int channel, ColourLines in, std::size_t count,
                    std::uint8_t* __restrict out) {
  std::size_t i = 0;
#ifdef __x86_64__
  i = has_avx2() ? transform_avx2(matrix, channel, in, count, out) : 0;
#endif
  for (; i < count; ++i) {
    out[i] = static_cast<std::uint8_t>(
        math::apply_matrix<std::int16_t>(matrix, channel, in[0][i], in[1][i], in[2][i]));
  }
}

void interleave_lines(ColourLines in, std::size_t count, std::uint8_t* __restrict out) {
  std::size_t i = 0;
#ifdef __x86_64__
  i = has_avx2() ? interleave_avx2(in, count, out) : 0;
#endif
  for (; i < count; ++i) {
    for (int channel = 0; channel < kColourChannels; ++channel) {
      out[3 * i + channel] = in[channel][i];
    }
  }
}

}  // namespace acl_shim::cpu
