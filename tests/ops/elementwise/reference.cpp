#include "tests/ops/elementwise/reference.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <sstream>
#include <stdexcept>
#include <string>

namespace acl_test::reference {
namespace {

static_assert(std::numeric_limits<long double>::digits >= 64);

constexpr long double kInfinity = std::numeric_limits<long double>::infinity();
constexpr long double kNan = std::numeric_limits<long double>::quiet_NaN();

// PyTorch's table, extended to the wide unsigned types. Rows and columns follow kTypes.
constexpr std::array<const char*, kTypes.size()> kPromotions = {
    "bool u8   u16  u32  u64  i8   i16  i32  i64  f16  bf16 f32  f64  c64  c128",
    "u8   u8   u16  u32  u64  i16  i16  i32  i64  f16  bf16 f32  f64  c64  c128",
    "u16  u16  u16  u32  u64  i32  i32  i32  i64  f16  bf16 f32  f64  c64  c128",
    "u32  u32  u32  u32  u64  i64  i64  i64  i64  f16  bf16 f32  f64  c64  c128",
    "u64  u64  u64  u64  u64  -    -    -    -    f16  bf16 f32  f64  c64  c128",
    "i8   i16  i32  i64  -    i8   i16  i32  i64  f16  bf16 f32  f64  c64  c128",
    "i16  i16  i32  i64  -    i16  i16  i32  i64  f16  bf16 f32  f64  c64  c128",
    "i32  i32  i32  i64  -    i32  i32  i32  i64  f16  bf16 f32  f64  c64  c128",
    "i64  i64  i64  i64  -    i64  i64  i64  i64  f16  bf16 f32  f64  c64  c128",
    "f16  f16  f16  f16  f16  f16  f16  f16  f16  f16  f32  f32  f64  c64  c128",
    "bf16 bf16 bf16 bf16 bf16 bf16 bf16 bf16 bf16 f32  bf16 f32  f64  c64  c128",
    "f32  f32  f32  f32  f32  f32  f32  f32  f32  f32  f32  f32  f64  c64  c128",
    "f64  f64  f64  f64  f64  f64  f64  f64  f64  f64  f64  f64  f64  c128 c128",
    "c64  c64  c64  c64  c64  c64  c64  c64  c64  c64  c64  c64  c128 c64  c128",
    "c128 c128 c128 c128 c128 c128 c128 c128 c128 c128 c128 c128 c128 c128 c128",
};

long double power_of_two(int exponent) { return std::ldexp(1.0L, exponent); }

size_t part_size(const Type& type) {
  return type.kind == Kind::kComplex ? type.size / 2 : type.size;
}

int part_bits(const Type& type) { return 8 * static_cast<int>(part_size(type)); }

int exponent_bias(const Type& type) {
  return (1 << (part_bits(type) - type.fraction_bits - 2)) - 1;
}

long double lowest_integer(const Type& type) {
  return type.is_signed ? -power_of_two(part_bits(type) - 1) : 0;
}

long double highest_integer(const Type& type) {
  return lowest_integer(type) + (power_of_two(part_bits(type)) - 1);
}

uint64_t modulo_2_64(long double whole) {
  return whole < 0 ? 0 - static_cast<uint64_t>(-whole) : static_cast<uint64_t>(whole);
}

long double decode_part(const Type& type, const uint8_t* bytes) {
  uint64_t bits = 0;
  std::memcpy(&bits, bytes, part_size(type));
  const uint64_t sign_bit = uint64_t{1} << (part_bits(type) - 1);
  const bool negative = type.is_signed && bits >= sign_bit;
  if (type.kind == Kind::kBool) {
    return bits != 0 ? 1 : 0;
  }
  if (type.kind == Kind::kInteger) {
    return static_cast<long double>(bits) - (negative ? power_of_two(part_bits(type)) : 0);
  }
  const uint64_t one = uint64_t{1} << type.fraction_bits;
  const auto exponent = static_cast<int>(bits % sign_bit / one);
  long double magnitude = bits % one == 0 ? HUGE_VALL : std::nanl("");
  if (exponent <= 2 * exponent_bias(type)) {
    magnitude = std::ldexp(static_cast<long double>(bits % one + (exponent > 0 ? one : 0)),
                           std::max(exponent, 1) - exponent_bias(type) - type.fraction_bits);
  }
  return negative ? -magnitude : magnitude;
}

uint64_t encode_part(const Type& type, long double value) {
  if (type.kind < Kind::kFloat) {
    return type.kind == Kind::kBool ? static_cast<uint64_t>(value != 0) : modulo_2_64(value);
  }
  const uint64_t sign_bit = uint64_t{1} << (part_bits(type) - 1);
  if (std::isnan(value)) {
    return sign_bit - 1;
  }
  const int bias = exponent_bias(type);
  uint64_t bits = static_cast<uint64_t>(2 * bias + 1) << type.fraction_bits;
  if (const long double magnitude = std::abs(value); magnitude < power_of_two(bias + 1)) {
    const int exponent = std::max(std::ilogb(magnitude), 1 - bias);
    const long double units = std::rint(std::ldexp(magnitude, type.fraction_bits - exponent));
    bits = (static_cast<uint64_t>(exponent + bias - 1) << type.fraction_bits) +
           static_cast<uint64_t>(units);
  }
  return bits + (std::signbit(value) ? sign_bit : 0);
}

Value rounded(aclDataType type, Value value) { return decode(type, encode(type, value).data()); }

template <typename Real>
Value fused_add(Value self, Value other, Value alpha) {
  const auto fma = [](long double a, long double b, long double c) {
    return std::fma(static_cast<Real>(a), static_cast<Real>(b), static_cast<Real>(c));
  };
  if (alpha.imag != 0) {
    self = {fma(-alpha.imag, other.imag, self.real), fma(alpha.imag, other.real, self.imag)};
  }
  return {fma(alpha.real, other.real, self.real), fma(alpha.real, other.imag, self.imag)};
}

long double special_part(const Type& type, int64_t index) {
  using Specials = std::array<long double, kSpecialCount>;
  if (type.kind < Kind::kFloat) {
    const long double low = lowest_integer(type);
    const long double high = highest_integer(type);
    // Those from 2049 on lie at or just past a tie of FLOAT16, BF16, FLOAT or DOUBLE.
    return Specials{
        0,      1,           -1,       2,           -2,           127,
        128,    255,         256,      257,         low,          low + 1,
        high,   high - 1,    2049,     2051,        65519,        65520,
        -65520, 0x1p24L + 1, 16777219, 0x1p53L + 1, -0x1p31L - 1, 0x1p60L + 0x1p36L + 1}[index];
  }
  const long double epsilon = power_of_two(-type.fraction_bits);
  const long double normal = power_of_two(1 - exponent_bias(type));
  const long double high = (2 - epsilon) * power_of_two(exponent_bias(type));
  return Specials{
      0,       -0.0L,   1,       -1,        1 + epsilon,      epsilon / 2,
      high,    -high,   normal,  kInfinity, normal * epsilon, -kInfinity,
      kNan,    -0.75L,  127.5L,  -129.5L,   300.25L,          65520,
      0x1p31L, 0x1p63L, 0x1p64L, -0x1p63L,  0x1.8p-24L,       1 + 0x1p-11L + 0x1p-40L}[index];
}

}  // namespace

const Type& type_of(aclDataType id) {
  for (const Type& type : kTypes) {
    if (type.id == id) {
      return type;
    }
  }
  throw std::invalid_argument("operators do not take type " + std::to_string(id));
}

aclDataType promoted(aclDataType a, aclDataType b) {
  std::istringstream row(kPromotions[&type_of(a) - kTypes.data()]);
  std::string name;
  for (const Type* column = kTypes.data(); column <= &type_of(b); ++column) {
    row >> name;
  }
  const auto* found = std::find_if(kTypes.begin(), kTypes.end(),
                                   [&](const Type& type) { return name == type.name; });
  return found == kTypes.end() ? ACL_DT_UNDEFINED : found->id;
}

Value decode(aclDataType id, const uint8_t* element) {
  const Type& type = type_of(id);
  return {decode_part(type, element),
          type.kind == Kind::kComplex ? decode_part(type, element + part_size(type)) : 0};
}

Element encode(aclDataType id, Value value) {
  const Type& type = type_of(id);
  Element element{};
  for (size_t at = 0; at < type.size; at += part_size(type)) {
    const uint64_t bits = encode_part(type, at == 0 ? value.real : value.imag);
    std::memcpy(&element[at], &bits, part_size(type));
  }
  return element;
}

Value cast(aclDataType to, aclDataType from, Value value) {
  const Type& target = type_of(to);
  if (to == ACL_BOOL) {
    return {value.real != 0 || value.imag != 0 ? 1.0L : 0.0L};
  }
  if (target.kind == Kind::kInteger && type_of(from).kind >= Kind::kFloat) {
    const Type& range = type_of(to == ACL_UINT8 ? ACL_INT64 : to);
    const long double whole = std::isnan(value.real) ? 0 : std::trunc(value.real);
    value = {std::clamp(whole, lowest_integer(range), highest_integer(range))};
  }
  const bool through_float = to == ACL_FLOAT16 || to == ACL_BF16;
  return rounded(to, through_float ? rounded(ACL_FLOAT, value) : value);
}

Value add(aclDataType type, Value self, Value other, Value alpha) {
  if (type == ACL_BOOL) {
    return {self.real != 0 || (alpha.real != 0 && other.real != 0) ? 1.0L : 0.0L};
  }
  if (type_of(type).kind == Kind::kInteger) {
    const uint64_t sum = modulo_2_64(self.real) + modulo_2_64(alpha.real) * modulo_2_64(other.real);
    return rounded(type, {static_cast<long double>(sum)});
  }
  const bool in_double = type == ACL_DOUBLE || type == ACL_COMPLEX128;
  return rounded(type, in_double ? fused_add<double>(self, other, alpha)
                                 : fused_add<float>(self, other, alpha));
}

Element special_element(aclDataType id, int64_t index) {
  const Type& type = type_of(id);
  // As bytes, the integers give BOOL true values other than 1.
  return encode(id == ACL_BOOL ? ACL_UINT8 : id,
                {special_part(type, index), special_part(type, index * 7 / 2 % kSpecialCount)});
}

Element random_element(aclDataType id, std::mt19937_64& random) {
  const Type& type = type_of(id);
  if (type.size == 1 && random() % 2 == 0 && !type.is_signed) {
    return {};  // Conditions are false half of the time.
  }
  if (random() % 16 == 0) {
    return special_element(id, static_cast<int64_t>(random() % kSpecialCount));
  }
  // Floats of like size, so that sums have to round.
  const auto part = [&] {
    const auto whole = static_cast<long double>(static_cast<int64_t>(random()));
    return type.kind < Kind::kFloat ? whole : whole * 0x1p-58L;
  };
  return encode(id == ACL_BOOL ? ACL_UINT8 : id, {part(), part()});
}

}  // namespace acl_test::reference
