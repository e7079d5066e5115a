#include "tools/aclshim/compare/measure/wrong_type.h"

#include <cmath>
#include <cstring>
#include <limits>
#include <set>

namespace aclshim {
namespace {

// Calls visit(word) for the array's bytes as signed words, until it returns false.
template <typename Word, typename Visit>
bool all_words(const ArrayFile& array, Visit visit) {
  return !any_block(array, 0, [&](std::string_view bytes) {
    for (size_t at = 0; at + sizeof(Word) <= bytes.size(); at += sizeof(Word)) {
      Word word = 0;
      std::memcpy(&word, &bytes[at], sizeof word);
      if (!visit(int64_t{word})) {
        return true;
      }
    }
    return false;
  });
}

// Whether every word lies strictly between the bounds, and enough of them are not 0.
template <typename Word>
bool holds_integers(const ArrayFile& array, int64_t below, int64_t above, uint64_t fewest) {
  uint64_t others = 0;
  return all_words<Word>(array,
                         [&](int64_t word) {
                           others += word != 0 ? 1 : 0;
                           return word > below && word < above;
                         }) &&
         others >= fewest;
}

// Arithmetic makes only a few patterns of NaN. Data of another type makes them at random.
template <typename Word>
bool has_many_kinds_of_nan(const ArrayFile& array, int fraction_bits) {
  constexpr size_t kMostKinds = 8;
  constexpr int64_t kMagnitude = std::numeric_limits<Word>::max();
  const int64_t infinity = kMagnitude >> fraction_bits << fraction_bits;
  std::set<int64_t> kinds;
  uint64_t left = uint64_t{1} << 16;
  all_words<Word>(array, [&](int64_t word) {
    if ((word & kMagnitude) > infinity) {
      kinds.insert(word);
    }
    return --left > 0 && kinds.size() <= kMostKinds;
  });
  return kinds.size() > kMostKinds;
}

template <typename Word>
std::optional<std::string> why_not_floats(const ArrayFile& array) {
  const DtypeInfo& type = info(array.dtype());
  const int fraction_bits = -std::ilogb(type.epsilon);
  // Small integers read as floats below 1e-28, and negative ones as NaNs that nothing computes.
  // float16 has no such range, as real data does use its least values.
  if (type.part != Dtype::kFloat16 &&
      holds_integers<Word>(array, -(int64_t{1} << (fraction_bits - 1)),
                           int64_t{1} << (8 * sizeof(Word) - 4), 1)) {
    return "every value is 0, nearly 0 or NaN, as integers are when they are read so";
  }
  if (sizeof(Word) == 2 && holds_integers<int32_t>(array, -(1 << 18), 1 << 18, 4) &&
      !holds_integers<int16_t>(array, -1, 4, 0)) {
    return "every second value is 0, nearly 0 or NaN, as wider integers are when they are read so";
  }
  if (has_many_kinds_of_nan<Word>(array, fraction_bits)) {
    return "it has many kinds of NaN, as data of another type does";
  }
  return std::nullopt;
}

template <typename Word>
std::optional<std::string> why_maybe_integers(const ArrayFile& array) {
  const int64_t least_normal = int64_t{1} << -std::ilogb(info(array.dtype()).epsilon);
  if (holds_integers<Word>(array, -least_normal, least_normal, 0)) {
    return "every value is 0, subnormal or NaN, as small integers are when they are read so";
  }
  if (sizeof(Word) == 2 && holds_integers<int32_t>(array, -(1 << 24), 1 << 24, 1)) {
    return "every second value is 0, nearly 0 or NaN, as wider integers are when they are read so";
  }
  return std::nullopt;
}

// Gives test(word), for the signed word that is as wide as the array's floats.
template <typename Test>
std::optional<std::string> test_floats(const ArrayFile& array, Test test) {
  switch (info(array.dtype()).part) {
    case Dtype::kFloat16:
    case Dtype::kBfloat16: return test(int16_t{});
    case Dtype::kFloat32: return test(int32_t{});
    case Dtype::kFloat64: return test(int64_t{});
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<std::string> why_maybe_wrong_type(const ArrayFile& array) {
  return test_floats(array, [&](auto word) { return why_maybe_integers<decltype(word)>(array); });
}

std::optional<std::string> why_wrong_type(const ArrayFile& array) {
  if (array.dtype() == Dtype::kBool && !holds_integers<int8_t>(array, -1, 2, 0)) {
    return "it has bytes other than 0 and 1";
  }
  return test_floats(array, [&](auto word) { return why_not_floats<decltype(word)>(array); });
}

}  // namespace aclshim
