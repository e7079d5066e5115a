// Included in every source of an Ascend C library. The compiler rewrites each kernel into a host
// function that calls submit(), and each <<<...>>> into a call of launcher().
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <typeinfo>

#include "ascendc/argument.h"
#include "ascendc/core.h"
#include "ascendc/print.h"

namespace AscendC::detail {

// Both compilers lay this out alike, which std::tuple does not promise.
template <typename... Values>
struct Arguments {};

template <typename First, typename... Rest>
struct Arguments<First, Rest...> {
  First first;
  Arguments<Rest...> rest;
};

inline Arguments<> pack() { return {}; }

template <typename First, typename... Rest>
Arguments<First, Rest...> pack(First first, Rest... rest) {
  return {first, detail::pack(rest...)};
}

template <typename Body, typename... Values, typename... Unpacked>
ACL_SHIM_AICORE void call_body(const Arguments<Values...>& arguments, Unpacked... unpacked) {
  if constexpr (sizeof...(Values) > 0) {
    detail::call_body<Body>(arguments.rest, unpacked..., arguments.first);
  } else {
    // The lambda captures nothing, but C++17 cannot construct one.
    const char no_state = 0;
    (*reinterpret_cast<const Body*>(&no_state))(unpacked...);
  }
}

#ifdef __CUDACC__

// The runtime knows this name.
template <typename Body, typename Packed>
__global__ void __launch_bounds__(abi::kWorkers + 1)
    gpu_entry(const __grid_constant__ abi::Launch launch, const Packed arguments) {
  if (threadIdx.x + 1 < blockDim.x) {
    serve();
    return;
  }
  core().launch = &launch;
  core().shared_used = core().scratch_used = 0;
  core().scratch = nullptr;
  call_body<Body>(arguments);
  finish();
}

template <typename Local, typename Body, typename... Values>
void submit(const abi::GpuCode*, Body, Values...) {
  [[maybe_unused]] static const auto volatile kEntry = gpu_entry<Body, Arguments<Values...>>;
}

#else

// The compiler knows this name.
template <typename Body, typename Packed>
void cpu_entry(const abi::Launch* launch, std::uint32_t index, std::uint8_t* local_memory,
               const void* arguments) {
  Core state{launch, 0, 0, local_memory, index, {}};
  running_core = &state;
  try {
    call_body<Body>(*static_cast<const Packed*>(arguments));
  } catch (const Stopped&) {
    // The fault word says why.
  }
  running_core = nullptr;
}

template <typename Value>
const void* address_in(const Value& value) {
  if constexpr (std::is_convertible_v<Value, const volatile void*> && std::is_pointer_v<Value>) {
    return const_cast<const void*>(static_cast<const volatile void*>(value));
  } else {
    return nullptr;
  }
}

template <typename Value>
abi::KernelArgument describe_argument(Value& value) {
  using Kind = abi::ArgumentKind;
  Kind kind = Kind::kStructure;
  if constexpr (std::is_pointer_v<Value>) {
    kind = Kind::kPointer;
  } else if constexpr (std::is_floating_point_v<Value> && sizeof value <= sizeof(double)) {
    kind = Kind::kReal;
  } else if constexpr (std::is_integral_v<Value> && sizeof value <= sizeof(std::int64_t)) {
    kind = std::is_signed_v<Value> ? Kind::kSigned : Kind::kUnsigned;
  } else {
    // Padding would differ from run to run.
#if __has_builtin(__builtin_clear_padding)
    __builtin_clear_padding(&value);
#endif
  }
  return {kind, sizeof value, static_cast<const void*>(&value)};
}

// Were it not static, GCC would give two plugins' kernel templates of one name a single `kernel`.
template <typename Local, typename Body, typename... Values>
static void submit(const abi::GpuCode* code, Body /*body*/, Values... values) {
  using Packed = Arguments<Values...>;
  static_assert(std::is_trivially_copyable_v<Packed>, "a kernel's arguments are copied as bytes");
  static_assert(sizeof(abi::Launch) + sizeof(Packed) <= 4096 && alignof(Packed) <= 16,
                "a kernel takes at most 3,536 bytes of arguments, aligned to at most 16");
  static abi::Kernel kernel{typeid(Local).name(), code, cpu_entry<Body, Packed>, sizeof(Packed),
                            nullptr};
  const Packed arguments = detail::pack(values...);
  const void* const pointers[] = {detail::address_in(values)..., nullptr};
  const abi::KernelArgument described[] = {detail::describe_argument(values)..., {}};
  aclshimDescribeLaunch(described, sizeof...(Values));
  aclshimLaunchKernel(&kernel, &arguments, pointers, sizeof...(Values));
}

#endif

// Programs pass any pointer for any other, and most often void* for GM_ADDR.
struct AnyPointer {
  template <typename T>
  operator T*() const {
    return static_cast<T*>(const_cast<void*>(address));
  }

  const void* address;
};

template <bool kOnlyVoid, typename Value>
auto loosened(Value value) {
  if constexpr (std::is_pointer_v<Value> &&
                (!kOnlyVoid || std::is_void_v<std::remove_pointer_t<Value>>)) {
    return AnyPointer{value};
  } else {
    return value;
  }
}

template <typename Call>
struct Launcher {
  // Pointers keep their types where they can, since a template may deduce from them.
  template <typename... Values>
  void operator()(Values... values) const {
    aclshimConfigureLaunch(blocks, stream);
    if constexpr (std::is_invocable_v<const Call&, Values...>) {
      call(values...);
    } else if constexpr (std::is_invocable_v<const Call&, decltype(loosened<true>(values))...>) {
      call(loosened<true>(values)...);
    } else {
      call(loosened<false>(values)...);
    }
  }

  Call call;
  std::int64_t blocks;
  void* stream;
};

// The middle argument tunes an Ascend's memory, and changes no result.
template <typename Call, typename Blocks, typename Unused>
Launcher<Call> launcher(Call call, Blocks blocks, Unused /*unused*/, void* stream) {
  return {call, static_cast<std::int64_t>(blocks), stream};
}

}  // namespace AscendC::detail

// The compiler writes its definition after the source.
namespace {
extern const acl_shim::ascendc::GpuCode acl_shim_gpu_code;
}

// __global__, __aicore__ and __vector__ stay as words, for the compiler to find.
#undef __global__
// NOLINTBEGIN(bugprone-reserved-identifier): they are Ascend C's names.
#define __gm__
#define __ubuf__
#define GM_ADDR ::std::uint8_t*
#define __CCE_AICORE__ 220
// NOLINTEND(bugprone-reserved-identifier)
