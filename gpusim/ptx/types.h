// PTX's types and state spaces.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace gpusim::ptx {

inline constexpr int kWarpSize = 32;

// One bit for each lane of a warp.
using Mask = uint32_t;
inline constexpr Mask kAllLanes = ~Mask{0};

struct Type {
  enum Kind : uint8_t { kBits, kUnsigned, kSigned, kFloat, kBfloat, kPredicate };
  Kind kind = kBits;
  uint8_t bits = 0;      // of one element
  uint8_t elements = 1;  // 2 for the likes of f16x2

  constexpr bool is_float() const { return kind == kFloat || kind == kBfloat; }
  constexpr bool is_signed() const { return kind == kSigned; }
  constexpr uint32_t bytes() const { return bits / 8U * elements; }
  constexpr bool operator==(const Type&) const = default;
};

inline constexpr Type kB32{Type::kBits, 32};
inline constexpr Type kB64{Type::kBits, 64};
inline constexpr Type kS32{Type::kSigned, 32};
inline constexpr Type kF16{Type::kFloat, 16};
inline constexpr Type kF32{Type::kFloat, 32};
inline constexpr Type kF64{Type::kFloat, 64};
inline constexpr Type kPredicate{Type::kPredicate, 1};

enum class Space : uint8_t { kGeneric, kGlobal, kConst, kShared, kLocal, kParam, kRegister };

// Shared, local and parameter memory appear in the generic address space at these addresses.
constexpr uint64_t window_of(Space space) {
  const bool windowed = space == Space::kShared || space == Space::kLocal || space == Space::kParam;
  return windowed ? (uint64_t{0xFFFF0000} + static_cast<uint64_t>(space)) << 32 : 0;
}

constexpr Space space_of(uint64_t generic_address) {
  for (const Space space : {Space::kShared, Space::kLocal, Space::kParam}) {
    if (generic_address >> 32 == window_of(space) >> 32) {
      return space;
    }
  }
  return Space::kGlobal;
}

// Gaps around the two parts of shared memory make null pointers and overruns fault.
inline constexpr uint32_t kStaticSharedBase = 1 << 10;
inline constexpr uint32_t kMaxStaticSharedBytes = 48 << 10;
inline constexpr uint32_t kDynamicSharedBase = 64 << 10;

constexpr uint64_t low_bits(unsigned count) {
  return count >= 64 ? ~uint64_t{0} : (uint64_t{1} << count) - 1;
}

// The value of an integer register, widened to 64 bits as its type says.
constexpr uint64_t extend(uint64_t value, Type type) {
  const int unused = 64 - type.bits;
  return type.is_signed() ? static_cast<uint64_t>(static_cast<int64_t>(value << unused) >> unused)
                          : value << unused >> unused;
}

// Both take the name without its dot.
std::optional<Type> parse_type(std::string_view name);
std::optional<Space> parse_space(std::string_view name);

}  // namespace gpusim::ptx
