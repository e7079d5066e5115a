// printf. CUDA's own lacks formats, overwrites what does not fit and is not flushed by every wait,
// so on a GPU a kernel writes records, which the runtime prints.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstring>
#include <type_traits>

#include "ascendc/core.h"
#include "ascendc/format.h"

namespace AscendC {
namespace detail {

// The format decides how an argument is read, since kernels print 64-bit integers with %d.
struct Printable {
  ACL_SHIM_HOST_DEVICE std::uint64_t word(abi::Conversion::Kind kind) const {
    auto bits = static_cast<std::uint64_t>(integer);
    if (kind == abi::Conversion::kReal) {
      memcpy(&bits, &real, sizeof bits);
    }
    return bits;
  }

  std::int64_t integer = 0;
  double real = 0;
};

// Every source includes this file, and types.h would bring them names such as half.
template <typename Bits>
struct Narrow;

template <typename T>
inline constexpr bool kPrintsAsReal = std::is_floating_point_v<T>;
template <typename Bits>
inline constexpr bool kPrintsAsReal<Narrow<Bits>> = true;

template <typename T>
ACL_SHIM_HOST_DEVICE Printable printable(T value) {
  if constexpr (std::is_pointer_v<T> || std::is_null_pointer_v<T>) {
    return {static_cast<std::int64_t>(reinterpret_cast<std::uintptr_t>(value)), 0};
  } else if constexpr (kPrintsAsReal<T>) {
    return {0, static_cast<double>(value)};
  } else {
    const auto integer = static_cast<std::int64_t>(value);
    return {integer, static_cast<double>(integer)};
  }
}

ACL_SHIM_AICORE void check_format(const char* format, std::size_t arguments) {
  abi::Conversion next = abi::find_conversion(format);
  for (; next.kind != abi::Conversion::kNone && arguments > 0; --arguments) {
    next = abi::find_conversion(next.end);
  }
  if (next.kind != abi::Conversion::kNone || next.end == nullptr) {
    fail(Fault::kBadFormat);
  }
}

inline constexpr std::size_t kMaxPrinted = 32;

#ifdef __CUDACC__

// The compiler looks for these names, to learn whether a file prints.
extern "C" {
__device__ abi::OutputChannel acl_shim_output;
__global__ void acl_shim_attach_output(abi::OutputChannel channel) { acl_shim_output = channel; }
}

// Blocks write their records one at a time, so the runtime never meets half of one.
class OutputRecord {
 public:
  ACL_SHIM_AICORE OutputRecord() : output_(acl_shim_output.output) {
    // The runtime is older than the kernel.
    if (output_ == nullptr) {
      fail(Fault::kBadFormat);
    }
    while (atomicCAS(acl_shim_output.lock, 0, 1) != 0) {
    }
    __threadfence_system();
    start_ = output_->written;
    next_ = start_ + 1;
    limit_ = output_->read + abi::kOutputWords;
  }

  ACL_SHIM_AICORE bool fits() const { return next_ <= limit_; }
  ACL_SHIM_AICORE std::uint64_t room() const { return fits() ? limit_ - next_ : 0; }

  ACL_SHIM_AICORE void put(std::uint64_t word) {
    if (next_ < limit_) {
      output_->words[next_ % abi::kOutputWords] = word;
    }
    ++next_;
  }

  ACL_SHIM_AICORE void put_text(const char* text, std::uint64_t most = UINT64_MAX) {
    std::uint64_t word = 0;
    for (std::uint64_t i = 0; i < most && text[i] != '\0'; ++i) {
      word |= std::uint64_t{static_cast<unsigned char>(text[i])} << i % 8 * 8;
      if (i % 8 == 7) {
        put(word);
        word = 0;
      }
    }
    put(word);
  }

  ACL_SHIM_AICORE void finish(abi::OutputKind kind, std::uint64_t lost) {
    if (fits()) {
      output_->words[start_ % abi::kOutputWords] =
          (next_ - start_) << abi::kOutputSizeShift | static_cast<std::uint64_t>(kind);
      __threadfence_system();
      output_->written = next_;
    }
    if (lost > 0) {
      output_->lost = output_->lost + lost;
    }
    __threadfence_system();
    atomicExch(acl_shim_output.lock, 0);
  }

 private:
  volatile abi::Output* output_;
  std::uint64_t start_;
  std::uint64_t next_;
  std::uint64_t limit_;
};

ACL_SHIM_AICORE_OUTLINED void print(const char* format, const Printable* values,
                                    std::size_t count) {
  check_format(format, count);
  OutputRecord record;
  record.put_text(format);
  for (abi::Conversion next = abi::find_conversion(format); next.kind != abi::Conversion::kNone;
       next = abi::find_conversion(next.end), ++values) {
    record.put(values->word(next.kind));
    if (next.kind == abi::Conversion::kText && values->integer != 0) {
      record.put_text(reinterpret_cast<const char*>(values->integer), next.precision);
    }
  }
  record.finish(abi::OutputKind::kPrintf, record.fits() ? 0 : 1);
}

template <typename WordAt>
ACL_SHIM_AICORE void print_dump(const char* format, std::uint32_t label, std::uint32_t count,
                                WordAt word_at) {
  OutputRecord record;
  record.put_text(format);
  record.put(label);
  record.put(core_index());
  const std::uint64_t kept = smaller<std::uint64_t>(count, record.room());
  for (std::uint64_t i = 0; i < kept; ++i) {
    record.put(word_at(i));
  }
  record.finish(abi::OutputKind::kDump, count - kept);
}

#else

inline void print(const char* format, const Printable* values, std::size_t count) {
  check_format(format, count);
  std::string text;
  abi::append_printed(text, format,
                      [&](abi::Conversion::Kind kind) { return (values++)->word(kind); });
  abi::write_printed(text);
}

template <typename WordAt>
void print_dump(const char* format, std::uint32_t label, std::uint32_t count, WordAt word_at) {
  abi::write_dump(format, label, core_index(), count, word_at);
}

#endif

}  // namespace detail

// Host code under `using namespace AscendC` finds this one too, and gets C's.
template <typename... Values>
ACL_SHIM_HOST_DEVICE int printf(const char* format, Values... values) {
#ifndef __CUDACC__
  if (detail::running_core == nullptr) {
    // Called directly, it would draw warnings about formats that only a kernel will use.
    int (*const volatile c_printf)(const char*, ...) = std::printf;
    return c_printf(format, values...);
  }
#endif
  const detail::Printable printables[] = {detail::printable(values)..., {}};
  detail::print(format, printables, detail::smaller(sizeof...(Values), detail::kMaxPrinted));
  return 0;
}

}  // namespace AscendC
