// Floating-point arithmetic. The approximate functions are computed accurately here.
#include <cfenv>
#include <cmath>

#include "gpusim/ptx/lanewise.h"

namespace gpusim::ptx {
namespace {

using Math = double (*)(double, double, double);

template <class T>
T minimum(T a, T b) {
  return std::isnan(a) || b < a || (a == b && std::signbit(b)) ? b : a;
}

template <class T>
T maximum(T a, T b) {
  return std::isnan(a) || b > a || (a == b && !std::signbit(b)) ? b : a;
}

// For narrow formats, whose product is exact in a double. Rounding the sum to odd keeps the
// second rounding, to nearest in the narrow format, from being a double rounding.
double narrow_fma(double a, double b, double c) {
  const double product = a * b;
  const double sum = product + c;
  const double part = sum - product;
  const double error = (product - (sum - part)) + (c - part);
  if (std::isfinite(sum) && error != 0 && (std::bit_cast<uint64_t>(sum) & 1) == 0) {
    return std::nextafter(sum, error > 0 ? INFINITY : -INFINITY);
  }
  return sum;
}

double approximate_quotient(double a, double b, double /*unused*/) {
  return std::fabs(b) > 0x1p126 ? a * std::copysign(0.0, b) : a / b;
}

Math math_of(std::string_view opcode) {
  const std::initializer_list<Named<Math>> functions = {
      {"add", [](double a, double b, double) { return a + b; }},
      {"sub", [](double a, double b, double) { return a - b; }},
      {"mul", [](double a, double b, double) { return a * b; }},
      {"div", [](double a, double b, double) { return a / b; }},
      {"fma", [](double a, double b, double c) { return std::fma(a, b, c); }},
      {"min", [](double a, double b, double) { return minimum(a, b); }},
      {"max", [](double a, double b, double) { return maximum(a, b); }},
      {"neg", [](double a, double, double) { return -a; }},
      {"abs", [](double a, double, double) { return std::fabs(a); }},
      {"rcp", [](double a, double, double) { return 1 / a; }},
      {"sqrt", [](double a, double, double) { return std::sqrt(a); }},
      {"rsqrt", [](double a, double, double) { return 1 / std::sqrt(a); }},
      {"ex2", [](double a, double, double) { return std::exp2(a); }},
      {"lg2", [](double a, double, double) { return std::log2(a); }},
      {"sin", [](double a, double, double) { return std::sin(a); }},
      {"cos", [](double a, double, double) { return std::cos(a); }},
      {"tanh", [](double a, double, double) { return std::tanh(a); }},
  };
  return by_name(opcode, functions);
}

// Any format and any modifiers, by way of double.
void compute_in_double(Warp& warp, const Instruction& instruction, Mask lanes) {
  const Type type = instruction.type;
  for_each_lane(lanes, [&](int lane) {
    uint64_t packed = 0;
    for (int shift = 0; shift < type.bits * type.elements; shift += type.bits) {
      const auto value = [&](int index) {
        return decode_float(warp.read(instruction.in[index])[lane] >> shift, type,
                            instruction.float_mode.flush);
      };
      const double a = value(0);
      const double b = value(1);
      const bool propagate_nan = instruction.flag && std::isunordered(a, b);
      const double result = propagate_nan ? NAN : instruction.math(a, b, value(2));
      packed |= encode_float(result, type, instruction.float_mode) << shift;
    }
    warp.write(instruction.out[0])[lane] = packed;
  });
}

template <class T>
Handler native(std::string_view opcode) {
  const std::initializer_list<Named<Handler>> handlers = {
      {"add", lanewise([](T a, T b) { return a + b; })},
      {"sub", lanewise([](T a, T b) { return a - b; })},
      {"mul", lanewise([](T a, T b) { return a * b; })},
      {"div", lanewise([](T a, T b) { return a / b; })},
      {"fma", lanewise([](T a, T b, T c) { return std::fma(a, b, c); })},
      {"min", lanewise([](T a, T b) { return minimum(a, b); })},
      {"max", lanewise([](T a, T b) { return maximum(a, b); })},
      {"neg", lanewise([](T a) { return -a; })},
      {"abs", lanewise([](T a) { return std::fabs(a); })},
  };
  const Handler handler = by_name(opcode, handlers);
  return handler == nullptr ? compute_in_double : handler;
}

Word copy_sign(const Instruction& self, Word sign, Word value) {
  const Word magnitude = low_bits(self.type.bits - 1);
  return (sign & ~magnitude) | (value & magnitude);
}

void run_with_rounding(Warp& warp, const Instruction& instruction, Mask lanes) {
  static constexpr std::array kModes = {FE_TONEAREST, FE_TOWARDZERO, FE_DOWNWARD, FE_UPWARD};
  std::fesetround(kModes.at(static_cast<size_t>(instruction.float_mode.rounding)));
  instruction.inner(warp, instruction, lanes);
  std::fesetround(FE_TONEAREST);
}

void test_property(Warp& warp, const Instruction& instruction, Mask lanes) {
  const Mask result = lanes_where(lanes, [&](int lane) {
    const uint64_t bits = warp.read(instruction.in[0])[lane];
    const double value = decode_float(bits, instruction.type);
    const bool subnormal = value != 0 && decode_float(bits, instruction.type, true) == 0;
    // PTX counts zero as normal.
    const std::array answers = {std::isfinite(value),
                                std::isinf(value),
                                !std::isnan(value),
                                std::isnan(value),
                                std::isfinite(value) && !subnormal,
                                subnormal};
    return answers.at(instruction.mode);
  });
  warp.write_predicate(instruction.out[0], lanes, result);
}

}  // namespace

Handler with_rounding(Instruction& instruction, Handler handler) {
  instruction.inner = handler;
  return instruction.float_mode.rounding == Rounding::kNearest ? handler : run_with_rounding;
}

Handler decode_float_arithmetic(Decoder& decoder, Instruction& instruction) {
  const std::string_view opcode = decoder.is("mad") ? "fma" : decoder.opcode();
  instruction.math = math_of(opcode);
  if (!decoder.has_float_type() ||
      (instruction.math == nullptr && opcode != "copysign" && opcode != "testp")) {
    return nullptr;
  }
  const Type type = instruction.type = decoder.take_type();
  decoder.bind(instruction, type);
  if (opcode == "copysign") {
    return on_words<copy_sign>;
  }
  if (opcode == "testp") {
    instruction.mode = decoder.require_one_of(
        {"finite", "infinite", "number", "notanumber", "normal", "subnormal"});
    return test_property;
  }

  const FloatMode mode = instruction.float_mode = decoder.take_float_mode();
  instruction.flag = decoder.take("NaN");
  decoder.ignore({"full"});
  if (decoder.take("approx") && opcode == "div") {
    instruction.math = approximate_quotient;
    return compute_in_double;
  }
  if (opcode == "fma" && type != kF64 && mode.rounding == Rounding::kNearest) {
    instruction.math = narrow_fma;
  }
  if (type.bits == 16 || !mode.only_rounds() || instruction.flag) {
    return with_rounding(instruction, compute_in_double);
  }
  return with_rounding(instruction, type == kF32 ? native<float>(opcode) : native<double>(opcode));
}

}  // namespace gpusim::ptx
