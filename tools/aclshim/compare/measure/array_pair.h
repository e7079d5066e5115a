#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "tools/aclshim/base/progress.h"
#include "tools/aclshim/readers/array_file.h"

namespace aclshim {

// Takes the values of both arrays from the C-order index `first`.
template <typename Value>
using VisitValues =
    std::function<void(uint64_t first, std::span<const Value> a, std::span<const Value> b)>;

// Two arrays whose shapes differ at most by 1s, both real or both complex, that are read side by
// side in bounded memory. The two parts of a complex number count as a last dimension.
class ArrayPair {
 public:
  ArrayPair(const ArrayFile& a, const ArrayFile& b, Progress& progress);

  const ArrayFile& a() const { return a_; }
  const ArrayFile& b() const { return b_; }
  Dtype dtype() const { return less_precise(a_.dtype(), b_.dtype()); }
  const Shape& shape() const { return shape_; }
  uint64_t count() const { return a_.count() * info(a_.dtype()).parts(); }
  // A double does not hold every 64-bit integer.
  bool needs_long_double() const;

  // Visits every value once, in no fixed order. Returns whether the two have the same bits.
  bool walk(std::string_view purpose, const VisitValues<double>& visit) const;
  bool walk_exactly(std::string_view purpose, const VisitValues<long double>& visit) const;

 private:
  ArrayFile a_;
  ArrayFile b_;
  Progress& progress_;
  Shape shape_;
};

// A complex element gives two values.
void decode_values(Dtype dtype, const std::byte* bytes, std::span<double> values);

Shape unflatten(uint64_t index, const Shape& shape);

}  // namespace aclshim
