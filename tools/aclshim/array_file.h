#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tools/aclshim/dtype.h"
#include "tools/aclshim/input_file.h"

namespace aclshim {

using Shape = std::vector<uint64_t>;

constexpr size_t kMostDimensions = 64;

// Nothing, if the count times 16, the widest element, would overflow.
std::optional<uint64_t> element_count(const Shape& shape);
// Such as "[2, 3]". It serves for an index too.
std::string shape_text(const Shape& shape);

struct ArrayLayout {
  Dtype dtype = Dtype::kUint8;
  Shape shape;
  uint64_t data_offset = 0;
  bool fortran_order = false;
  bool swap_bytes = false;
};

// An array on disk. Reads give elements in C order and in this machine's byte order.
class ArrayFile {
 public:
  // Fails unless the file has exactly the size that the layout implies.
  ArrayFile(InputFile file, ArrayLayout layout);

  const std::filesystem::path& path() const { return file_.path(); }
  Dtype dtype() const { return layout_.dtype; }
  const Shape& shape() const { return layout_.shape; }
  uint64_t count() const { return count_; }
  bool fortran_order() const { return layout_.fortran_order; }

  // Takes the same bits as another type, which must have the same width.
  void reinterpret(Dtype dtype);

  std::vector<std::byte> read_all() const;
  // Elements as they lie in the file, from the one at `first`.
  void read_stored(uint64_t first, std::span<std::byte> bytes) const;
  void read_box(const Shape& origin, const Shape& extent, std::vector<std::byte>& bytes) const;

 private:
  InputFile file_;
  ArrayLayout layout_;
  uint64_t count_ = 0;
};

// A file of bare little-endian elements. With no shape, it has one dimension.
ArrayFile open_raw(const std::filesystem::path& path, Dtype dtype,
                   const std::optional<Shape>& shape);

}  // namespace aclshim
