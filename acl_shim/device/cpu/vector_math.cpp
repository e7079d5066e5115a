// Elementary functions of floats, by glibc's vector library. They are computed in double, as its
// functions of floats may be wrong by four units in the last place.

#include <cmath>
#include <cstring>
#include <string_view>

#include "acl_shim/device/cpu/dense_math.h"
#include "core/types/half.h"

namespace acl_shim::cpu::ACL_SHIM_INSTRUCTION_SET {

#if defined(__x86_64__) && __GLIBC_MINOR__ >= 35

// The library's names follow the x86-64 vector ABI.
#if defined(__AVX512F__)
#define ACL_SHIM_VECTOR_PREFIX "_ZGVeN8v_"
constexpr int kLanes = 8;
#elif defined(__AVX2__)
#define ACL_SHIM_VECTOR_PREFIX "_ZGVdN4v_"
constexpr int kLanes = 4;
#else
#define ACL_SHIM_VECTOR_PREFIX "_ZGVbN2v_"
constexpr int kLanes = 2;
#endif

using Floats [[gnu::vector_size(kLanes * sizeof(float))]] = float;
using Doubles [[gnu::vector_size(kLanes * sizeof(double))]] = double;

// clang-format off
#define ACL_SHIM_EACH_FUNCTION(X)                                                        \
  X(acos) X(acosh) X(asin) X(asinh) X(atan) X(atanh) X(cos) X(cosh) X(erf) X(erfc) X(exp) \
  X(exp2) X(expm1) X(log) X(log10) X(log1p) X(log2) X(sin) X(sinh) X(tan) X(tanh)
// clang-format on

#define ACL_SHIM_DECLARE(name) Doubles vector_##name(Doubles) asm(ACL_SHIM_VECTOR_PREFIX #name);
ACL_SHIM_EACH_FUNCTION(ACL_SHIM_DECLARE)

namespace {

Doubles sigmoid(Doubles x) { return 1 / (1 + vector_exp(-x)); }
Doubles cube(Doubles x) { return x * x * x; }

template <Doubles (*kFunction)(Doubles)>
void apply(std::byte* to, const std::byte* from, std::int64_t count) {
  const auto step = [&](std::size_t size) {
    Floats x{};
    std::memcpy(&x, from, size);
    x = __builtin_convertvector(kFunction(__builtin_convertvector(x, Doubles)), Floats);
    const auto nans = (x != x) & static_cast<std::int32_t>(math::kFloatNan);
    x = x != x ? reinterpret_cast<Floats>(nans) : x;
    std::memcpy(to, &x, size);
  };
  for (; count >= kLanes; count -= kLanes, to += sizeof(Floats), from += sizeof(Floats)) {
    step(sizeof(Floats));
  }
  if (count > 0) {
    step(count * sizeof(float));
  }
}

}  // namespace

Activations::Loop vector_function(std::string_view name) {
#define ACL_SHIM_CHOOSE(function) name == #function ? apply<vector_##function>:
  return ACL_SHIM_EACH_FUNCTION(ACL_SHIM_CHOOSE) name == "sigmoid" ? apply<sigmoid>
         : name == "cube"                                          ? apply<cube>
                                                                   : nullptr;
}

#else

Activations::Loop vector_function(std::string_view /*name*/) { return nullptr; }

#endif

}  // namespace acl_shim::cpu::ACL_SHIM_INSTRUCTION_SET
