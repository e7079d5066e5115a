// How the words of one Philox block become values. This is a stable format: see
// docs/reference/random-numbers.md before changing any arithmetic.
//
// A distribution is built from the task when it runs, and gives each value as kValueBits bits.
#pragma once

#include <cmath>
#include <cstdint>
#include <type_traits>

#include "core/random/double_distributions.h"
#include "core/random/parameters.h"
#include "core/random/rounding.h"
#include "core/tasks/random.h"
#include "core/types/host_device.h"

namespace acl_shim::random {

// A distribution that turns each word into one value of type Real.
template <typename Real>
struct RealPerWord {
  using Value = BitsOf<Real>;
  static constexpr unsigned kValueBits = 8 * sizeof(Value);
  static constexpr unsigned kValuesPerBlock = 4;
};

class DropoutMask {
 public:
  using Value = std::uint32_t;
  static constexpr unsigned kValueBits = 1;
  static constexpr unsigned kValuesPerBlock = 4;

  ACL_SHIM_HOST_DEVICE explicit DropoutMask(const RandomTask& task) {
    const float ratio = read_real(task.first, task.type);
    keep_ = ratio < 1 ? 1 : 0;
    threshold_ = ratio > 0 && ratio < 1 ? static_cast<std::uint32_t>(ceilf(ratio * 0x1p32F)) : 0;
  }

  ACL_SHIM_HOST_DEVICE void draw(const Block& block, Value* values) const {
    for (unsigned i = 0; i < kValuesPerBlock; ++i) {
      values[i] = block.words[i] >= threshold_ ? keep_ : 0;
    }
  }

 private:
  std::uint32_t threshold_;
  Value keep_;  // 0 for a ratio of 1, whose threshold would need 33 bits.
};

template <typename Real>
class UniformReal : public RealPerWord<Real> {
 public:
  ACL_SHIM_HOST_DEVICE explicit UniformReal(const RandomTask& task) {
    const float min = read_real<Real>(task.first);
    const float max = read_real<Real>(task.second);
    const bool halve = !is_finite(max - min);
    scale_ = halve ? 2.0F : 1.0F;
    base_ = halve ? min * 0.5F : min;
    width_ = (halve ? max * 0.5F : max) - base_;
    largest_ = min < max ? previous(max) : min;
    if (!(is_finite(min) && is_finite(max) && min <= max)) {
      largest_ = not_a_number();
    }
  }

  ACL_SHIM_HOST_DEVICE void draw(const Block& block, BitsOf<Real>* values) const {
    for (unsigned i = 0; i < 4; ++i) {
      const float unit = static_cast<float>(block.words[i] >> 8) * 0x1p-24F;
      const float value = scale_ * fmaf(width_, unit, base_);
      // Rounding down gives each 16-bit value the whole interval above it, and never reaches max.
      values[i] = round_down<Real>(value < largest_ ? value : largest_);
    }
  }

 private:
  float scale_;
  float base_;
  float width_;
  float largest_;
};

// Scales a fraction of twice the result's width, so it needs neither a division nor a retry.
template <typename Unsigned>
class UniformInteger {
 public:
  using Value = Unsigned;
  static constexpr unsigned kValueBits = 8 * sizeof(Value);
  static constexpr unsigned kValuesPerBlock = 64 / kValueBits;

  ACL_SHIM_HOST_DEVICE explicit UniformInteger(const RandomTask& task)
      : min_(read_bits<Value>(task.first)) {
    const auto max = read_bits<Value>(task.second);
    // Flipping the sign bit orders signed values as unsigned ones.
    const bool is_signed = task.type == ACL_INT32 || task.type == ACL_INT64;
    const Value flip = is_signed ? Value{1} << (kValueBits - 1) : 0;
    span_ = (min_ ^ flip) < (max ^ flip) ? max - min_ : 0;
  }

