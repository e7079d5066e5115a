#include "tools/aclshim/replay/float64.h"

#include <algorithm>
#include <cstring>

namespace aclshim {

const format::ElementType& widened(const format::ElementType& type) {
  switch (type.id) {
    case ACL_FLOAT16:
    case ACL_BF16:
    case ACL_FLOAT: return *format::find_element_type(ACL_DOUBLE);
    case ACL_COMPLEX64: return *format::find_element_type(ACL_COMPLEX128);
    default: return type;
  }
}

std::vector<std::byte> widened(const format::ElementType& type, std::vector<std::byte> elements) {
  if (&widened(type) == &type) {
    return elements;
  }
  const aclDataType part = type.id == ACL_COMPLEX64 ? ACL_FLOAT : type.id;
  const std::size_t width = format::find_element_type(part)->stored_bytes();
  std::vector<std::byte> wide(elements.size() / width * sizeof(double));
  for (std::size_t i = 0; i < elements.size() / width; ++i) {
    const double value = format::real_from_bytes(part, &elements[i * width]);
    std::memcpy(&wide[i * sizeof value], &value, sizeof value);
  }
  return wide;
}

format::Scalar widened(const format::Scalar& scalar) {
  format::Scalar wide{&widened(*scalar.type)};
  const auto given = std::span(scalar.bytes).first(scalar.type->stored_bytes());
  std::ranges::copy(widened(*scalar.type, {given.begin(), given.end()}), wide.bytes.begin());
  return wide;
}

format::View widened(const format::View& view, int scale) {
  format::View wide = view;
  wide.type = &widened(*view.type);
  wide.address *= scale;
  const int step = scale * view.type->bits / wide.type->bits;
  if (step == 1 || view.element_count() == 0) {
    return wide;
  }
  wide.offset *= step;
  std::int64_t last = wide.offset;
  for (std::size_t dim = 0; dim < wide.shape.size(); ++dim) {
    wide.strides[dim] *= wide.shape[dim] > 1 ? step : 1;
    last += std::max<std::int64_t>(wide.strides[dim], 0) * (wide.shape[dim] - 1);
  }
  wide.storage_shape = {last + 1};
  return wide;
}

}  // namespace aclshim
