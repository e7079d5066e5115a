// printf's formats. The host formats for both devices, so the runtime includes this too.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstring>
#include <string>

#include "core/types/host_device.h"

namespace acl_shim::ascendc {

struct Conversion {
  enum Kind { kNone, kInt, kLong, kReal, kText };

  Kind kind;
  const char* end;  // Null if the format is refused.
  std::uint64_t precision = UINT64_MAX;
};

// The first one in the text that takes an argument. Each * is one too, but is refused.
ACL_SHIM_HOST_DEVICE Conversion find_conversion(const char* text) {
  bool is_open = false;
  bool is_long = false;
  std::uint64_t precision = UINT64_MAX;
  for (; *text != '\0'; ++text) {
    const char letter = *text;
    const char lower = static_cast<char>(letter | ' ');
    if (letter == '%') {
      is_open = !is_open;
    } else if (!is_open) {
      continue;
    } else if (letter == '*' || letter == 'n' || letter == 'L' || letter == '$' || letter == 'S' ||
               (letter == 's' && is_long)) {
      break;
    } else if (letter == '.') {
      precision = 0;
    } else if (letter >= '0' && letter <= '9' && precision != UINT64_MAX) {
      precision = 10 * precision + static_cast<std::uint64_t>(letter - '0');
    } else if (letter == 'l' || letter == 'z' || letter == 'j' || letter == 't') {
      is_long = true;
    } else if (lower == 'a' || lower == 'e' || lower == 'f' || lower == 'g') {
      return {Conversion::kReal, text + 1};
    } else if (letter == 's') {
      return {Conversion::kText, text + 1, precision};
    } else if (lower >= 'a' && lower <= 'z' && letter != 'h') {
      return {is_long || letter == 'p' ? Conversion::kLong : Conversion::kInt, text + 1};
    }
  }
  return {Conversion::kNone, *text == '\0' && !is_open ? text : nullptr};
}

template <typename T>
void append_conversion(std::string& text, const std::string& format, T value) {
  const std::size_t start = text.size();
  const int length = std::snprintf(nullptr, 0, format.c_str(), value);
  text.resize(start + static_cast<std::size_t>(length > 0 ? length : 0));
  std::snprintf(&text[start], text.size() - start + 1, format.c_str(), value);
}

// next_word(kind) gives each argument: an integer, the bits of a double, or the address of a text.
template <typename NextWord>
void append_printed(std::string& text, const char* format, NextWord next_word) {
  for (Conversion next = find_conversion(format); *format != '\0' && next.end != nullptr;
       format = next.end, next = find_conversion(format)) {
    const std::string part(format, next.end);
    const std::uint64_t word = next.kind != Conversion::kNone ? next_word(next.kind) : 0;
    if (next.kind == Conversion::kReal) {
      double real = 0;
      std::memcpy(&real, &word, sizeof real);
      append_conversion(text, part, real);
    } else if (next.kind == Conversion::kText) {
      append_conversion(text, part, reinterpret_cast<const char*>(word));
    } else if (next.kind == Conversion::kLong) {
      append_conversion(text, part, word);
    } else {
      append_conversion(text, part, static_cast<int>(word));
    }
  }
}

// In one piece, as other blocks print too.
inline void write_printed(const std::string& text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

// The format takes the label, the block, an element's index and word_at(index).
template <typename WordAt>
void write_dump(const char* format, std::uint64_t label, std::uint64_t block, std::uint64_t count,
                WordAt word_at) {
  constexpr std::size_t kPieceBytes = 64 << 10;
  std::string text;
  for (std::uint64_t i = 0; i < count; ++i) {
    const std::uint64_t words[] = {label, block, i, word_at(i)};
    const std::uint64_t* word = words;
    append_printed(text, format, [&](Conversion::Kind /*kind*/) { return *word++; });
    if (text.size() >= kPieceBytes || i + 1 == count) {
      write_printed(text);
      text.clear();
    }
  }
}

}  // namespace acl_shim::ascendc
