// Printing from a kernel.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstring>
#include <string>
#include <type_traits>
#include <utility>

#include "ascendc/tensor.h"

namespace AscendC {
namespace detail {

// The format decides how an argument is read, since kernels print 64-bit integers with %d.
struct Printable {
  std::int64_t integer = 0;
  double real = 0;
};

template <typename T>
ACL_SHIM_HOST_DEVICE Printable printable(T value) {
  if constexpr (std::is_pointer_v<T> || std::is_null_pointer_v<T>) {
    return {static_cast<std::int64_t>(reinterpret_cast<std::uintptr_t>(value)), 0};
  } else if constexpr (kIsNarrow<T> || std::is_floating_point_v<T>) {
    return {0, static_cast<double>(value)};
  } else {
    const auto integer = static_cast<std::int64_t>(value);
    return {integer, static_cast<double>(integer)};
  }
}

struct Conversion {
  enum Kind { kNone, kInt, kLong, kReal };

  Kind kind;
  const char* end;
};

// The first one in the text that takes an argument. Each * is one too, but is refused.
ACL_SHIM_HOST_DEVICE Conversion next_conversion(const char* text) {
  bool is_open = false;
  bool is_long = false;
  for (; *text != '\0'; ++text) {
    const char letter = *text;
    const char lower = static_cast<char>(letter | ' ');
    if (letter == '%') {
      is_open = !is_open;
    } else if (!is_open) {
      continue;
    } else if (letter == '*' || letter == 'n' || letter == 'L') {
      break;
    } else if (letter == 'l' || letter == 'z' || letter == 'j' || letter == 't') {
      is_long = true;
    } else if (lower == 'a' || lower == 'e' || lower == 'f' || lower == 'g') {
      return {Conversion::kReal, text + 1};
    } else if (lower >= 'a' && lower <= 'z' && letter != 'h') {
      is_long = is_long || letter == 's' || letter == 'p';
      return {is_long ? Conversion::kLong : Conversion::kInt, text + 1};
    }
  }
  return {Conversion::kNone, *text == '\0' && !is_open ? text : nullptr};
}

ACL_SHIM_AICORE void check_format(const char* format, std::size_t arguments) {
  Conversion next = next_conversion(format);
  for (; next.kind != Conversion::kNone && arguments > 0; --arguments) {
    next = next_conversion(next.end);
  }
  if (next.kind != Conversion::kNone || next.end == nullptr) {
    fail(Fault::kBadFormat);
  }
}

inline constexpr std::size_t kMaxPrinted = 32;

#ifdef __CUDACC__

// CUDA lays arguments out one after another, each aligned, so these words are any list of them.
template <std::size_t... kIndices>
ACL_SHIM_AICORE void print_words(const char* format, const std::uint64_t* words,
                                 std::index_sequence<kIndices...>) {
  ::printf(format, words[kIndices]...);
}

ACL_SHIM_AICORE_OUTLINED void print(const char* format, const Printable* values,
                                    std::size_t count) {
  check_format(format, count);
  std::uint64_t words[kMaxPrinted] = {};
  auto* packed = reinterpret_cast<char*>(words);
  std::size_t used = 0;
  for (Conversion next = next_conversion(format); next.kind != Conversion::kNone;
       next = next_conversion(next.end), ++values) {
    const std::size_t size = next.kind == Conversion::kInt ? 4 : 8;
    used = (used + size - 1) / size * size;
    memcpy(
        packed + used,
        next.kind == Conversion::kReal ? static_cast<const void*>(&values->real) : &values->integer,
        size);
    used += size;
  }
  print_words(format, words, std::make_index_sequence<kMaxPrinted>());
}

#else

template <typename T>
void append_formatted(std::string& text, const std::string& format, T value) {
  const std::size_t start = text.size();
  const int length = std::snprintf(nullptr, 0, format.c_str(), value);
  text.resize(start + (length > 0 ? length : 0));
  std::snprintf(&text[start], text.size() - start + 1, format.c_str(), value);
}

// In one piece, as other cores print too.
inline void print(const char* format, const Printable* values, std::size_t count) {
  check_format(format, count);
  std::string text;
  for (; *format != '\0'; ++values) {
    const Conversion next = next_conversion(format);
    const std::string part(format, next.end);
    switch (next.kind) {
      case Conversion::kReal: append_formatted(text, part, values->real); break;
      case Conversion::kLong: append_formatted(text, part, values->integer); break;
      default: append_formatted(text, part, static_cast<int>(values->integer));
    }
    format = next.end;
  }
  std::fputs(text.c_str(), stdout);
}

#endif

template <typename T>
ACL_SHIM_AICORE void dump(const T* values, std::uint32_t label, std::uint32_t count) {
  for (std::uint32_t i = 0; i < count; ++i) {
    const Printable line[] = {
        printable(label), printable(core_index()), printable(i), printable(values[i]), {}};
    print(kIsFloat<T>           ? "DumpTensor %u, block %u: [%u] %.9g\n"
          : std::is_signed_v<T> ? "DumpTensor %u, block %u: [%u] %lld\n"
                                : "DumpTensor %u, block %u: [%u] %llu\n",
          line, 4);
  }
}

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
