#include "tools/aclshim/compare/measure/array_pair.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <limits>
#include <vector>

#include "tools/recorder/format/values.h"

namespace aclshim {
namespace {

// Both arrays' shares of a read fit in the second-level cache, and of a batch in the first.
constexpr uint64_t kElementsPerRead = uint64_t{32} << 10;
constexpr size_t kValuesPerBatch = 512;

const std::vector<float>& float16_values() {
  static const std::vector<float> values = [] {
    std::vector<float> all(size_t{1} << 16);
    for (size_t bits = 0; bits < all.size(); ++bits) {
      const auto bytes = std::bit_cast<std::array<std::byte, 2>>(static_cast<uint16_t>(bits));
      all[bits] = static_cast<float>(format::real_from_bytes(ACL_FLOAT16, bytes.data()));
    }
    return all;
  }();
  return values;
}

template <typename Stored, typename Value, typename Convert = std::identity>
void decode_as(const std::byte* bytes, std::span<Value> values, Convert convert = {}) {
  for (size_t i = 0; i < values.size(); ++i) {
    Stored stored;
    std::memcpy(&stored, bytes + i * sizeof stored, sizeof stored);
    values[i] = static_cast<Value>(convert(stored));
  }
}

template <typename Value>
void decode(Dtype dtype, const std::byte* bytes, std::span<Value> values) {
  switch (dtype) {
    case Dtype::kBool: return decode_as<uint8_t>(bytes, values, [](uint8_t x) { return x != 0; });
    case Dtype::kInt8: return decode_as<int8_t>(bytes, values);
    case Dtype::kInt16: return decode_as<int16_t>(bytes, values);
    case Dtype::kInt32: return decode_as<int32_t>(bytes, values);
    case Dtype::kInt64: return decode_as<int64_t>(bytes, values);
    case Dtype::kUint8: return decode_as<uint8_t>(bytes, values);
    case Dtype::kUint16: return decode_as<uint16_t>(bytes, values);
    case Dtype::kUint32: return decode_as<uint32_t>(bytes, values);
    case Dtype::kUint64: return decode_as<uint64_t>(bytes, values);
    case Dtype::kFloat16:
      return decode_as<uint16_t>(
          bytes, values, [table = float16_values().data()](uint16_t x) { return table[x]; });
    case Dtype::kBfloat16:
      return decode_as<uint16_t>(bytes, values,
                                 [](uint32_t x) { return std::bit_cast<float>(x << 16); });
    case Dtype::kFloat32:
    case Dtype::kComplex64: return decode_as<float>(bytes, values);
    case Dtype::kFloat64:
    case Dtype::kComplex128: return decode_as<double>(bytes, values);
  }
}

// Steps `index` through a grid of `step` below `limit`, in C order, in its first `rank`
// dimensions. After the last place it returns false.
inline bool advance(Shape& index, const Shape& step, const Shape& limit, size_t rank) {
  while (rank-- > 0) {
    index[rank] += step[rank];
    if (index[rank] < limit[rank]) {
      return true;
    }
    index[rank] = 0;
  }
  return false;
}

// Calls visit(first, count) for each contiguous run of a box, not empty, in a C-order array.
template <typename Visit>
void for_each_run(const Shape& shape, const Shape& origin, const Shape& extent, Visit visit) {
  size_t outer = shape.size();
  uint64_t run = 1;
  while (outer > 0) {
    run *= extent[--outer];
    if (extent[outer] != shape[outer]) {
      break;
    }
  }
  const Shape ones(shape.size(), 1);
  Shape index(shape.size(), 0);
  do {
    uint64_t first = 0;
    for (size_t d = 0; d < shape.size(); ++d) {
      first = first * shape[d] + origin[d] + index[d];
    }
    visit(first, run);
  } while (advance(index, ones, extent, outer));
}

// A box whose runs are long in C order and in Fortran order alike.
Shape tile_extent(const Shape& shape) {
  constexpr uint64_t kLeastTile = uint64_t{128} << 10;
  Shape extent(shape.size(), 1);
  const auto extend = [&](size_t d, uint64_t& wanted) {
    extent[d] = std::max(extent[d], std::min(shape[d], wanted));
    wanted = (wanted + extent[d] - 1) / extent[d];
  };
  for (uint64_t run = 2; extent != shape && element_count(extent) < kLeastTile; run *= 2) {
    uint64_t wanted_first = run;
    uint64_t wanted_last = run;
    for (size_t d = 0; d < shape.size(); ++d) {
      extend(d, wanted_first);
      extend(shape.size() - 1 - d, wanted_last);
    }
  }
  return extent;
}

// Calls visit(first, count, bytes of a, bytes of b) for runs of elements that cover the arrays.
template <typename Visit>
void read_in_step(const ArrayFile& a, const ArrayFile& b, Visit visit) {
  const size_t width_a = info(a.dtype()).width;
  const size_t width_b = info(b.dtype()).width;
  std::vector<std::byte> bytes_a;
  std::vector<std::byte> bytes_b;
  if (a.c_order() && b.c_order()) {
    for (uint64_t first = 0; first < a.count(); first += kElementsPerRead) {
      const uint64_t count = std::min(kElementsPerRead, a.count() - first);
      bytes_a.resize(count * width_a);
      bytes_b.resize(count * width_b);
      a.read_stored(first, bytes_a);
      b.read_stored(first, bytes_b);
      visit(first, count, bytes_a.data(), bytes_b.data());
    }
    return;
  }
  const Shape& shape = a.shape();
  const Shape tile = tile_extent(shape);
  Shape origin(shape.size(), 0);
  Shape extent(shape.size());
  do {
    for (size_t d = 0; d < shape.size(); ++d) {
      extent[d] = std::min(tile[d], shape[d] - origin[d]);
    }
    a.read_box(origin, extent, bytes_a);
    b.read_box(origin, extent, bytes_b);
    uint64_t done = 0;
    for_each_run(shape, origin, extent, [&](uint64_t first, uint64_t count) {
      visit(first, count, &bytes_a[done * width_a], &bytes_b[done * width_b]);
      done += count;
    });
  } while (advance(origin, tile, shape, shape.size()));
}

template <typename Value>
bool walk_values(const ArrayFile& a, const ArrayFile& b, Progress& progress,
                 std::string_view purpose, const VisitValues<Value>& visit) {
  const DtypeInfo& type_a = info(a.dtype());
  const DtypeInfo& type_b = info(b.dtype());
  const size_t parts = type_a.parts();
  std::array<Value, kValuesPerBatch> batch_a;
  std::array<Value, kValuesPerBatch> batch_b;
  bool identical = a.dtype() == b.dtype();
  uint64_t done = 0;
  read_in_step(a, b, [&](uint64_t first, uint64_t count, const std::byte* x, const std::byte* y) {
    identical = identical && std::memcmp(x, y, count * type_a.width) == 0;
    for (uint64_t at = 0; at < count; at += kValuesPerBatch / parts) {
      const size_t size = std::min<uint64_t>(kValuesPerBatch, (count - at) * parts);
      const std::span<Value> values_a(batch_a.data(), size);
      const std::span<Value> values_b(batch_b.data(), size);
      decode(a.dtype(), x + at * type_a.width, values_a);
      decode(b.dtype(), y + at * type_b.width, values_b);
      visit((first + at) * parts, values_a, values_b);
    }
    done += count;
    progress.show(static_cast<double>(done) / static_cast<double>(a.count()), purpose);
  });
  return identical;
}

}  // namespace

ArrayPair::ArrayPair(const ArrayFile& a, const ArrayFile& b, Progress& progress)
    : a_(a), b_(b), progress_(progress), shape_(a.shape()) {
  b_.reshape(a.shape());
  if (info(a.dtype()).parts() == 2) {
    shape_.push_back(2);
  }
}

bool ArrayPair::needs_long_double() const {
  const auto is_wide = [](Dtype each) { return each == Dtype::kInt64 || each == Dtype::kUint64; };
  return is_wide(a_.dtype()) || is_wide(b_.dtype());
}

bool ArrayPair::walk(std::string_view purpose, const VisitValues<double>& visit) const {
  return walk_values(a_, b_, progress_, purpose, visit);
}

bool ArrayPair::walk_exactly(std::string_view purpose,
                             const VisitValues<long double>& visit) const {
  static_assert(std::numeric_limits<long double>::digits >= 64);
  return walk_values(a_, b_, progress_, purpose, visit);
}

void decode_values(Dtype dtype, const std::byte* bytes, std::span<double> values) {
  decode(dtype, bytes, values);
}

Shape unflatten(uint64_t index, const Shape& shape) {
  Shape place(shape.size());
  for (size_t d = shape.size(); d-- > 0;) {
    place[d] = index % shape[d];
    index /= shape[d];
  }
  return place;
}

}  // namespace aclshim
