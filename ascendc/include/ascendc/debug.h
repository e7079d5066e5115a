// Ascend C's calls for debugging a kernel, apart from printf.
#pragma once

#include <cstdint>
#include <type_traits>

#include "ascendc/print.h"
#include "ascendc/tensor.h"

namespace AscendC {
namespace detail {

template <typename T>
ACL_SHIM_AICORE void dump(const T* values, std::uint32_t label, std::uint32_t count) {
  print_dump(kIsFloat<T>           ? "DumpTensor %u, block %u: [%u] %.9g\n"
             : std::is_signed_v<T> ? "DumpTensor %u, block %u: [%u] %lld\n"
                                   : "DumpTensor %u, block %u: [%u] %llu\n",
             label, count, [values](std::uint64_t i) {
               return printable(values[i]).word(kIsFloat<T> ? abi::Conversion::kReal
                                                            : abi::Conversion::kLong);
             });
}

}  // namespace detail

template <typename... Values>
ACL_SHIM_AICORE void PRINTF(const char* format, Values... values) {
  AscendC::printf(format, values...);
}

template <typename T>
ACL_SHIM_AICORE void DumpTensor(const LocalTensor<T>& tensor, std::uint32_t label,
                                std::uint32_t count) {
  detail::dump(tensor.reach(count * sizeof(T), detail::Fault::kElementOverrun, 1), label, count);
}

template <typename T>
ACL_SHIM_AICORE void DumpTensor(const GlobalTensor<T>& tensor, std::uint32_t label,
                                std::uint32_t count) {
  detail::dump(tensor.reach(count * sizeof(T)), label, count);
}

ACL_SHIM_AICORE void Trap() { detail::fail(detail::Fault::kTrap); }

}  // namespace AscendC
