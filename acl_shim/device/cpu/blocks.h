// Brings floats of any type to DenseMath, as float or double, a block at a time.
#pragma once

#include <cstring>
#include <memory>
#include <new>
#include <type_traits>

#include "acl_shim/device/cpu/dense_math.h"
#include "acl_shim/device/cpu/elementwise_loops.h"
#include "core/types/data_type.h"
#include "core/types/types.h"

namespace acl_shim::cpu {

template <typename C>
const DenseMath<C>& dense_math() {
  if constexpr (std::is_same_v<C, float>) {
    return best_instruction_set().floats;
  } else {
    return best_instruction_set().doubles;
  }
}

// Calls body(C{}) for the type that floats of `type` compute in.
template <typename Body>
void with_compute_type(aclDataType type, Body body) {
  if (type == ACL_DOUBLE) {
    body(double{});
  } else {
    body(float{});
  }
}

// Aligned to a cache line, and not initialised.
template <typename C>
class WorkArray {
 public:
  explicit WorkArray(std::int64_t count)
      : data_(static_cast<C*>(::operator new(count * sizeof(C), kAlignment))) {}
  WorkArray(const WorkArray&) = delete;
  WorkArray& operator=(const WorkArray&) = delete;
  ~WorkArray() { ::operator delete(data_, kAlignment); }

  C* data() const { return data_; }
  C& operator[](std::int64_t index) const { return data_[index]; }

 private:
  static constexpr std::align_val_t kAlignment{kCacheLineBytes};

  C* data_;
};

// Moves elements of one type to and from arrays of C. Offsets count elements.
template <typename C>
class Converter {
 public:
  explicit Converter(aclDataType type) : size_(static_cast<std::int64_t>(element_size(type))) {
    if (type != math::kTypeOf<C>) {
      widen_ = conversion_loop(math::kTypeOf<C>, type);
      narrow_ = conversion_loop(type, math::kTypeOf<C>);
    }
  }

  void load(C* to, const std::byte* from, std::int64_t offset, std::int64_t count) const {
    move(widen_, reinterpret_cast<std::byte*>(to), from + offset * size_, count);
  }

  void store(std::byte* to, std::int64_t offset, const C* from, std::int64_t count) const {
    move(narrow_, to + offset * size_, reinterpret_cast<const std::byte*>(from), count);
  }

  // A block of a matrix, in place if it needs no conversion and otherwise in `room`.
  MatrixBlock<C> block(const std::byte* data, std::int64_t offset, std::int64_t rows,
                       std::int64_t columns, std::int64_t line_stride, bool lines_are_columns,
                       C* room) const {
    if (widen_ == nullptr) {
      return {math::elements<C>(data) + offset, rows, columns, line_stride, lines_are_columns};
    }
    const std::int64_t length = lines_are_columns ? rows : columns;
    for (std::int64_t line = 0; line < (lines_are_columns ? columns : rows); ++line) {
      prefetch(data, offset + (line + kLinesAhead) * line_stride, length);
      load(room + line * length, data, offset + line * line_stride, length);
    }
    return {room, rows, columns, length, lines_are_columns};
  }

 private:
  static constexpr std::int64_t kLinesAhead = 8;

  // Lines are too short, and lie too far apart, for the processor to see that they are read in
  // turn. They may lie past the matrix, so their address is an integer.
  void prefetch(const std::byte* data, std::int64_t offset, std::int64_t count) const {
    const std::uintptr_t first = reinterpret_cast<std::uintptr_t>(data) + offset * size_;
    for (std::int64_t byte = 0; byte < count * size_; byte += kCacheLineBytes) {
      __builtin_prefetch(reinterpret_cast<const void*>(first + byte));
    }
  }

  static void move(ConversionLoop loop, std::byte* to, const std::byte* from, std::int64_t count) {
    if (loop != nullptr) {
      loop(to, from, count);
    } else {
      std::memcpy(to, from, count * sizeof(C));
    }
  }

  std::int64_t size_;
  ConversionLoop widen_ = nullptr;
  ConversionLoop narrow_ = nullptr;
};

}  // namespace acl_shim::cpu
