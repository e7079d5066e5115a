#include "acl_shim/ops/operands.h"

#include <algorithm>

#include "acl_shim/base/error.h"
#include "acl_shim/base/list_text.h"

namespace acl_shim::ops {
namespace {

// These give false if a result would overflow.
bool multiply(std::int64_t& product, std::int64_t factor) {
  return !__builtin_mul_overflow(product, factor, &product);
}

bool add(std::int64_t& sum, std::int64_t term) { return !__builtin_add_overflow(sum, term, &sum); }

bool count_elements(Tensor& view, const std::int64_t* strides) {
  std::int64_t dense_stride = 1;
  bool empty = false;
  for (int dim = view.rank - 1; dim >= 0; --dim) {
    view.strides[dim] = strides != nullptr ? strides[dim] : dense_stride;
    empty = empty || view.shape[dim] == 0;
    if (!multiply(dense_stride, std::max<std::int64_t>(view.shape[dim], 1))) {
      return false;
    }
  }
  view.element_count = empty ? 0 : dense_stride;
  return true;
}

// Rounds toward minus infinity, as offsets and strides may be negative.
std::int64_t divide_down(std::int64_t value, std::int64_t divisor) {
  return value / divisor - (value % divisor < 0 ? 1 : 0);
}

bool measure_span(Tensor& view, std::int64_t offset) {
  // In elements from the first, until they are scaled.
  std::int64_t begin = 0;
  std::int64_t end = view.element_count > 0 ? 1 : 0;
  for (int dim = 0; dim < view.rank && view.element_count > 0; ++dim) {
    std::int64_t distance = view.shape[dim] - 1;
    if (!multiply(distance, view.strides[dim]) || !add(distance < 0 ? begin : end, distance)) {
      return false;
    }
  }
  const int bits = element_bits(view.type);
  if (bits % 8 != 0) {
    const int per_byte = 8 / bits;
    const int first = static_cast<int>(offset & (per_byte - 1));
    if (!add(end, first + per_byte - 1)) {
      return false;
    }
    view.first_bit = first * bits;
    offset = divide_down(offset, per_byte);
    begin = divide_down(begin + first, per_byte);
    end = view.element_count > 0 ? end / per_byte : 0;
  } else if (!multiply(offset, bits / 8) || !multiply(begin, bits / 8) ||
             !multiply(end, bits / 8)) {
    return false;
  }
  view.data_offset = offset;
  view.span_begin = begin;
  view.span_end = end;
  std::int64_t length = 0;
  return !__builtin_sub_overflow(end, begin, &length);
}

}  // namespace

std::string describe_layout(Tensor& view, std::span<const std::int64_t> shape,
                            const std::int64_t* strides, std::int64_t offset) {
  if (shape.size() > kMaxRank) {
    return concat("has ", shape.size(), " dimensions; expected at most ", kMaxRank);
  }
  if (std::any_of(shape.begin(), shape.end(), [](auto size) { return size < 0; })) {
    return concat("has shape ", list_text(shape), "; expected no negative dimension");
  }
  view.rank = static_cast<int>(shape.size());
  std::copy(shape.begin(), shape.end(), view.shape.begin());
  if (!count_elements(view, strides)) {
    return concat("has shape ", list_text(shape), ", whose element count overflows 64 bits");
  }
  if (!measure_span(view, offset)) {
    return concat("has shape ", list_text(shape), ", strides ",
                  list_text(std::span(view.strides).first(view.rank)), " and offset ", offset,
                  ", whose size in bytes overflows 64 bits");
  }
  return {};
}

}  // namespace acl_shim::ops
