#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tools/aclshim/readers/byte_source.h"
#include "tools/aclshim/readers/dtype.h"

namespace aclshim {

using Shape = std::vector<uint64_t>;

constexpr size_t kMostDimensions = 64;

// Nothing, if the count times 16, the widest element, would overflow.
std::optional<uint64_t> element_count(const Shape& shape);
// Such as "[2, 3]". It serves for an index too.
std::string shape_text(const Shape& shape);

// How many elements of storage a view reaches over. Nothing, if that is too many for any file.
std::optional<uint64_t> span_of(const Shape& shape, const Shape& strides);
Shape without_ones(Shape shape);

struct ArrayLayout {
  Dtype dtype = Dtype::kUint8;
  Shape shape;
  uint64_t data_offset = 0;
  bool fortran_order = false;
  bool swap_bytes = false;
  Shape strides{};  // of a view, in elements; empty for a dense array
};

// An array on disk or in memory. Reads give elements in C order and in this machine's byte order.
// Copies share the bytes.
class ArrayFile {
 public:
  // These fail unless the bytes have exactly the size that the layout implies.
  ArrayFile(SharedBytes source, ArrayLayout layout);
  // Elements in memory, in C order. The name is for messages.
  ArrayFile(std::string name, Dtype dtype, Shape shape, std::vector<std::byte> bytes);

  std::filesystem::path path() const { return source_->name(); }
  Dtype dtype() const { return layout_.dtype; }
  const Shape& shape() const { return layout_.shape; }
  uint64_t count() const { return count_; }
  bool c_order() const { return c_order_; }
  bool fortran_order() const { return layout_.fortran_order; }

  // Takes the same bits as another type, which must have the same width.
  void reinterpret(Dtype dtype);
  // The new shape may differ only by dimensions of size 1.
  void reshape(const Shape& shape);

  std::vector<std::byte> read_all() const;
  // Elements from the one at `first`: in Fortran order if the array has that, or else in C order.
  void read_stored(uint64_t first, std::span<std::byte> bytes) const;
  void read_box(const Shape& origin, const Shape& extent, std::vector<std::byte>& bytes) const;

 private:
  void read_span(uint64_t first, std::span<std::byte> bytes) const;
  void gather_box(const Shape& origin, const Shape& extent, std::byte* bytes) const;

  SharedBytes source_;
  ArrayLayout layout_;  // always with strides
  uint64_t count_ = 0;
  bool c_order_ = true;
};

// A file of bare little-endian elements. With no shape, it has one dimension.
ArrayFile open_raw(const std::filesystem::path& path, Dtype dtype,
                   const std::optional<Shape>& shape);

// Calls visit(bytes) for blocks of the stored elements, until it returns true. Neighbouring blocks
// share `overlap` elements.
template <typename Visit>
bool any_block(const ArrayFile& array, uint64_t overlap, Visit visit) {
  constexpr uint64_t kBlock = uint64_t{64} << 10;
  std::string block;
  for (uint64_t first = 0; first < array.count(); first += kBlock) {
    block.resize(std::min(kBlock + overlap, array.count() - first) * info(array.dtype()).width);
    array.read_stored(first, as_writable_bytes(std::span(block)));
    if (visit(std::string_view(block))) {
      return true;
    }
  }
  return false;
}

}  // namespace aclshim
