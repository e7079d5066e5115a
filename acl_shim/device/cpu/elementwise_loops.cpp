#include "acl_shim/device/cpu/elementwise_loops.h"

#ifdef __x86_64__
#include <cpuid.h>
#include <immintrin.h>
#endif

#include <unordered_map>

#include "core/elementwise/activation.h"
#include "core/elementwise/elementary.h"
#include "core/types/convert.h"

namespace acl_shim::cpu {
namespace {

// Never destroyed, as a program's own static objects may run operators.
std::unordered_map<std::uint64_t, LoopChooser>& loop_choosers() {
  static auto& choosers = *new std::unordered_map<std::uint64_t, LoopChooser>;
  return choosers;
}

template <typename To, typename From>
void convert_all(std::byte* to, const std::byte* from, std::int64_t count) {
  for (std::int64_t i = 0; i < count; ++i) {
    math::write(to + i * sizeof(To), math::convert<To>(math::read<From>(from + i * sizeof(From))));
  }
}

#ifdef __x86_64__
// F16C keeps the payload of a NaN, and the CUDA device does not.
[[gnu::target("avx2")]] __m256 canonical_nans(__m256 values) {
  return _mm256_blendv_ps(values, _mm256_set1_ps(math::bit_cast<float>(math::kFloatNan)),
                          _mm256_cmp_ps(values, values, _CMP_UNORD_Q));
}

[[gnu::target("avx2,f16c")]] void widen_f16c(std::byte* to, const std::byte* from,
                                             std::int64_t count) {
  for (; count >= 8; count -= 8, to += sizeof(__m256), from += sizeof(__m128i)) {
    const __m128i halves = _mm_loadu_si128(reinterpret_cast<const __m128i*>(from));
    _mm256_storeu_ps(reinterpret_cast<float*>(to), canonical_nans(_mm256_cvtph_ps(halves)));
  }
  convert_all<float, math::Float16>(to, from, count);
}

[[gnu::target("avx2,f16c")]] void narrow_f16c(std::byte* to, const std::byte* from,
                                              std::int64_t count) {
  for (; count >= 8; count -= 8, to += sizeof(__m128i), from += sizeof(__m256)) {
    const __m256 floats = canonical_nans(_mm256_loadu_ps(reinterpret_cast<const float*>(from)));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(to),
                     _mm256_cvtps_ph(floats, _MM_FROUND_TO_NEAREST_INT));
  }
  convert_all<math::Float16, float>(to, from, count);
}

// Clang 14's __builtin_cpu_supports does not know F16C.
bool has_f16c() {
  unsigned eax = 0;
  unsigned ebx = 0;
  unsigned ecx = 0;
  unsigned edx = 0;
  return __builtin_cpu_supports("avx2") && __get_cpuid(1, &eax, &ebx, &ecx, &edx) != 0 &&
         (ecx & bit_F16C) != 0;
}
#endif

// The loop that uses the processor's own instructions for a conversion, or null.
ConversionLoop native_conversion([[maybe_unused]] aclDataType to,
                                 [[maybe_unused]] aclDataType from) {
#ifdef __x86_64__
  static const bool f16c = has_f16c();
  if (f16c && to == ACL_FLOAT && from == ACL_FLOAT16) {
    return widen_f16c;
  }
  if (f16c && to == ACL_FLOAT16 && from == ACL_FLOAT) {
    return narrow_f16c;
  }
#endif
  return nullptr;
}

using VectorLoops = std::unordered_map<std::uint64_t, Activations::Loop>;

template <typename... Functions>
VectorLoops make_vector_loops(math::TypeList<Functions...> /*elementary*/) {
  const InstructionSet& set = best_instruction_set();
  VectorLoops loops = {{math::kFunction<math::WithScalar<math::Pow>>.id, set.function("cube")},
                       {math::kFunction<math::Gelu>.id, set.activations.gelu},
                       {math::kFunction<math::GeluByTanh>.id, set.activations.gelu_by_tanh},
                       {math::kFunction<math::Silu>.id, set.activations.silu}};
  (loops.emplace(math::kFunction<Functions>.id, set.function(Functions::kName)), ...);
  return loops;
}

// The compiler cannot vectorise a loop that calls the C library. Null if nothing stands in for it.
Activations::Loop vector_loop(const ElementwiseTask& task) {
  static const auto& loops =
      *new VectorLoops(make_vector_loops(math::elementary_family::Functions{}));
  const auto found = loops.find(task.function->id);
  const bool is_other_power =
      task.function->id == math::kFunction<math::WithScalar<math::Pow>>.id &&
      math::scalars_of<float>(task).values[0] != 3;
  return found != loops.end() && !is_other_power ? found->second : nullptr;
}

void run_vector_loop(const ElementwiseTask& task, std::byte* const* operands, std::int64_t count) {
  vector_loop(task)(operands[0], operands[1], count);
}

}  // namespace

#ifdef __x86_64__
bool has_avx2() { return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"); }

bool has_avx512() {
  return has_avx2() && __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq");
}
#endif

const InstructionSet& best_instruction_set() {
#ifdef __x86_64__
  static const InstructionSet best = has_avx512() ? avx512::instruction_set()
                                     : has_avx2() ? avx2::instruction_set()
                                                  : baseline::instruction_set();
#else
  static const InstructionSet best = baseline::instruction_set();
#endif
  return best;
}

void add_function(std::uint64_t id, LoopChooser chooser) { loop_choosers().emplace(id, chooser); }

FunctionLoop function_loop(const ElementwiseTask& task) {
  // Converting through buffers in hardware beats a tuned loop that converts in software.
  const aclDataType widened = math::compute_class(task.type);
  if (widened == ACL_FLOAT && vector_loop(task) != nullptr) {
    return {ACL_FLOAT, run_vector_loop};
  }
  const bool widens = native_conversion(widened, task.type) != nullptr;
  return loop_choosers().at(task.function->id)(widens ? widened : task.type);
}

ConversionLoop conversion_loop(aclDataType to, aclDataType from) {
  ConversionLoop loop = native_conversion(to, from);
  if (loop != nullptr) {
    return loop;
  }
  math::visit_type(math::ElementTypes{}, to, [&](auto to_tag) {
    math::visit_type(math::ElementTypes{}, from, [&](auto from_tag) {
      loop = convert_all<typename decltype(to_tag)::Type, typename decltype(from_tag)::Type>;
    });
  });
  return loop;
}

}  // namespace acl_shim::cpu
