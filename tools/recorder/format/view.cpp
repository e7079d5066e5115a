#include "tools/recorder/format/view.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <utility>

namespace aclshim::format {
namespace {

// sum + a * b
std::int64_t checked_sum(std::int64_t sum, std::int64_t a, std::int64_t b) {
  std::int64_t result = 0;
  if (__builtin_mul_overflow(a, b, &result) || __builtin_add_overflow(sum, result, &result)) {
    throw std::range_error("a tensor's size overflows 64 bits");
  }
  return result;
}

// The trailing dimensions that lie in C order form runs.
struct Runs {
  explicit Runs(const View& view) : outer_rank(view.shape.size()) {
    while (outer_rank > 0 &&
           (view.shape[outer_rank - 1] == 1 || view.strides[outer_rank - 1] == length)) {
      length *= view.shape[--outer_rank];
    }
  }

  std::size_t outer_rank;
  std::int64_t length = 1;
};

// Calls visit(bit in the image, index in C order, element count) for each run.
template <typename Visit>
void for_each_run(const View& view, Visit visit) {
  const std::int64_t count = view.element_count();
  if (count == 0) {
    return;
  }
  const Runs runs(view);
  const std::int64_t bits = view.type->bits;
  std::vector<std::int64_t> index(runs.outer_rank);
  std::int64_t bit = view.offset * bits - (view.range().begin - view.address) * 8;
  for (std::int64_t done = 0; done < count; done += runs.length) {
    visit(bit, done, runs.length);
    for (std::size_t dim = runs.outer_rank; dim-- > 0;) {
      if (++index[dim] < view.shape[dim]) {
        bit += view.strides[dim] * bits;
        break;
      }
      bit -= (view.shape[dim] - 1) * view.strides[dim] * bits;
      index[dim] = 0;
    }
  }
}

std::byte unpack_element(const ElementType& type, const std::byte* image, std::int64_t bit) {
  const int value = std::to_integer<int>(image[bit / 8] >> (bit % 8)) & ((1 << type.bits) - 1);
  return static_cast<std::byte>(type.id == ACL_INT4 ? (value ^ 8) - 8 : value);
}

void pack_element(const ElementType& type, std::byte value, std::byte* image, std::int64_t bit) {
  const std::byte mask = static_cast<std::byte>((1 << type.bits) - 1) << (bit % 8);
  image[bit / 8] = (image[bit / 8] & ~mask) | ((value << (bit % 8)) & mask);
}

// `image` is a copy of the view's range.
Bytes gather_from(const View& view, const std::byte* image) {
  const std::int64_t width = view.type->bits / 8;
  Bytes elements(view.stored_size());
  for_each_run(view, [&](std::int64_t bit, std::int64_t index, std::int64_t count) {
    if (width > 0) {
      std::memcpy(elements.data() + index * width, image + bit / 8, count * width);
      return;
    }
    for (std::int64_t i = 0; i < count; ++i) {
      elements.data()[index + i] = unpack_element(*view.type, image, bit + i * view.type->bits);
    }
  });
  return elements;
}

void scatter_into(const View& view, std::span<const std::byte> elements, std::byte* image) {
  const std::int64_t width = view.type->bits / 8;
  for_each_run(view, [&](std::int64_t bit, std::int64_t index, std::int64_t count) {
    if (width > 0) {
      std::memcpy(image + bit / 8, elements.data() + index * width, count * width);
      return;
    }
    for (std::int64_t i = 0; i < count; ++i) {
      pack_element(*view.type, elements[index + i], image, bit + i * view.type->bits);
    }
  });
}

bool is_one_run(const View& view) { return view.type->bits >= 8 && Runs(view).outer_rank == 0; }

// Whether moving the gaps along with the elements is cheap.
bool is_compact(const View& view) {
  constexpr std::size_t kSparseness = 4;
  constexpr std::size_t kSmallRange = 4096;
  const std::size_t size = view.range().size();
  return size <= kSmallRange || size / kSparseness <= view.stored_size();
}

View file_layout(const View& view) {
  return View::contiguous(*find_element_type(view.type->stored_name), view.shape, 0);
}

// Halves the view along its longest reach until it is compact. `place` is where the same elements
// lie in the file.
void for_each_piece(View view, View place,
                    const std::function<void(const View&, const View&)>& visit) {
  if (view.element_count() == 0) {
    return;
  }
  while (!is_compact(view)) {
    const auto reach = [&](std::size_t dim) {
      return std::abs((view.shape[dim] - 1) * view.strides[dim]);
    };
    std::size_t longest = 0;
    for (std::size_t dim = 1; dim < view.shape.size(); ++dim) {
      longest = reach(dim) > reach(longest) ? dim : longest;
    }
    const std::int64_t size = view.shape[longest];
    const std::int64_t half = size / 2;
    view.shape[longest] = place.shape[longest] = half;
    for_each_piece(view, place, visit);
    for (View* rest : {&view, &place}) {
      rest->shape[longest] = size - half;
      rest->offset += half * rest->strides[longest];
    }
  }
  visit(view, place);
}

}  // namespace

View View::contiguous(const ElementType& type, std::vector<std::int64_t> shape, Address address) {
  View view;
  view.type = &type;
  view.address = address;
  view.strides.resize(shape.size());
  std::int64_t stride = 1;
  for (std::size_t dim = shape.size(); dim-- > 0;) {
    view.strides[dim] = stride;
    stride = checked_sum(0, stride, std::max<std::int64_t>(shape[dim], 1));
  }
  view.shape = std::move(shape);
  return view;
}

View View::resized(std::vector<std::int64_t> new_shape) const {
  View view = *this;
  if (shape.size() > 1 &&
      !std::equal(shape.begin() + 1, shape.end(), new_shape.begin() + 1, new_shape.end())) {
    view.strides = contiguous(*type, new_shape, address).strides;
  }
  view.shape = std::move(new_shape);
  return view;
}

std::int64_t View::element_count() const {
  std::int64_t count = 1;
  for (const std::int64_t size : shape) {
    if (size < 0) {
      throw std::range_error("a tensor has a negative dimension");
    }
    count = checked_sum(0, count, size);
  }
  return count;
}

std::size_t View::stored_size() const {
  return static_cast<std::size_t>(checked_sum(0, element_count(), type->stored_bytes()));
}

Range View::range() const {
  if (element_count() == 0) {
    return {};
  }
  std::int64_t lowest = offset;
  std::int64_t highest = offset;
  for (std::size_t dim = 0; dim < shape.size(); ++dim) {
    std::int64_t& bound = strides[dim] < 0 ? lowest : highest;
    bound = checked_sum(bound, shape[dim] - 1, strides[dim]);
  }
  // Shifts round down, where a division would round toward zero.
  const std::int64_t begin = checked_sum(0, lowest, type->bits) >> 3;
  const std::int64_t end = checked_sum(type->bits + 7, highest, type->bits) >> 3;
  checked_sum(0, end - begin, 8);
  return {checked_sum(address, begin, 1), checked_sum(address, end, 1)};
}

bool View::fills_range() const {
  const bool repeats = std::ranges::find(strides, 0) != strides.end();
  return type->bits >= 8 && range().size() == stored_size() &&
         (!repeats || Runs(*this).outer_rank == 0);
}

std::vector<Range> View::rows() const {
  const Runs runs(*this);
  if (element_count() == 0 || type->bits < 8 || runs.outer_rank > 1) {
    return {};
  }
  const std::int64_t width = type->stored_bytes();
  std::vector<Range> found(runs.outer_rank == 0 ? 1 : shape[0]);
  for (std::size_t row = 0; row < found.size(); ++row) {
    const std::int64_t first =
        offset + (row == 0 ? 0 : static_cast<std::int64_t>(row) * strides[0]);
    found[row] = range_at(address + first * width, runs.length * width);
  }
  return found;
}

void View::for_each_range(const std::function<void(Range)>& visit) const {
  for_each_piece(*this, file_layout(*this),
                 [&](const View& piece, const View&) { visit(piece.range()); });
}

Bytes View::gather(const Read& read) const {
  if (element_count() > 0 && is_compact(*this)) {
    Bytes image = read(range());
    return is_one_run(*this) ? std::move(image) : gather_from(*this, image.data());
  }
  Bytes elements(stored_size());
  for_each_piece(*this, file_layout(*this), [&](const View& piece, const View& place) {
    scatter_into(place, piece.gather(read).span(), elements.data() + place.range().begin);
  });
  return elements;
}

void View::scatter(std::span<const std::byte> elements, const Read& read,
                   const Write& write) const {
  if (element_count() > 0 && is_one_run(*this)) {
    write(range().begin, elements);
    return;
  }
  for_each_piece(*this, file_layout(*this), [&](const View& piece, const View& place) {
    const Bytes image = read(piece.range());
    scatter_into(piece, gather_from(place, elements.data() + place.range().begin).span(),
                 image.data());
    write(piece.range().begin, image.span());
  });
}

}  // namespace aclshim::format