  ACL_SHIM_HOST_DEVICE void draw(const Block& block, Value* values) const {
    const std::uint32_t* words = block.words;
    if constexpr (kValueBits == 32) {
      values[0] = scale<std::uint64_t>(words[0], words[1]);
      values[1] = scale<std::uint64_t>(words[2], words[3]);
    } else {
      values[0] =
          scale<__uint128_t>(Value{words[1]} << 32 | words[0], Value{words[3]} << 32 | words[2]);
    }
  }

 private:
  template <typename Wide>
  ACL_SHIM_HOST_DEVICE Value scale(Value low, Value high) const {
    const Wide product = Wide{high} * span_ + (Wide{low} * span_ >> kValueBits);
    return min_ + static_cast<Value>(product >> kValueBits);
  }

  Value min_;
  Value span_;
};

// The parameters of either normal. Bad ones make the mean NaN, and with it every value.
struct Moments {
  float mean;
  float stddev;
};

template <typename Real>
ACL_SHIM_HOST_DEVICE Moments read_moments(const RandomTask& task) {
  const auto read = [&](const RandomParameter& parameter) {
    return task.has_float_moments ? read_real<float>(parameter) : read_real<Real>(parameter);
  };
  const float mean = read(task.first);
  const float stddev = read(task.second);
  const bool valid = is_finite(mean) && is_finite(stddev) && stddev >= 0;
  return {valid ? mean : not_a_number(), stddev};
}

// sqrt(-2 ln unit), for 0 < unit <= 1.
ACL_SHIM_HOST_DEVICE float normal_radius(float unit) {
#ifdef __CUDA_ARCH__
  // logf and sqrtf would make the kernel slower than memory. The fast logarithm has a small
  // absolute error, which the root magnifies when unit is close to 1, so a series takes over there.
  float log2_unit;
  asm("lg2.approx.ftz.f32 %0, %1;" : "=f"(log2_unit) : "f"(unit));
  const float gap = 1.0F - unit;
  const float square = gap < 0x1p-7F ? gap * (2.0F + gap * (1.0F + gap * (2.0F / 3.0F)))
                                     : -2.0F * 0.693147181F * log2_unit;
  float radius;
  asm("sqrt.approx.ftz.f32 %0, %1;" : "=f"(radius) : "f"(square));
  return radius;
#else
  return sqrtf(-2.0F * logf(unit));
#endif
}

// Box-Muller.
template <typename Real>
class Normal : public RealPerWord<Real> {
 public:
  ACL_SHIM_HOST_DEVICE explicit Normal(const RandomTask& task)
      : moments_(read_moments<Real>(task)) {}

  ACL_SHIM_HOST_DEVICE void draw(const Block& block, BitsOf<Real>* values) const {
    constexpr float kRadiansPerStep = 3.14159265358979F * 0x1p-31F;
    for (unsigned i = 0; i < 4; i += 2) {
      const float unit = fmaf(static_cast<float>(block.words[i]), 0x1p-32F, 0x1p-33F);
      const float radius = normal_radius(unit);
      // A GPU's sine and cosine instructions are accurate between -pi and pi.
      const float angle =
          static_cast<float>(static_cast<std::int32_t>(block.words[i + 1])) * kRadiansPerStep;
#ifdef __CUDA_ARCH__
      values[i] = place(radius * __cosf(angle));
      values[i + 1] = place(radius * __sinf(angle));
#else
      values[i] = place(radius * cosf(angle));
      values[i + 1] = place(radius * sinf(angle));
#endif
    }
  }

 private:
  ACL_SHIM_HOST_DEVICE BitsOf<Real> place(float deviations) const {
    return round_to_nearest<Real>(fmaf(moments_.stddev, deviations, moments_.mean));
  }

