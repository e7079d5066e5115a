#include <algorithm>
#include <functional>

#include "gpusim/tests/instruction_test.cuh"

namespace gpusim::test {

using s16 = int16_t;
using u16 = uint16_t;
using s32 = int32_t;
using u32 = uint32_t;
using s64 = int64_t;
using u64 = uint64_t;
using s128 = __int128_t;
using u128 = __uint128_t;

// A word built one bit at a time, as PTX's manual defines the bit instructions.
template <class Bit>
u64 by_bit(unsigned width, Bit bit) {
  u64 word = 0;
  for (unsigned index = 0; index < width; ++index) {
    word |= u64{(bit(index) & 1) != 0} << index;
  }
  return word;
}

u64 extract(u64 a, unsigned width, bool is_signed, unsigned start, unsigned length) {
  const u64 sign = is_signed && length > 0 ? a >> std::min(start + length - 1, width - 1) : 0;
  return by_bit(
      width, [&](unsigned i) { return i < length && start + i < width ? a >> (start + i) : sign; });
}

u32 permute(u32 a, u32 b, u32 c) {
  return by_bit(32, [&](unsigned i) {
    const u32 selector = c >> (i / 8 * 4);
    return (selector & 4 ? b : a) >> (selector % 4 * 8 + (selector & 8 ? 7 : i % 8));
  });
}

template <class T>
T saturate(long double value) {
  using Limits = std::numeric_limits<T>;
  return std::isnan(value) ? 0 : T(std::clamp<long double>(value, Limits::min(), Limits::max()));
}

float flush(float value) { return std::fpclassify(value) == FP_SUBNORMAL ? value * 0 : value; }

float lesser(float a, float b) {
  return a == b ? (std::signbit(a) ? a : b) : std::isnan(a) ? b : b < a ? b : a;
}

template <class T>
T fused(T a, T b, T c) {
  return std::fma(a, b, c);
}

template <class To, class From>
To convert(From value) {
  return static_cast<To>(value);
}

// clang-format off
INSTRUCTION_TEST(Add16, u16, u16, "add.u16 h, ha, hb", a + b)
INSTRUCTION_TEST(Sub64, u64, u64, "sub.s64 d, da, db", a - b)
INSTRUCTION_TEST(AddSat, s32, s32, "add.sat.s32 r, ra, rb", saturate<s32>(s64{a} + b))
INSTRUCTION_TEST(MadLo, u32, u32, "mad.lo.s32 r, ra, rb, rc", a * b + c)
INSTRUCTION_TEST(MulHi16, s16, s16, "mul.hi.s16 h, ha, hb", a * b >> 16)
INSTRUCTION_TEST(MulHi32, u32, u32, "mul.hi.u32 r, ra, rb", u64{a} * b >> 32)
INSTRUCTION_TEST(MulHiS64, s64, s64, "mul.hi.s64 d, da, db", s128{a} * b >> 64)
INSTRUCTION_TEST(MadHiU64, u64, u64, "mad.hi.u64 d, da, db, dc", (u128{a} * b >> 64) + c)
INSTRUCTION_TEST(MulWide, s64, s32, "mul.wide.s32 d, ra, rb", s64{a} * b)
INSTRUCTION_TEST(MadWide, u32, u32, "mad.wide.u16 r, ha, hb, rc", (a & 0xFFFF) * (b & 0xFFFF) + c)
INSTRUCTION_TEST(Mul24, u32, u32, "mul24.hi.u32 r, ra, rb", u64{a & 0xFFFFFF} * (b & 0xFFFFFF) >> 16)
INSTRUCTION_TEST(AddCarry, u64, u64, "add.cc.u64 d, da, db; addc.u64 d, dc, 0", c + (a + b < a))
INSTRUCTION_TEST(SubBorrow, u32, u32, "sub.cc.u32 r, ra, rb; subc.u32 r, rc, 0", c - (a < b))
INSTRUCTION_TEST(MadCarry, u32, u32, "mad.lo.cc.u32 r, ra, rb, rc; madc.hi.u32 r, ra, rb, 0", (u64{a} * b + c) >> 32)
INSTRUCTION_TEST(Div, s32, s32, "setp.ne.s32 p, rb, 0; @p div.s32 r, ra, rb", b == 0 ? 0 : s64{a} / b)
INSTRUCTION_TEST(Rem, s64, s64, "setp.ne.s64 p, db, 0; @p rem.s64 d, da, db", b == 0 ? 0 : s128{a} % b)
INSTRUCTION_TEST(DivUnsigned, u64, u64, "or.b64 db, db, 1; div.u64 d, da, db", a / (b | 1))
INSTRUCTION_TEST(MinMax, s32, s32, "min.s32 r, ra, rb; max.u32 r, r, rc", std::max<u32>(std::min(a, b), c))
INSTRUCTION_TEST(Abs, s16, s16, "abs.s16 h, ha", std::abs(a))
INSTRUCTION_TEST(Sad, u32, u32, "sad.u32 r, ra, rb, rc", c + (a < b ? b - a : a - b))
INSTRUCTION_TEST(Dp4a, u32, u32, "dp4a.s32.u32 r, ra, rb, rc", c + int8_t(a) * uint8_t(b) + int8_t(a >> 8) * uint8_t(b >> 8) + int8_t(a >> 16) * uint8_t(b >> 16) + int8_t(a >> 24) * uint8_t(b >> 24))

INSTRUCTION_TEST(Shl, u32, u32, "shl.b32 r, ra, rb", b > 31 ? 0 : a << b)
INSTRUCTION_TEST(ShrSigned, s32, s32, "shr.s32 r, ra, rb", a >> std::min<u32>(b, 31))
INSTRUCTION_TEST(ShrAfterOverflow, u32, u32, "mul.lo.u32 r, ra, rb; shr.u32 r, r, 7", a * b >> 7)
INSTRUCTION_TEST(ShfLeft, u32, u32, "shf.l.wrap.b32 r, ra, rb, rc", c % 32 == 0 ? b : b << c % 32 | a >> (32 - c % 32))
INSTRUCTION_TEST(ShfRight, u32, u32, "shf.r.clamp.b32 r, ra, rb, rc", c == 0 ? a : c > 31 ? b : a >> c | b << (32 - c))
INSTRUCTION_TEST(VshrAdd, u32, u32, "vshr.u32.u32.u32.clamp.add r, ra, rb, rc", (b > 31 ? 0 : a >> b) + c)
INSTRUCTION_TEST(Lop3, u32, u32, "lop3.b32 r, ra, rb, rc, 0x1A", ((a & b) | c) ^ a)
INSTRUCTION_TEST(Prmt, u32, u32, "prmt.b32 r, ra, rb, rc", permute(a, b, c))
INSTRUCTION_TEST(BfeSigned, u32, u32, "bfe.s32 r, ra, rb, rc", extract(a, 32, true, b & 255, c & 255))
INSTRUCTION_TEST(Bfe64, u64, u64, "bfe.u64 d, da, rb, rc", extract(a, 64, false, b & 255, c & 255))
INSTRUCTION_TEST(Bfi, u32, u32, "bfi.b32 r, ra, rb, rc, 9", by_bit(32, [&](u32 i) { return i - (c & 255) < 9 ? a >> (i - (c & 255)) : b >> i; }))
INSTRUCTION_TEST(Popc, u32, u64, "popc.b64 r, da", __builtin_popcountll(a))
INSTRUCTION_TEST(Clz, u32, u32, "clz.b32 r, ra", a == 0 ? 32 : __builtin_clz(a))
INSTRUCTION_TEST(Brev, u32, u32, "brev.b32 r, ra", by_bit(32, [&](u32 i) { return a >> (31 - i); }))
INSTRUCTION_TEST(Bfind, s32, s32, "bfind.s32 r, ra", 30 - __builtin_clrsb(a))
INSTRUCTION_TEST(PackUnpack, u64, u64, "mov.b64 {r, rc}, da; mov.b64 d, {rc, r}", a << 32 | a >> 32)

INSTRUCTION_TEST(SetpPair, u32, s32, "setp.ne.s32 p, rc, 0; setp.lt.and.s32 p|q, ra, rb, !p; selp.u32 r, 1, 0, p; @q mov.u32 r, 2", c != 0 ? 0 : a < b ? 1 : 2)
INSTRUCTION_TEST(SetUnsigned, s32, u64, "set.hs.s32.u64 r, da, db", a >= b ? -1 : 0)
INSTRUCTION_TEST(SetUnordered, float, float, "set.ltu.f32.f32 r, ra, rb", !(a >= b))
INSTRUCTION_TEST(SetOrdered, s32, double, "set.ne.s32.f64 r, da, db", std::islessgreater(a, b) ? -1 : 0)
INSTRUCTION_TEST(SetNan, s32, float, "set.nan.s32.f32 r, ra, rb", std::isunordered(a, b) ? -1 : 0)
INSTRUCTION_TEST(SetHalf, half, half, "set.geu.f16.f16 h, ha, hb", half(float(a) < float(b) ? 0.f : 1.f))
INSTRUCTION_TEST(Slct, float, float, "slct.f32.f32 r, ra, rb, rc", c >= 0 ? a : b)
INSTRUCTION_TEST(Testp, u32, double, "testp.subnormal.f64 p, da; selp.u32 r, 1, 0, p", std::fpclassify(a) == FP_SUBNORMAL)
INSTRUCTION_TEST(Copysign, float, float, "copysign.f32 r, ra, rb", std::copysign(b, a))

INSTRUCTION_TEST(AddFloat, float, float, "add.f32 r, ra, rb", a + b)
INSTRUCTION_TEST(AddDown, float, float, "add.rm.f32 r, ra, rb", rounded(FE_DOWNWARD, std::plus<float>(), a, b))
INSTRUCTION_TEST(AddFlushed, float, float, "add.rp.ftz.f32 r, ra, rb", flush(rounded(FE_UPWARD, std::plus<float>(), flush(a), flush(b))))
INSTRUCTION_TEST(MulSaturated, float, float, "mul.sat.f32 r, ra, rb", a * b > 0 ? std::min(a * b, 1.f) : 0)
INSTRUCTION_TEST(DivZero, double, double, "div.rz.f64 d, da, db", rounded(FE_TOWARDZERO, std::divides<double>(), a, b))
INSTRUCTION_TEST(Fma, float, float, "fma.rn.f32 r, ra, rb, rc", std::fma(a, b, c))
INSTRUCTION_TEST(FmaFlushed, float, float, "fma.rn.ftz.f32 r, ra, rb, rc", flush(std::fma(flush(a), flush(b), flush(c))))
// The product is 2^-24 (1 - 2^-46), which a double's sum with 1 + 2^-23 would round into a tie.
INSTRUCTION_TEST(FmaRoundsOnce, float, float, "fma.rn.ftz.f32 r, 0f33800001, 0f3F7FFFFE, 0f3F800001", std::fma(0x1.000002p-24f, 0x1.fffffcp-1f, 0x1.000002p0f))
INSTRUCTION_TEST(FmaUp, double, double, "fma.rp.f64 d, da, db, dc", rounded(FE_UPWARD, fused<double>, a, b, c))
INSTRUCTION_TEST(Sqrt, float, float, "sqrt.rn.f32 r, ra", std::sqrt(a))
INSTRUCTION_TEST(Rcp, double, double, "rcp.rn.f64 d, da", 1 / a)
INSTRUCTION_TEST(Min, float, float, "min.f32 r, ra, rb", lesser(a, b))
INSTRUCTION_TEST(AddHalf, half, half, "add.f16 h, ha, hb", __double2half(double{float(a)} + float(b)))
INSTRUCTION_TEST(FmaHalf, half, half, "fma.rn.f16 h, ha, hb, hc", __double2half(double{float(a)} * float(b) + float(c)))
INSTRUCTION_TEST(MulHalfPair, half, half, "mov.b32 ra, {hc, ha}; mov.b32 rb, {hc, hb}; mul.f16x2 r, ra, rb; mov.b32 {hc, h}, r", half(float(a) * float(b)))
APPROXIMATE_TEST(Ex2, float, float, 1e-6, "ex2.approx.f32 r, ra", std::exp2(a))
APPROXIMATE_TEST(Lg2, float, float, 1e-6, "lg2.approx.ftz.f32 r, ra", std::log2(flush(a)))
APPROXIMATE_TEST(Rsqrt, float, float, 1e-6, "rsqrt.approx.f32 r, ra", 1 / std::sqrt(a))
APPROXIMATE_TEST(Tanh, float, float, 1e-3, "tanh.approx.f32 r, ra", std::tanh(a))
APPROXIMATE_TEST(SinCos, float, s16, 1e-5, "cvt.rn.f32.s16 r, ha; mul.f32 r, r, 0f38800000; sin.approx.f32 r, r; cos.approx.f32 r, r", std::cos(std::sin(a / 16384.0)))

INSTRUCTION_TEST(WidenByte, s64, u16, "cvt.s64.s8 d, ha", int8_t(a))
INSTRUCTION_TEST(NarrowSaturated, u16, s64, "cvt.sat.u16.s64 h, da", saturate<u16>(a))
INSTRUCTION_TEST(FloatToInt, s32, float, "cvt.rni.s32.f32 r, ra", saturate<s32>(std::nearbyint(a)))
INSTRUCTION_TEST(FloatToUnsigned, u32, float, "cvt.rpi.u32.f32 r, ra", saturate<u32>(std::ceil(a)))
INSTRUCTION_TEST(DoubleToLong, s64, double, "cvt.rzi.s64.f64 d, da", std::isnan(a) ? INT64_MIN : saturate<s64>(std::trunc(a)))
INSTRUCTION_TEST(Floor, float, float, "cvt.rmi.f32.f32 r, ra", std::floor(a))
INSTRUCTION_TEST(IntToFloat, float, s32, "cvt.rn.f32.s32 r, ra", float(a))
INSTRUCTION_TEST(UnsignedToFloat, float, u32, "cvt.rn.f32.u32 r, ra", float(a))
INSTRUCTION_TEST(LongToFloat, float, s64, "cvt.rn.f32.s64 r, da", float(a))
INSTRUCTION_TEST(LongToHalf, half, s64, "cvt.rn.f16.s64 h, da", __double2half(double(a)))
INSTRUCTION_TEST(LongToFloatUp, float, u64, "cvt.rp.f32.u64 r, da", rounded(FE_UPWARD, convert<float, u64>, a))
INSTRUCTION_TEST(LongToDoubleDown, double, s64, "cvt.rm.f64.s64 d, da", rounded(FE_DOWNWARD, convert<double, s64>, a))
INSTRUCTION_TEST(DoubleToFloat, float, double, "cvt.rn.f32.f64 r, da", float(a))
INSTRUCTION_TEST(DoubleToFloatUp, float, double, "cvt.rp.f32.f64 r, da", rounded(FE_UPWARD, convert<float, double>, a))
INSTRUCTION_TEST(FloatToDouble, double, float, "cvt.f64.f32 d, ra", a)
INSTRUCTION_TEST(HalfToFloat, float, half, "cvt.f32.f16 r, ha", __half2float(a))
INSTRUCTION_TEST(FloatToHalf, half, float, "cvt.rn.f16.f32 h, ra", __float2half_rn(a))
INSTRUCTION_TEST(FloatToHalfZero, half, float, "cvt.rz.f16.f32 h, ra", __float2half_rz(a))
INSTRUCTION_TEST(FloatToHalfDown, half, float, "cvt.rm.f16.f32 h, ra", __float2half_rd(a))
INSTRUCTION_TEST(DoubleToHalf, half, double, "cvt.rn.f16.f64 h, da", __double2half(a))
// clang-format on

}  // namespace gpusim::test
