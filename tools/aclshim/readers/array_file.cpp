#include "tools/aclshim/readers/array_file.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

#include "tools/aclshim/base/failure.h"

namespace aclshim {
namespace {

constexpr uint64_t kMostElements = uint64_t{1} << 58;

Shape dense_strides(const Shape& shape, bool fortran_order) {
  Shape strides(shape.size());
  uint64_t stride = 1;
  for (size_t i = 0; i < shape.size(); ++i) {
    const size_t d = fortran_order ? i : shape.size() - 1 - i;
    strides[d] = stride;
    stride *= shape[d];
  }
  return strides;
}

// A dimension of a box, with the step that it takes in the storage and in the result.
struct Axis {
  uint64_t size;
  uint64_t from;
  uint64_t to;
};

// Calls visit(from, to) for each index of the axes, of which the first moves fastest.
template <typename Visit>
void for_each_place(std::span<const Axis> axes, uint64_t from, uint64_t to, const Visit& visit) {
  if (axes.empty()) {
    visit(from, to);
    return;
  }
  const Axis axis = axes.back();
  for (uint64_t i = 0; i < axis.size; ++i, from += axis.from, to += axis.to) {
    if (axes.size() == 1) {
      visit(from, to);
    } else {
      for_each_place(axes.first(axes.size() - 1), from, to, visit);
    }
  }
}

}  // namespace

std::optional<uint64_t> element_count(const Shape& shape) {
  if (std::ranges::find(shape, 0) != shape.end()) {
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

std::optional<uint64_t> span_of(const Shape& shape, const Shape& strides) {
  if (element_count(shape) == 0) {
    return 0;
  }
  uint64_t span = 1;
  for (size_t d = 0; d < shape.size(); ++d) {
    if (shape[d] > 1 && strides[d] > (kMostElements - span) / (shape[d] - 1)) {
      return std::nullopt;
    }
    span += (shape[d] - 1) * strides[d];
  }
  return span;
}

Shape without_ones(Shape shape) {
  std::erase(shape, 1);
  return shape;
}

ArrayFile::ArrayFile(SharedBytes source, ArrayLayout layout)
    : source_(std::move(source)), layout_(std::move(layout)) {
  if (layout_.strides.empty()) {
    layout_.strides = dense_strides(shape(), layout_.fortran_order);
  }
  const std::optional<uint64_t> count = element_count(shape());
  const std::optional<uint64_t> span = span_of(shape(), layout_.strides);
  if (!count || !span) {
    fail("{}: the shape {} is too large for any file", source_->name(), shape_text(shape()));
  }
  count_ = *count;
  const uint64_t needed = *span * info(dtype()).width;
  const uint64_t held = source_->size() - layout_.data_offset;
  if (held != needed) {
    fail("{}: {}{} {} needs {} bytes of data, and the file holds {}", source_->name(),
         held < needed ? "truncated: " : "", info(dtype()).name, shape_text(shape()), needed, held);
  }
  const auto is_dense = [&](bool fortran_order) {
    const Shape dense = dense_strides(shape(), fortran_order);
    for (size_t d = 0; d < dense.size(); ++d) {
      if (shape()[d] > 1 && dense[d] != layout_.strides[d]) {
        return false;
      }
    }
    return true;
  };
  c_order_ = count_ == 0 || is_dense(false);
  layout_.fortran_order = !c_order_ && is_dense(true);
}

ArrayFile::ArrayFile(std::string name, Dtype dtype, Shape shape, std::vector<std::byte> bytes)
    : ArrayFile(bytes_in_memory(std::move(name), std::move(bytes)),
                {.dtype = dtype, .shape = std::move(shape)}) {}

void ArrayFile::reinterpret(Dtype dtype) {
  if (info(dtype).width != info(layout_.dtype).width) {
    fail("{}: holds {}, which cannot be read as {}", path().string(), info(layout_.dtype).name,
         info(dtype).name);
  }
  layout_.dtype = dtype;
}

void ArrayFile::reshape(const Shape& shape) {
  if (without_ones(shape) != without_ones(layout_.shape)) {
    fail("{}: has the shape {}, not {}", source_->name(), shape_text(layout_.shape),
         shape_text(shape));
  }
  Shape strides(shape.size(), 0);
  for (size_t d = 0, old = 0; d < shape.size(); ++d) {
    if (shape[d] != 1) {
      while (layout_.shape[old] == 1) {
        ++old;
      }
      strides[d] = layout_.strides[old++];
    }
  }
  layout_.shape = shape;
  layout_.strides = std::move(strides);
}

void ArrayFile::read_span(uint64_t first, std::span<std::byte> bytes) const {
  source_->read_at(layout_.data_offset + first * info(dtype()).width, bytes);
  if (layout_.swap_bytes) {
    const size_t width = info(info(dtype()).part).width;
    for (size_t i = 0; i < bytes.size(); i += width) {
      std::reverse(&bytes[i], &bytes[i] + width);
    }
  }
}

void ArrayFile::read_stored(uint64_t first, std::span<std::byte> bytes) const {
  if (c_order() || fortran_order()) {
    read_span(first, bytes);
    return;
  }
  // A range of a view is a few boxes, each as large as its start allows.
  const size_t width = info(dtype()).width;
  const Shape steps = dense_strides(shape(), false);
  while (!bytes.empty()) {
    const uint64_t left = bytes.size() / width;
    Shape origin(steps.size());
    Shape extent(steps.size());
    for (size_t d = 0; d < steps.size(); ++d) {
      origin[d] = first / steps[d] % shape()[d];
      extent[d] = first % steps[d] != 0
                      ? 1
                      : std::clamp<uint64_t>(left / steps[d], 1, shape()[d] - origin[d]);
    }
    gather_box(origin, extent, bytes.data());
    const uint64_t count = element_count(extent).value();
    first += count;
    bytes = bytes.subspan(count * width);
  }
}

void ArrayFile::gather_box(const Shape& origin, const Shape& extent, std::byte* bytes) const {
  constexpr uint64_t kLongestSpan = uint64_t{1} << 18;
  constexpr uint64_t kLongestGap = 64;  // that is cheaper to read than to skip
  const Shape steps = dense_strides(extent, false);
  std::vector<Axis> axes;
  for (size_t d = 0; d < extent.size(); ++d) {
    if (extent[d] > 1) {
      axes.push_back({extent[d], layout_.strides[d], steps[d]});
    }
  }
  std::sort(axes.begin(), axes.end(), [](const Axis& x, const Axis& y) { return x.from < y.from; });

  // One read covers the inner axes. Those that lie as in the result need no buffer.
  size_t inner = 0;
  uint64_t span = 1;
  bool in_place = true;
  for (; inner < axes.size(); ++inner) {
    const Axis& axis = axes[inner];
    const uint64_t longer = span + (axis.size - 1) * axis.from;
    const bool continues = in_place && axis.from == span && axis.to == span;
    if (!continues && (axis.from > span + kLongestGap || longer > kLongestSpan)) {
      break;
    }
    in_place = continues;
    span = longer;
  }
  if (inner < axes.size() || !c_order()) {
    source_->expect_seeks();
  }
  const size_t width = info(dtype()).width;
  std::vector<std::byte> buffer(in_place ? 0 : span * width);
  const auto read_one_span = [&](uint64_t first, uint64_t place) {
    if (in_place) {
      read_span(first, {bytes + place * width, span * width});
      return;
    }
    read_span(first, buffer);
    for_each_place(std::span(axes).first(inner), 0, place, [&](uint64_t from, uint64_t to) {
      std::memcpy(bytes + to * width, &buffer[from * width], width);
    });
  };
  const uint64_t start =
      std::inner_product(origin.begin(), origin.end(), layout_.strides.begin(), uint64_t{0});
  for_each_place(std::span(axes).subspan(inner), start, 0, read_one_span);
}

void ArrayFile::read_box(const Shape& origin, const Shape& extent,
                         std::vector<std::byte>& bytes) const {
  bytes.resize(element_count(extent).value() * info(dtype()).width);
  if (!bytes.empty()) {
    gather_box(origin, extent, bytes.data());
  }
}

std::vector<std::byte> ArrayFile::read_all() const {
  std::vector<std::byte> bytes;
  read_box(Shape(shape().size(), 0), shape(), bytes);
  return bytes;
}

ArrayFile open_raw(const std::filesystem::path& path, Dtype dtype,
                   const std::optional<Shape>& shape) {
  SharedBytes file = bytes_of_file(path);
  const size_t width = info(dtype).width;
  if (file->size() == 0) {
    fail("{}: the file is empty", path.string());
  }
  if (file->size() % width != 0) {
    fail("{}: {} bytes are not a whole number of {} elements", path.string(), file->size(),
         info(dtype).name);
  }
  ArrayLayout layout{.dtype = dtype,
                     .shape = shape.value_or(Shape{file->size() / width}),
                     .swap_bytes = std::endian::native == std::endian::big};
  return {std::move(file), std::move(layout)};
}

}  // namespace aclshim