  Moments moments_;
};

// The z in [-2, 2] for which erf(z / sqrt 2) = t * erf(sqrt 2). The C library has no inverse of
// erf, and this range needs no tail: z / t is a Chebyshev fit in log2(1 - (t * erf(sqrt 2))^2),
// off by less than 7e-7.
ACL_SHIM_HOST_DEVICE float truncated_normal_quantile(float t) {
  constexpr float kMassSquared = 0.911069746F;
  const float rest = fmaf(-kMassSquared * t, t, 1.0F);
#ifdef __CUDA_ARCH__
  const float w = __log2f(rest);
#else
  const float w = log2f(rest);
#endif
  float ratio = -6.8209949e-06F;
  ratio = ratio * w - 2.00214082e-05F;
  ratio = ratio * w + 0.00109112739F;
  ratio = ratio * w + 0.00752633413F;
  ratio = ratio * w - 0.217073928F;
  ratio = ratio * w + 1.19628855F;
  return ratio * t;
}

// Inverts the distribution function, so that every value takes exactly one word.
template <typename Real>
class TruncatedNormal : public RealPerWord<Real> {
 public:
  ACL_SHIM_HOST_DEVICE explicit TruncatedNormal(const RandomTask& task)
      : moments_(read_moments<Real>(task)),
        lowest_(-upper_bound(-moments_.mean, moments_.stddev)),
        highest_(upper_bound(moments_.mean, moments_.stddev)) {}

  ACL_SHIM_HOST_DEVICE void draw(const Block& block, BitsOf<Real>* values) const {
    for (unsigned i = 0; i < 4; ++i) {
      const float t = fmaf(static_cast<float>(block.words[i] >> 8), 0x1p-23F, 0x1p-24F - 1.0F);
      const float value = fmaf(moments_.stddev, truncated_normal_quantile(t), moments_.mean);
      values[i] = round_to_nearest<Real>(fminf(fmaxf(value, lowest_), highest_));
    }
  }

 private:
  // Bounds that are themselves values of type Real, so that rounding cannot cross them.
  static ACL_SHIM_HOST_DEVICE float upper_bound(float mean, float stddev) {
    return is_finite(mean) ? widen<Real>(round_down<Real>(add_twice_down(mean, stddev))) : mean;
  }

  Moments moments_;
  float lowest_;
  float highest_;
};

template <typename T>
struct TypeTag {
  using Type = T;
};

template <template <typename> class Family, typename Visitor>
auto visit_real_type(aclDataType type, Visitor visitor) {
  switch (type) {
    case ACL_FLOAT16: return visitor(TypeTag<Family<Float16>>{});
    case ACL_BF16: return visitor(TypeTag<Family<BFloat16>>{});
    default: return visitor(TypeTag<Family<float>>{});
  }
}

// Calls visitor(TypeTag<D>{}) with the distribution D of a task that the API has accepted.
template <typename Visitor>
auto visit_distribution(const RandomTask& task, Visitor visitor) {
  if (task.categories.count > 0) {
    return visitor(TypeTag<Categorical>{});
  }
  if (task.type == ACL_DOUBLE) {
    return task.distribution == Distribution::kNormal ? visitor(TypeTag<NormalDouble>{})
                                                      : visitor(TypeTag<UniformDouble>{});
  }
  switch (task.distribution) {
    case Distribution::kDropoutMask: return visitor(TypeTag<DropoutMask>{});
    case Distribution::kNormal: return visit_real_type<Normal>(task.type, visitor);
    case Distribution::kTruncatedNormal:
      return visit_real_type<TruncatedNormal>(task.type, visitor);
    case Distribution::kUniform: break;
  }
  switch (task.type) {
    case ACL_INT32:
    case ACL_UINT32: return visitor(TypeTag<UniformInteger<std::uint32_t>>{});
    case ACL_INT64:
    case ACL_UINT64: return visitor(TypeTag<UniformInteger<std::uint64_t>>{});
    default: return visit_real_type<UniformReal>(task.type, visitor);
  }
}

}  // namespace acl_shim::random
