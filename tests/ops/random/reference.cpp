#include "tests/ops/random/reference.h"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <numbers>
#include <sstream>

namespace acl_test::random {
namespace {

constexpr uint32_t kMultipliers[] = {0xd2511f53, 0xcd9e8d57};
constexpr uint32_t kKeySteps[] = {0x9e3779b9, 0xbb67ae85};
constexpr int kRounds = 10;
constexpr Number kToleranceInStddevs = 1e-5L;

uint32_t round_key(uint64_t seed, int half, int round) {
  return static_cast<uint32_t>(seed >> (32 * half)) + round * kKeySteps[half];
}

uint32_t high_product(uint32_t a, uint32_t b) { return uint64_t{a} * b >> 32; }

// Newton's iteration for the inverse of an odd number modulo 2^32.
uint32_t inverse(uint32_t odd) {
  uint32_t result = odd;
  while (result * odd != 1) {
    result *= 2 - odd * result;
  }
  return result;
}

unsigned words_per_value(const Request& request) {
  const Type& type = type_of(request.type);
  return type.is_real() ? 1 : type.bytes / 2;
}

Number uniform_real(const Request& request, uint32_t word) {
  const auto min = static_cast<float>(request.first);
  const auto max = static_cast<float>(request.second);
  const float unit = std::ldexp(static_cast<float>(word >> 8), -24);
  const float value = std::isinf(max - min) ? 2 * std::fma(max / 2 - min / 2, unit, min / 2)
                                            : std::fma(max - min, unit, min);
  return type_of(request.type).floor(std::min(value, std::nextafter(max, min)));
}

// Long multiplication of the span by the fraction 0.words, least significant word first.
Number uniform_integer(const Request& request, const uint32_t* words) {
  const auto span = static_cast<uint64_t>(request.second - request.first);
  __uint128_t carry = 0;
  for (unsigned i = 0; i < words_per_value(request); ++i) {
    carry = (carry + __uint128_t{span} * words[i]) >> 32;
  }
  return request.first + static_cast<uint64_t>(carry);
}

Number normal(const Request& request, const Block& block, unsigned position) {
  const unsigned pair = position - position % 2;
  const double unit = std::fma(static_cast<float>(block[pair]), 0x1p-32F, 0x1p-33F);
  const double angle = 2 * std::numbers::pi * std::ldexp(block[pair + 1], -32);
  const double turn = position == pair ? std::cos(angle) : std::sin(angle);
  return request.first + request.second * std::sqrt(-2 * std::log(unit)) * turn;
}

Number truncated_normal(const Request& request, uint32_t word) {
  const double unit = std::ldexp((word >> 8) + 0.5, -24);
  const double probability = std::lerp(normal_cdf(-2), normal_cdf(2), unit);
  double z = 0;
  for (int bit = 0; bit < 32; ++bit) {
    z += std::ldexp(normal_cdf(z) < probability ? 1 : -1, -bit);
  }
  const Type& type = type_of(request.type);
  return std::clamp(request.first + request.second * z,
                    -type.floor(2 * request.second - request.first),
                    type.floor(2 * request.second + request.first));
}

Number expected_value(const Request& request, Counter start, uint64_t index) {
  const uint64_t word = index * words_per_value(request);
  const Block block = philox(start + word / 4, request.seed);
  const unsigned position = word % 4;
  switch (request.function) {
    case kMask: return std::ldexp(block[position], -32) >= request.first ? 1 : 0;
    case kNormal: return normal(request, block, position);
    case kTruncated: return truncated_normal(request, block[position]);
    case kUniform: break;
  }
  return type_of(request.type).is_real() ? uniform_real(request, block[position])
                                         : uniform_integer(request, &block[position]);
}

Number tolerance(const Request& request, Number value) {
  if (request.function == kMask || request.function == kUniform) {
    return 0;
  }
  // The library rounds to FLOAT, and from there to a 16-bit type.
  const Number second_rounding =
      request.type == ACL_FLOAT ? 0 : type_of(request.type).spacing(value);
  return kToleranceInStddevs * request.second +
         (type_of(ACL_FLOAT).spacing(value) + second_rounding) / 2;
}

const char* function_name(aclrtRandomNumFuncType function) {
  constexpr const char* kNames[] = {"Mask", "Uniform", "Normal", "Truncated"};
  return kNames[function];
}

}  // namespace

Counter to_counter(const Block& words) {
  Counter counter = 0;
  for (int i = 0; i < 4; ++i) {
    counter |= Counter{words[i]} << (32 * i);
  }
  return counter;
}

Block philox(Counter counter, uint64_t seed) {
  Block x;
  for (int i = 0; i < 4; ++i) {
    x[i] = static_cast<uint32_t>(counter >> (32 * i));
  }
  for (int round = 0; round < kRounds; ++round) {
    x = {high_product(kMultipliers[1], x[2]) ^ x[1] ^ round_key(seed, 0, round),
         kMultipliers[1] * x[2],
         high_product(kMultipliers[0], x[0]) ^ x[3] ^ round_key(seed, 1, round),
         kMultipliers[0] * x[0]};
  }
  return x;
}

Counter counter_that_gives(const Block& block, uint64_t seed) {
  Block x = block;
  for (int round = kRounds - 1; round >= 0; --round) {
    const uint32_t first = x[3] * inverse(kMultipliers[0]);
    const uint32_t third = x[1] * inverse(kMultipliers[1]);
    x = {first, x[0] ^ high_product(kMultipliers[1], third) ^ round_key(seed, 0, round), third,
         x[2] ^ high_product(kMultipliers[0], first) ^ round_key(seed, 1, round)};
  }
  return to_counter(x);
}

Request Request::with_count(uint64_t new_count) const {
  Request copy = *this;
  copy.count = new_count;
  return copy;
}

size_t Request::element_bytes() const { return function == kMask ? 1 : type_of(type).bytes; }

size_t Request::result_bytes() const {
  return function == kMask ? (count + 7) / 8 : count * element_bytes();
}

uint64_t Request::blocks() const { return (count * words_per_value(*this) + 3) / 4; }

std::ostream& operator<<(std::ostream& out, const Request& request) {
  return out << function_name(request.function) << ' ' << type_of(request.type).name << " ("
             << request.first << ", " << request.second << ") x " << request.count;
}

std::string test_name(const testing::TestParamInfo<Request>& info) {
  return std::string(function_name(info.param.function)) + type_of(info.param.type).name;
}

std::vector<Request> every_kind() {
  std::vector<Request> requests;
  for (aclDataType type : kRealTypes) {
    requests.push_back({kMask, type, type_of(type).floor(0.4L)});
    requests.push_back({kUniform, type, -1.25, 5.5});
    requests.push_back({kNormal, type, 3, 2});
    requests.push_back({kTruncated, type, -1, 1.5});
  }
  requests.push_back({kUniform, ACL_INT32, -1000000000, 2000000011});
  requests.push_back({kUniform, ACL_UINT32, 7, 3000000019});
  requests.push_back({kUniform, ACL_INT64, -0x1p62L - 5, 0x1.8p62L + 3});
  requests.push_back({kUniform, ACL_UINT64, 11, 0x1.8p63L + 1});
  return requests;
}

double normal_cdf(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

testing::AssertionResult follows_stream(const Numbers& actual, const Request& request,
                                        Counter start) {
  if (actual.size() != request.count) {
    return testing::AssertionFailure() << request << ": got " << actual.size() << " values";
  }
  for (uint64_t i = 0; i < request.count; ++i) {
    const Number expected = expected_value(request, start, i);
    const Number allowed = tolerance(request, std::max(std::fabs(expected), std::fabs(actual[i])));
    if (!std::isfinite(actual[i]) || std::fabs(actual[i] - expected) > allowed) {
      std::ostringstream text;
      text << std::setprecision(20) << request << ": value " << i << " is " << actual[i]
           << "; expected " << expected << " within " << allowed;
      return testing::AssertionFailure() << text.str();
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace acl_test::random
