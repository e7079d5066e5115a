#include "tools/aclshim/array_file.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "tools/aclshim/box.h"
#include "tools/aclshim/failure.h"

namespace aclshim {
namespace {

Shape reversed(const Shape& shape) { return {shape.rbegin(), shape.rend()}; }

void fortran_to_c_order(const Shape& extent, size_t width, const std::vector<std::byte>& from,
                        std::vector<std::byte>& to) {
  const size_t rank = extent.size();
  Shape strides(rank, width);
  for (size_t d = 1; d < rank; ++d) {
    strides[d] = strides[d - 1] * extent[d - 1];
  }
  const Shape ones(rank, 1);
  Shape index(rank, 0);
  std::byte* next = to.data();
  do {
    uint64_t row = 0;
    for (size_t d = 0; d < rank; ++d) {
      row += index[d] * strides[d];
    }
    for (uint64_t i = 0; i < extent.back(); ++i, next += width) {
      std::memcpy(next, &from[row + i * strides.back()], width);
    }
  } while (advance(index, ones, extent, rank - 1));
}

}  // namespace

std::optional<uint64_t> element_count(const Shape& shape) {
  constexpr uint64_t kMostElements = uint64_t{1} << 58;
  if (std::find(shape.begin(), shape.end(), 0) != shape.end()) {
    return 0;
  }
  uint64_t count = 1;
  for (const uint64_t size : shape) {
    if (size > kMostElements / count) {
      return std::nullopt;
    }
    count *= size;
  }
  return count;
}

std::string shape_text(const Shape& shape) { return fmt::format("[{}]", fmt::join(shape, ", ")); }

ArrayFile::ArrayFile(InputFile file, ArrayLayout layout)
    : file_(std::move(file)), layout_(std::move(layout)) {
  const std::optional<uint64_t> count = element_count(shape());
  if (!count) {
    fail("{}: the shape {} is too large for any file", path().string(), shape_text(shape()));
  }
  count_ = *count;
  const uint64_t needed = count_ * info(dtype()).width;
  const uint64_t held = file_.size() - layout_.data_offset;
  if (held != needed) {
    fail("{}: {}{} {} needs {} bytes of data, and the file holds {}", path().string(),
         held < needed ? "truncated: " : "", info(dtype()).name, shape_text(shape()), needed, held);
  }
  layout_.fortran_order = layout_.fortran_order && shape().size() > 1;
}

void ArrayFile::reinterpret(Dtype dtype) {
  if (info(dtype).width != info(layout_.dtype).width) {
    fail("{}: holds {}, which cannot be read as {}", path().string(), info(layout_.dtype).name,
         info(dtype).name);
  }
  layout_.dtype = dtype;
}

void ArrayFile::read_stored(uint64_t first, std::span<std::byte> bytes) const {
  file_.read_at(layout_.data_offset + first * info(dtype()).width, bytes);
  if (layout_.swap_bytes) {
    const size_t width = info(info(dtype()).part).width;
    for (size_t i = 0; i < bytes.size(); i += width) {
      std::reverse(&bytes[i], &bytes[i] + width);
    }
  }
}

void ArrayFile::read_box(const Shape& origin, const Shape& extent,
                         std::vector<std::byte>& bytes) const {
  const size_t width = info(dtype()).width;
  bytes.resize(element_count(extent).value() * width);
  if (bytes.empty()) {
    return;
  }
  std::vector<std::byte> stored(fortran_order() ? bytes.size() : 0);
  std::byte* next = fortran_order() ? stored.data() : bytes.data();
  const auto read_run = [&](uint64_t first, uint64_t count) {
    read_stored(first, {next, count * width});
    next += count * width;
  };
  if (fortran_order()) {
    for_each_run(reversed(shape()), reversed(origin), reversed(extent), read_run);
    fortran_to_c_order(extent, width, stored, bytes);
  } else {
    for_each_run(shape(), origin, extent, read_run);
  }
}

std::vector<std::byte> ArrayFile::read_all() const {
  std::vector<std::byte> bytes;
  read_box(Shape(shape().size(), 0), shape(), bytes);
  return bytes;
}

ArrayFile open_raw(const std::filesystem::path& path, Dtype dtype,
                   const std::optional<Shape>& shape) {
  InputFile file(path);
  const size_t width = info(dtype).width;
  if (file.size() == 0) {
    fail("{}: the file is empty", path.string());
  }
  if (file.size() % width != 0) {
    fail("{}: {} bytes are not a whole number of {} elements", path.string(), file.size(),
         info(dtype).name);
  }
  ArrayLayout layout{.dtype = dtype,
                     .shape = shape.value_or(Shape{file.size() / width}),
                     .swap_bytes = std::endian::native == std::endian::big};
  return {std::move(file), std::move(layout)};
}

}  // namespace aclshim
